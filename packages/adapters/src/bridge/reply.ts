import { ToolError, type ToolResult, toBuffer } from "@toolrail/core";
import { type Provider, takesMedia } from "../providers/provider.ts";

/** A call's outcome as a model gets it. It is plain JSON, so it can be stored or sent to a UI. */
export interface Reply {
  ok: boolean;
  text: string;
  /** Images and audio, in base64. */
  media: { mimeType: string; data: string }[];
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

/** The reply with a line of text in place of each item that the provider does not take. */
export function withMediaFor(provider: Provider | undefined, reply: Reply): Reply {
  const media = reply.media.filter(({ mimeType }) => takesMedia(provider, mimeType));
  const notices = reply.media
    .filter((item) => !media.includes(item))
    .map(({ mimeType }) => `[Not shown: this model does not take ${mimeType}.]`);
  return { ...reply, text: [reply.text, ...new Set(notices)].join("\n"), media };
}

export function dataUrl({ mimeType, data }: Reply["media"][number]): string {
  return `data:${mimeType};base64,${data}`;
}

/** For what is thrown around a call. A framework would show the model its message unmasked. */
export function failedReply(thrown: unknown): Reply {
  return { ok: false, text: ToolError.from(thrown).toText(), media: [] };
}
