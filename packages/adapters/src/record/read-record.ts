import { readFileSync } from "node:fs";
import { ToolError } from "@toolrail/core";
import { LINE_START, type Line, VERSION } from "./format.ts";

export interface RecordContent {
  readonly lines: readonly Line[];
  /** The numbers of the lines that were cut short, as by a kill. */
  readonly damaged: readonly number[];
}

export function readRecord(path: string): RecordContent {
  const lines: Line[] = [];
  const damaged: number[] = [];
  let number = 0;
  for (const text of linesOf(path)) {
    number++;
    if (text === "") continue;
    let line = parse(text);
    if (!line && (text.includes(LINE_START) || LINE_START.startsWith(text))) {
      damaged.push(number);
      line = gluedLineIn(text);
      if (!line) continue;
    }
    if (!line) throw invalidRecord(path, `line ${number} is not a line of a record`);
    if (line.version !== VERSION) {
      const problem = `line ${number} is of version ${line.version}, and this Toolrail reads ${VERSION}`;
      throw invalidRecord(path, problem, "Upgrade Toolrail, or record again.");
    }
    lines.push(line);
  }
  return { lines, damaged };
}

export function invalidRecord(
  path: string,
  problem: string,
  suggestion = "Give the path of a file that was written by recording.",
): ToolError {
  const message = `The record ${path} cannot be replayed: ${problem}.`;
  return new ToolError({ code: "INVALID_RECORD", message, suggestion });
}

/** Decoded one at a time, since the file may be longer than a string can be. */
function* linesOf(path: string): Generator<string, void> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw invalidRecord(path, ToolError.from(error).message);
  }
  const utf16 = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)];
  if (utf16) bytes = Buffer.from(new TextDecoder(utf16).decode(bytes));
  for (let start = 0; start < bytes.length; ) {
    const newline = bytes.indexOf("\n", start);
    const end = newline === -1 ? bytes.length : newline;
    // Trimming takes a carriage return and a byte order mark too.
    yield bytes.toString("utf8", start, end).trim();
    start = end + 1;
  }
}

function parse(text: string): Line | undefined {
  try {
    const line: Line = JSON.parse(text);
    return typeof line.version === "number" && typeof line.type === "string" ? line : undefined;
  } catch {
    return undefined;
  }
}

/** The whole line that another process appended straight after one that was cut short. */
function gluedLineIn(text: string): Line | undefined {
  for (let at = text.indexOf(LINE_START, 1); at !== -1; at = text.indexOf(LINE_START, at + 1)) {
    const line = parse(text.slice(at));
    if (line) return line;
  }
  return undefined;
}
