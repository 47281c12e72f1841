import { type AnyTool, type CallOptions, type Run, toBuffer } from "@toolrail/core";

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
  options: CallOptions,
): Promise<Reply> {
  const result = await run.call(toolName, args, options);
  const tool: AnyTool | undefined = run.tool(toolName);
  const media = result.ok ? (tool?.toMedia?.(result.value) ?? []) : [];
  return {
    ok: result.ok,
    text: result.text,
    media: media.map(({ mimeType, data }) => ({
      mimeType,
      data: toBuffer(data).toString("base64"),
    })),
  };
}
