/** Throws on native Windows, whose paths, locks and processes Yantra does not handle. */
export function assertSupportedSystem(): void {
  if (process.platform !== "win32") return;
  throw new Error(
    "Yantra does not run on native Windows. Install WSL 2 with `wsl --install`, then install Node " +
      "and Yantra inside WSL and run Yantra there.",
  );
}
