/** The arguments that carry on where a read stopped. */
export interface NextRead {
  offset?: number;
  tail?: number;
  column?: number;
}

export interface ReadResult {
  path: string;
  /** Text without its byte order mark; or bytes, or their base64, where that was asked for. */
  content: string | Uint8Array;
  /** A text encoding such as `utf-8`, or `binary`, or `base64`. */
  encoding: string;
  bom?: true;
  /** `encoding` comes from statistics, and may be wrong. */
  encodingGuessed?: true;
  /** Of the whole file, in bytes. */
  size: number;
  /** The SHA-256 of the whole file, if that is within `maxReadBytes`. */
  hash?: string;
  /** The lines, or bytes, that precede `content`. A `tail` of a larger file does not count them. */
  offset?: number;
  /** Present when the file goes on after `content`. */
  next?: NextRead;
  /** The result's text and a command's output number the lines. `content` never does. */
  numbered?: true;
}

export interface ReadRange {
  offset?: number | undefined;
  limit?: number | undefined;
  tail?: number | undefined;
  column?: number | undefined;
}

export interface TextRequest extends ReadRange {
  encoding?: string | undefined;
  numbered?: boolean | undefined;
}

export function isRanged({ offset, limit, tail, column }: ReadRange): boolean {
  return (offset ?? limit ?? tail ?? column) !== undefined;
}

export function holdsBytes({ encoding }: ReadResult): boolean {
  return encoding === "binary" || encoding === "base64";
}
