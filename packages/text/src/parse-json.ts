/** `JSON.parse`, with an error that names the line of the fault. `firstLine` is where `text` starts in its file. */
export function parseJson(text: string, firstLine = 1): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const line = firstLine + text.slice(0, faultPosition(message, text)).split("\n").length - 1;
    const reason = message.replace(/( in JSON)? at position.*|, (\.\.\.)?".*/s, "");
    throw new Error(`line ${line} is not valid JSON: ${reason}.`);
  }
}

/** The engine gives no position for an unexpected token, so that is found by halving. */
function faultPosition(message: string, text: string): number {
  const given = / JSON at position (\d+)/.exec(message)?.[1];
  if (given !== undefined) return Number(given);
  let [sound, faulty] = [0, text.length];
  while (faulty - sound > 1) {
    const middle = (sound + faulty) >>> 1;
    if (hasUnexpectedToken(text.slice(0, middle))) faulty = middle;
    else sound = middle;
  }
  return sound;
}

function hasUnexpectedToken(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch (error) {
    return (error as Error).message.startsWith("Unexpected token");
  }
}
