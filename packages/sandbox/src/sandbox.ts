import type { Socket } from "node:net";
import type { Child, Command, Environment } from "@yantra/process/internal";

/** What one session's commands may reach. It is plain data, and each path in it is absolute. */
export interface Profile {
  /** With symlinks resolved. */
  readonly workspaceDir: string;
  /** For the private home and for what is discarded. Without it they last for the session. */
  readonly stateDir: string | undefined;
  /** The home folder that commands get, if not the one in `stateDir` that they share. */
  readonly homeDir?: string;
  /** It is for a program that the user has started, and that is given new covers while it runs. */
  readonly isAttended?: boolean;
  /** Besides the workspace. */
  readonly readable: readonly string[];
  readonly writable: readonly string[];
  /** These take away from all of those. */
  readonly readOnly: readonly string[];
  readonly hidden: readonly string[];
  /** Names that are guarded as `yantra.toml` is. */
  readonly protectedNames?: readonly string[];
  readonly network: "filtered" | "off" | "open";
  readonly allowUnixSockets: boolean;
  /** What commands would get outside. Its PATH says which toolchains to show. */
  readonly env: Environment;
}

/** The part of the profile that is worked out for each command. */
export interface CommandProfile {
  readonly env: Environment;
  readonly restrictions: readonly Restriction[];
  /** Since when, by `performance.now()`, the caller has changed no file. */
  readonly quietSince?: number;
  /** In an attended sandbox: the restrictions as they are by now. */
  findRestrictions?(): Promise<readonly Restriction[]>;
}

/** A file or folder that a path rule protects. */
export interface Restriction {
  readonly path: string;
  readonly access: "read" | "none";
  /** The rule is about its name, and would still hold if a folder above it were renamed. */
  readonly isByName: boolean;
}

/** One session's sandbox. */
export interface Sandbox {
  start(command: Command, profile: CommandProfile): Promise<SandboxedChild>;
  /** The folder that commands have as their own temporary one. */
  readonly tempDir: string;
  /** Where a path in the commands' own `/tmp` really is. Undefined for any other path. */
  inTempDir(path: string): string | undefined;
  /** Whether one of its commands listens on this port of its own loopback. */
  listensOn(port: number): boolean;
  connect(port: number): Promise<Socket>;
  /** False once something outside has ended it. */
  isAlive(): boolean;
  /** What it has undone since the last time that it was asked, a sentence each. */
  takeNotes(): string[];
  /** For the output of a command that failed: how the sandbox may be the cause. */
  explain(command: string, output: string): string | undefined;
  close(): Promise<void>;
}

export interface SandboxedChild extends Child {
  /** Whether the other end of this loopback connection is certainly one of its processes'. */
  hasMade(connection: Socket): boolean;
  /** Once it has ended: since when, by `performance.now()`, neither it nor the git guard has changed a file. */
  quietSince(): number;
  /**
   * Has the git guard and the covers catch up with the workspace, without waiting for their next look. With
   * `wasFrozen`, it has not run since the last time, so what has changed is the user's and stays.
   */
  catchUp(wasFrozen?: boolean): Promise<void>;
}

/** The loopback interface that commands see. */
export interface Loopback {
  /** Whether it is the session's own, and not the machine's. */
  readonly isPrivate: boolean;
  /** Hands over each connection to a port, where 0 picks one. */
  listen(port: number, onConnection: (socket: Socket) => void): Promise<Listener>;
  connect(port: number): Promise<Socket>;
}

export interface Listener {
  readonly port: number;
  close(): void;
}

/** The proxy and the ports that connect a sandbox's loopback to the world. */
export interface Network {
  /** What commands need in order to find the proxy. */
  readonly env: Environment;
  close(): void;
}

/** What a command sees at one path, and below it where nothing else is said. */
export interface Mount {
  readonly path: string;
  /** `empty` is a folder with nothing in it. `none` cannot even be opened. */
  readonly access: "write" | "read" | "empty" | "none";
  /** What is shown there, if not the path itself. */
  readonly source?: string;
  /** The setting behind a restriction. */
  readonly why?: string;
  /** A command must not go on once this no longer covers the file at its path. */
  readonly isWatched?: boolean;
}
