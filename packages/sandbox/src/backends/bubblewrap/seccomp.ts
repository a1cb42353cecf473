// A classic BPF program, as seccomp(2) takes it. Numbers are from the kernel's syscall tables.
interface Architecture {
  readonly audit: number;
  readonly socket: number;
  readonly socketpair: number;
  /** add_key, request_key and keyctl: the user's keyring is not in the file system. */
  readonly keys: readonly number[];
}

const ARCHITECTURES: Readonly<Record<string, Architecture>> = {
  x64: { audit: 0xc000003e, socket: 41, socketpair: 53, keys: [248, 249, 250] },
  arm64: { audit: 0xc00000b7, socket: 198, socketpair: 199, keys: [217, 218, 219] },
};

/** A ring can open sockets without a system call. */
const IO_URING_SETUP = 425;
const X32_CALLS = 0x40000000;
const [AF_UNIX, AF_VSOCK, SOCK_STREAM, SOCK_SEQPACKET] = [1, 40, 1, 5];

type Instruction = readonly [code: number, ifTrue: number, ifFalse: number, operand: number];

const [NUMBER, ARCH, FIRST_ARGUMENT, SECOND_ARGUMENT] = [0, 4, 16, 24];
const load = (offset: number): Instruction => [0x20, 0, 0, offset];
const mask = (bits: number): Instruction => [0x54, 0, 0, bits];
const ALLOW: Instruction = [0x06, 0, 0, 0x7fff0000];
const EPERM: Instruction = [0x06, 0, 0, 0x00050001];
const ENOSYS: Instruction = [0x06, 0, 0, 0x00050026];
const when = (value: number, ...then: Instruction[]): Instruction[] => [
  [0x15, 0, then.length, value],
  ...then,
];

/** Undefined on a processor whose calls are not known here. */
export function seccompFilter(allowUnixSockets: boolean): Buffer | undefined {
  const calls = ARCHITECTURES[process.arch];
  if (!calls) return undefined;
  const families = allowUnixSockets ? [AF_VSOCK] : [AF_VSOCK, AF_UNIX];
  // One of a pair of datagram sockets can still send to any named socket.
  const pairs = [
    load(SECOND_ARGUMENT),
    mask(0xf),
    ...when(SOCK_STREAM, ALLOW),
    ...when(SOCK_SEQPACKET, ALLOW),
    EPERM,
  ];
  const program: Instruction[] = [
    load(ARCH),
    [0x15, 1, 0, calls.audit],
    ENOSYS,
    load(NUMBER),
    [0x35, 0, 1, X32_CALLS],
    ENOSYS,
    ...[IO_URING_SETUP, ...calls.keys].flatMap((call) => when(call, ENOSYS)),
    ...when(
      calls.socket,
      load(FIRST_ARGUMENT),
      ...families.flatMap((family) => when(family, EPERM)),
      ALLOW,
    ),
    ...(allowUnixSockets ? [] : when(calls.socketpair, ...pairs)),
    ALLOW,
  ];
  const bytes = Buffer.alloc(8 * program.length);
  program.forEach(([code, ifTrue, ifFalse, operand], at) => {
    bytes.writeUInt16LE(code, 8 * at);
    bytes.set([ifTrue, ifFalse], 8 * at + 2);
    bytes.writeUInt32LE(operand, 8 * at + 4);
  });
  return bytes;
}
