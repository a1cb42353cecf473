import type { Command, Environment } from "@yantra/process/internal";
import type { Keeper } from "../keeper.js";
import type { Loopback, Mount, Network, Profile, SandboxedChild } from "../sandbox.js";

export type BackendName = "bubblewrap" | "sandbox-runtime";

/** A way to confine that has been seen to work on this machine. */
export interface Backend {
  readonly name: BackendName;
  /** Where commands see a file. That differs only in a draft. */
  pathInside(path: string): string;
  /** What the keeper runs under, so that it holds the namespaces that commands share. */
  keeperPrefix(profile: Profile): readonly string[];
  open(profile: Profile, session: SessionParts): Promise<Confiner>;
}

/** Each back end enforces a command's mounts, and lets it out only through the proxy. These are what they differ in. */
export interface Guarantees {
  /** A file that no mount names does not exist for a command. */
  readonly hidesAllElse: boolean;
  /** Commands have a loopback of their own, without the user's servers. */
  readonly hasOwnLoopback: boolean;
  /** No process outlives its command, whatever it does to get away. */
  readonly endsEveryProcess: boolean;
  /** It knows which command made a connection. */
  readonly attributesConnections: boolean;
}

export interface SessionParts {
  /** Holds `tmp`, and `run` with the files that commands are given. */
  readonly folder: string;
  readonly home: { readonly path: string; readonly source: string };
  readonly keeper: Loopback & Pick<Keeper, "pid" | "socketFiles">;
  connectNetwork(loopback: Loopback): Promise<Network>;
}

export interface ConfinedChild extends Omit<SandboxedChild, "quietSince" | "catchUp"> {
  /** Ends it at once. Only where covers are mounts, which can go stale. */
  kill?(): void;
  /** In an attended sandbox: adds those of the covers that it lacks. Resolves to one that it could not add. */
  cover?(covers: readonly Mount[]): Promise<Mount | undefined>;
}

export interface Confiner {
  /** Where commands find the session's `run` folder. */
  readonly runFolder: string;
  /** Whether commands find the session's `tmp` folder at `/tmp`. */
  readonly hasOwnTmp?: boolean;
  /** Covers for the sockets that these mounts would let a command reach. */
  coverSockets?(mounts: readonly Mount[], quietSince?: number): Promise<Mount[]>;
  start(command: Command, mounts: readonly Mount[], env: Environment): Promise<ConfinedChild>;
  close(): Promise<void>;
}

/** This machine cannot run the back end. The message says how to change that. */
export class NoSandbox extends Error {
  override readonly name = "NoSandbox";
}
