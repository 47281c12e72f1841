import { type Run, ToolError, type ToolResult, toBuffer } from "@toolrail/core";

/** A call's outcome as a model gets it. It is plain JSON, so it can be stored or sent to a UI. */
export interface Reply {
  ok: boolean;
  text: string;
  /** Images and audio, in base64. */
  media: { mimeType: string; data: string }[];
}

export async function replyTo(
  run: Run,
  toolName: string,
  args: unknown,
  signal: AbortSignal | undefined,
): Promise<Reply> {
  return replyOf(await run.call(toolName, args, { signal, fromModel: true }));
}

export function replyOf(result: ToolResult): Reply {
  const media = result.ok ? result.media : [];
  return {
    ok: result.ok,
    text: result.text,
    media: media.map(({ mimeType, data }) => ({
      mimeType,
      data: toBuffer(data).toString("base64"),
    })),
  };
}

/** For what is thrown around a call. A framework would show the model its message unmasked. */
export function failedReply(thrown: unknown): Reply {
  return { ok: false, text: ToolError.from(thrown).toText(), media: [] };
}
