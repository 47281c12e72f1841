import { createToolkit } from "@toolrail/core";
import { createSandbox } from "@toolrail/validators";
import { tempFolder } from "../../../test/temp-folder.ts";
import { convertTools } from "../src/convert-tools.ts";

/** A run of the conversion, CSV and validation tools, in a folder that holds `files`. */
export function runIn(files = {}, { maxOutputChars, ...sandbox }: Record<string, number> = {}) {
  const folder = tempFolder(files);
  const tools = convertTools(createSandbox({ roots: [folder], ...sandbox }));
  const run = createToolkit({ tools, maxOutputChars }).startRun();

  /** The result of a streaming call, with what it wrote. */
  async function stream(tool, args, { format = "raw", newline = true, onWrite = () => {} } = {}) {
    const chunks = [];
    const notices = [];
    function write(chunk) {
      chunks.push(Buffer.from(chunk));
      onWrite();
    }
    const notice = (message) => notices.push(message);
    const result = await run.stream(tool, args, { format, newline, write, notice });
    const bytes = Buffer.concat(chunks);
    return { error: result.error, bytes, text: bytes.toString(), notices };
  }

  return { run, stream, folder };
}

/** Content as a pipe delivers it: in chunks that overwrite one another. */
export async function* inChunks(content, size) {
  const bytes = Buffer.from(content);
  const borrowed = Buffer.alloc(size);
  for (let start = 0; start < bytes.length; start += size) {
    yield borrowed.subarray(0, bytes.copy(borrowed, 0, start, start + size));
  }
}

export function utf16(text) {
  return Buffer.from(`\uFEFF${text}`, "utf16le");
}
