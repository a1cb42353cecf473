import { showControls } from "@yantra/text";

/** A browser draws these as nothing, or as a line break that the shell does not see. */
const INVISIBLE = /[\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
/** Between two pictures, or after one, they only choose which picture is drawn. */
const EMOJI_PART = /(?<=\p{Extended_Pictographic})\ufe0f|\u200d(?=\p{Extended_Pictographic})/uy;

/** Text from a model or a file, with every character that could hide or reorder part of it spelled out. */
export function visible(text: string): string {
  return spellInvisible(showControls(text));
}

/** The same, on one line. */
export function visibleLine(text: string): string {
  return spellInvisible(showControls(text, { oneLine: true }));
}

function spellInvisible(text: string): string {
  return text.replace(INVISIBLE, (character, at: number) => {
    EMOJI_PART.lastIndex = at;
    if (EMOJI_PART.test(text)) return character;
    const hex = (character.codePointAt(0) ?? 0).toString(16).padStart(4, "0");
    return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex}`;
  });
}
