import {
  type CallOptions,
  type Registry,
  resultText,
  type ToolImage,
  type ToolResult,
} from "@yantra/core";

export interface AnswerOptions extends CallOptions {
  /** False for a model that takes no images. The answer then says that one was left out. */
  readonly images?: boolean;
}

/** A call as a provider sent it, in which anything may be missing. */
export interface SentCall {
  readonly id: string | undefined;
  readonly name: string | undefined;
  readonly input: unknown;
  /** The reply ended within this call, whose input may look whole and not be. */
  readonly isCutOff?: boolean;
}

export interface Answer {
  readonly ok: boolean;
  /** Never empty, which some APIs refuse. */
  readonly text: string;
  readonly images: readonly ToolImage[];
}

/** What every one of the APIs takes. */
export const COMMON_IMAGES = ["image/png", "image/jpeg", "image/webp"] as const;
export const IMAGES_WITH_GIF = [...COMMON_IMAGES, "image/gif"] as const;

export const CUT_OFF: ToolResult = {
  ok: false,
  error: {
    code: "invalid_input",
    message:
      "The reply was cut off, so this call was not run. Send it again, in smaller parts if it is long.",
  },
};

/** Each call with its one answer, in order. The calls are queued before this returns. */
export async function answerCalls<Call extends SentCall>(
  registry: Registry,
  calls: readonly Call[],
  { images = true, ...options }: AnswerOptions,
  mediaTypes: readonly string[],
): Promise<(Answer & { readonly call: Call })[]> {
  const whole = calls.filter((call) => !call.isCutOff);
  const results = await registry.executeAll(
    whole.map(({ id, name, input }) => ({ id, name: name ?? "", input })),
    options,
  );
  return calls.map((call) => ({
    call,
    ...answerOf((!call.isCutOff && results.shift()) || CUT_OFF, images ? mediaTypes : []),
  }));
}

export function answerOf(result: ToolResult, mediaTypes: readonly string[]): Answer {
  const all = (result.ok && result.images) || [];
  const images = all.filter(({ mediaType }) => mediaTypes.includes(mediaType));
  const notes = all
    .filter((image) => !images.includes(image))
    .map(({ mediaType }) => `\n(An image of type ${mediaType} cannot be shown here.)`);
  const text = resultText(result) + notes.join("");
  return { ok: result.ok, text: text.trim() === "" ? "(no output)" : text, images };
}

export const dataUrl = ({ mediaType, data }: ToolImage): string =>
  `data:${mediaType};base64,${data}`;
