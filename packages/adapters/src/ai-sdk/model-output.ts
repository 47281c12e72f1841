import { type Media, toJson } from "@toolrail/core";
import type { Tool } from "ai";
import type { Reply } from "../bridge/reply.ts";

export type ModelOutput = Awaited<ReturnType<NonNullable<Tool["toModelOutput"]>>>;

export function toModelOutput({ ok, text, media }: Reply): ModelOutput {
  if (!ok) return { type: "error-text", value: text };
  if (media.length === 0) return { type: "text", value: text };
  const parts = media.map(({ mimeType, data }) => ({
    type: mimeType.startsWith("image/") ? ("image-data" as const) : ("file-data" as const),
    mediaType: mimeType,
    data,
  }));
  return { type: "content", value: [{ type: "text", text }, ...parts] };
}

export function textOf(output: ModelOutput): string {
  if (output.type === "content") {
    return output.value
      .filter((part) => !isInlineMedia(part))
      .map((part) => (part.type === "text" ? part.text : toJson(part)))
      .join("\n");
  }
  if (!("value" in output)) return toJson(output);
  return typeof output.value === "string" ? output.value : toJson(output.value);
}

export function mediaOf(output: ModelOutput): Media[] {
  const parts: object[] = output.type === "content" ? output.value : [];
  return parts
    .filter(isInlineMedia)
    .map(({ mediaType, data }) => ({ mimeType: mediaType, data: Buffer.from(data, "base64") }));
}

function isInlineMedia(part: object): part is { mediaType: string; data: string } {
  return "mediaType" in part && "data" in part && typeof part.data === "string";
}
