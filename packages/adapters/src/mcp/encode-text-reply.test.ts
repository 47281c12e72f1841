import fc from "fast-check";
import { expect, it } from "vitest";
import { encodeTextReply } from "./encode-text-reply.ts";

function expectSameAsStringify(id, text) {
  const result = { content: [{ type: "text", text }] };
  const line = Buffer.concat([...encodeTextReply(id, text)]).toString();
  expect(line).toBe(`${JSON.stringify({ jsonrpc: "2.0", id, result })}\n`);
}

it("writes the very line that JSON.stringify would", () => {
  const unit = fc.oneof(fc.string({ unit: "binary-ascii" }), fc.string({ unit: "binary" }));
  fc.assert(fc.property(fc.oneof(fc.integer(), unit), fc.string({ unit }), expectSameAsStringify));
});

it.each(["\0", '"', "€", "😀"])("keeps a long run of %j whole across pieces", (character) => {
  for (const lead of ["", "x"]) expectSameAsStringify(1, lead + character.repeat(65_536));
});
