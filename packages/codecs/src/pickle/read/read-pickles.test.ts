import { PassThrough } from "node:stream";
import { ByteStream } from "@toolrail/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { encodePickle, readPickles } from "../index.ts";

async function readAll(source, options?) {
  const values = [];
  for await (const value of readPickles(source, options)) values.push(value);
  return values;
}

/** Hands out `bytes` through one reused buffer, in pieces of these sizes. */
function inPieces(bytes: Buffer, sizes: number[]) {
  let [at, turn] = [0, 0];
  return new ByteStream((buffer) => {
    const length = bytes.copy(buffer, 0, at, at + sizes[turn++ % sizes.length]);
    at += length;
    return length;
  });
}

it("reads pickles that follow one another, however the bytes are cut", async () => {
  const values = [{ wav: Buffer.alloc(700, 1), text: "é".repeat(200) }, null, [2n ** 70n, 0.5]];
  const named = Buffer.from("\x80\x02c__builtin__\nset\n]K\x01a\x85R.", "latin1");
  const bytes = Buffer.concat([...values.map(encodePickle), Buffer.from("\r\n"), named]);
  await fc.assert(
    fc.asyncProperty(fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 1 }), async (sizes) => {
      expect(await readAll(inPieces(bytes, sizes))).toEqual([...values, new Set([1])]);
    }),
  );
});

it("keeps large bytes intact while the source reuses its buffer", async () => {
  const values = [1, 2, 3].map((fill) => Buffer.alloc(100_000 * fill, fill));
  const [read] = await readAll(inPieces(encodePickle(values), [256 * 1024]));
  expect(read.map((bytes, index) => bytes.equals(values[index]))).toEqual([true, true, true]);
});

it("gives each value before the next has been written", async () => {
  const live = new PassThrough();
  const values = readPickles(live);
  for (const value of ["first", "second"]) {
    live.write(encodePickle(value));
    expect(await values.next()).toEqual({ value, done: false });
  }
  live.end(encodePickle("third").subarray(0, 5));
  await expect(values.next()).rejects.toThrow(/cut short/);
});

it("applies maxBytes to each pickle, not to the stream", async () => {
  const pickle = encodePickle("x".repeat(100));
  const twice = Buffer.concat([pickle, pickle]);
  expect(await readAll(twice, { maxBytes: pickle.length })).toHaveLength(2);
  await expect(readAll(twice, { maxBytes: pickle.length - 1 })).rejects.toMatchObject({
    code: "LIMIT_EXCEEDED",
    suggestion: expect.stringContaining("Raise the limit"),
  });
});

it("can be stopped in the middle of a large pickle that is already in memory", async () => {
  const controller = new AbortController();
  const pickle = encodePickle(Array(3_000_000).fill(0.5));
  setImmediate(() => controller.abort(new Error("stopped")));
  await expect(readAll(pickle, { signal: controller.signal })).rejects.toThrow("stopped");
});
