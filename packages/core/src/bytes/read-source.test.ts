import { PassThrough, Readable } from "node:stream";
import { expect, it } from "vitest";
import { ByteStream, borrowChunks, collectBytes, peekBytes } from "../index.ts";

const limit = { maxBytes: 6, tooLarge: () => new Error("too large") };
const streamOf = (...parts) => new ByteStream((buffer) => buffer.write(parts.shift() ?? ""));

it("collects every kind of source alike", async () => {
  for (const source of [
    "abcd",
    new TextEncoder().encode("abcd"),
    streamOf("ab", "cd"),
    Readable.from(["ab", "cd"]),
  ]) {
    expect(String(await collectBytes(source, limit))).toBe("abcd");
  }
});

it("stops collecting at the limit", async () => {
  await expect(collectBytes(new ByteStream(() => 1), limit)).rejects.toThrow("too large");
  await expect(collectBytes("éééé", limit)).rejects.toThrow("too large");
});

it("gives a plain iteration chunks to keep", async () => {
  const chunks = [];
  for await (const chunk of streamOf("ab", "cd")) chunks.push(chunk);
  expect(chunks.map(String)).toEqual(["ab", "cd"]);
});

it("peeks across chunks without using them up", async () => {
  const { head, chunks } = await peekBytes(streamOf("a", "b", "cd"), 2);
  expect([String(await collectBytes(chunks, limit)), String(head)]).toEqual(["abcd", "ab"]);
});

it("ends the wait for a quiet source on abort", async () => {
  const controller = new AbortController();
  const next = borrowChunks(new PassThrough(), controller.signal).next();
  controller.abort(new Error("stop"));
  await expect(next).rejects.toThrow("stop");
});
