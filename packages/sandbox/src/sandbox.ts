import type { Socket } from "node:net";
import type { Writable } from "node:stream";
import type { Confinement } from "@yantra/core";

export interface SandboxOptions {
  /** Absolute, with links resolved. */
  readonly workspaceDir: string;
  /** For the private home and for what is discarded. Without it they last for the session. */
  readonly stateDir: string | undefined;
  /** What the policies ask for. */
  readonly confinements: readonly Confinement[];
  readonly readable: readonly string[];
  readonly writable: readonly string[];
  readonly network: "filtered" | "off" | "open";
  readonly allowUnixSockets: boolean;
  /** What commands would get outside. Its PATH says which toolchains to show. */
  readonly env: Environment;
  /** Connects the sandbox's loopback to the world. Not called for an `open` network. */
  wire(loopback: Loopback): Promise<Wiring>;
  /** Starts a process unconfined, for a back end that only wraps commands. */
  spawn(command: Command, env: Environment): Promise<Child>;
}

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Command {
  readonly argv: readonly string[];
  /** It runs beside later commands, and has an input. */
  readonly isBackground: boolean;
  onOutput(stream: "stdout" | "stderr", chunk: Buffer): void;
}

/** A command that has started. */
export interface Child {
  /** Resolves once all of its processes have ended and all of its output has been given. */
  readonly ended: Promise<Ending>;
  /** For a background command. */
  readonly stdin?: Writable;
  /** Asks it to end, and then makes it. */
  stop(): void;
}

export interface Ending {
  readonly exitCode: number;
  readonly endedLeftovers: boolean;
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

export interface Wiring {
  /** What commands need in order to find the proxy. */
  readonly env: Environment;
  close(): void;
}

/** One session's sandbox. */
export interface Sandbox {
  start(command: Command, env: Environment): Promise<Child>;
  /** False once something outside has ended it. */
  isAlive(): boolean;
  /** What it has undone since the last time that it was asked, a sentence each. */
  takeNotes(): string[];
  /** For the output of a command that failed: how the sandbox may be the cause. */
  explain(command: string, output: string): string | undefined;
  close(): Promise<void>;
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
}

/** A way to confine that has been seen to work on this machine. */
export interface Backend {
  readonly name: "bubblewrap" | "sandbox-runtime";
  /** What the keeper runs under, so that it holds a network of its own. */
  keeperPrefix(options: SandboxOptions): readonly string[];
  open(options: SandboxOptions, session: SessionParts): Promise<Confiner>;
}

export interface SessionParts {
  /** Holds `tmp`, and `run` with the files that commands are given. */
  readonly folder: string;
  readonly home: { readonly path: string; readonly source: string };
  readonly keeper: Loopback & { readonly pid: number };
}

export interface Confiner {
  /** Where commands find the session's `run` folder. */
  readonly runFolder: string;
  start(command: Command, mounts: readonly Mount[], env: Environment): Promise<Child>;
  close(): Promise<void>;
}
