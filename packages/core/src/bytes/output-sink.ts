/**
 * - `raw`, for a pipe: bytes exactly, a string as it is, anything else as compact JSON.
 * - `text`, for a reader: the same, but JSON is indented.
 * - `json`: always JSON, with bytes as base64.
 * - `pickle`: Python's format.
 */
export type OutputFormat = "raw" | "text" | "json" | "pickle";

/** Where a streaming call sends its output. */
export interface OutputSink {
  readonly format: OutputFormat;
  /** Whether a line break follows a string, a line of base64 or a JSON document. */
  readonly newline: boolean;
  /** Wait for this before writing again. After that, `chunk` may be reused: copy what you keep. */
  write(chunk: Uint8Array): void | Promise<void>;
  /** Takes something the user should know that is no part of the output, such as a guess. */
  notice?(text: string): void;
}
