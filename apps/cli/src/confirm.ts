import { EXIT, exit } from "./exit.js";

/** A question on the terminal, to which only yes is yes. */
export async function confirm(question: string): Promise<boolean> {
  const { createInterface } = await import("node:readline");
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  prompt.on("SIGINT", () => {
    process.stderr.write("\n");
    exit(EXIT.interrupted);
  });
  const answer = await new Promise<string>((resolve) => {
    prompt.on("close", () => resolve(""));
    prompt.question(`${question} [y/N] `, resolve);
  });
  prompt.close();
  return /^y(es)?$/i.test(answer.trim());
}
