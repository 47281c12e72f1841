import { expect, test } from "vitest";
import { errorFrom } from "../../../../test/outcome.ts";
import { reading } from "../../test/reading.ts";

const GIF = Buffer.from("GIF89a\x01\0\x01\0\0\0\0;", "latin1");
const WAV = Buffer.from("RIFF\x24\0\0\0WAVEfmt ", "latin1");

test.each([
  [GIF, "image/gif"],
  [WAV, "audio/wav"],
])("hands a model media by its content, not its name (%#)", async (data, mimeType) => {
  const { run } = reading({ "a.txt": data });
  const { value, text } = await run.call("read_media_file", { path: "a.txt" });
  expect(run.tool("read_media_file").toMedia(value)).toEqual([{ mimeType, data }]);
  expect(text).toBe(`a.txt: ${mimeType}, ${data.length} bytes`);
});

test.each([
  ["<svg/>", "NOT_MEDIA"],
  ["", "NOT_MEDIA"],
  ["%PDF-1.7\n", "NOT_MEDIA"],
  [GIF, "FILE_TOO_LARGE"],
])("refuses what is no media, or too large (%#)", async (content, code) => {
  const { run } = reading({ "a.png": content }, { maxReadBytes: 10 });
  expect((await errorFrom(run.call("read_media_file", { path: "a.png" }))).code).toBe(code);
});
