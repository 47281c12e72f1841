import type { CallToolResult, ContentBlock } from "@modelcontextprotocol/server";
import { ToolError } from "@toolrail/core";
import type { Reply } from "../bridge/reply.ts";

// Clients hang up on a message over 10 MiB.
const MAX_REPLY_BYTES = 10_000_000;
// A control character takes six bytes in JSON.
const MAX_BYTES_PER_CHAR = 6;

export const MAX_TEXT_CHARS = 1_500_000;

/** The value is not repeated as `structuredContent`, which would double every reply. */
export function toCallResult({ ok, text, media }: Reply): CallToolResult {
  const mediaBytes = media.reduce((sum, { data }) => sum + data.length, 0);
  if (mediaBytes > 0 && mediaBytes + text.length * MAX_BYTES_PER_CHAR > MAX_REPLY_BYTES) {
    throw new ToolError({
      code: "LIMIT_EXCEEDED",
      message: `The media takes ${mediaBytes} bytes in base64; a reply holds ${MAX_REPLY_BYTES}.`,
      suggestion: "Use a smaller or more compressed file, up to about 7 MB.",
    });
  }
  const content = [{ type: "text", text } as const, ...media.map(toContent)];
  return ok ? { content } : { content, isError: true };
}

function toContent({ mimeType, data }: Reply["media"][number]): ContentBlock {
  return { type: mimeType.startsWith("audio/") ? "audio" : "image", mimeType, data };
}
