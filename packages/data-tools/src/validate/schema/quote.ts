import { jsonPieces } from "@toolrail/codecs/json";

const MAX_QUOTED_CHARS = 200;

/** The start of a setting as JSON, for a message. */
export function quoted(value: unknown): string {
  const [json = ""] = jsonPieces(value);
  return shortened(json);
}

export function shortened(text: string): string {
  return text.length > MAX_QUOTED_CHARS ? `${text.slice(0, MAX_QUOTED_CHARS)}…` : text;
}
