import { PassThrough } from "node:stream";
import { expect, test, vi } from "vitest";
import { decodeText, encodingNamed, toUtf8 } from "./index.ts";

vi.mock("jschardet", () => expect.unreachable("jschardet was loaded"));
vi.mock("iconv-lite", () => expect.unreachable("iconv-lite was loaded"));

test("handles UTF-8 without loading a library", async () => {
  expect((await decodeText(Buffer.from("\uFEFFcafé"))).text).toBe("café");
  expect((await encodingNamed("UTF8")).encode("é")).toEqual(Buffer.from("é"));
  expect((await decodeText(Buffer.from("c3a9c3a8e9", "hex"))).text).toBe("éè\uFFFD");
  const onEncoding = vi.fn();
  let text = "";
  for await (const chunk of toUtf8("café", { onEncoding })) text += chunk;
  expect(text).toBe("café");
  expect(onEncoding.mock.calls).toMatchObject([[{ name: "utf-8" }]]);
});

test.each([
  ["1\n", true],
  ["é\n", false],
])("passes %j on from a live stream at once (guess: %s)", async (line, guess) => {
  const live = new PassThrough();
  const chunks = toUtf8(live, { guess });
  live.write(line);
  expect(`${(await chunks.next()).value}`).toBe(line);
  await chunks.return();
  expect(live.destroyed).toBe(true);
});
