import fc from "fast-check";
import { expect, it } from "vitest";
import { applyEdits, editText } from "./edit-text.ts";
import { TextFile } from "./text-file.ts";
import { unifiedDiff } from "./unified-diff.ts";

it("gives the same bytes, diff and errors from a part of a file as from the whole", async () => {
  const unit = fc.constantFrom("a", "b", "é", " ", "\n", "\n", "\r\n");
  const text = (minLength) => fc.string({ unit, minLength, maxLength: 6 });
  const filler = fc.nat(30).map((count) => "-\n".repeat(count));
  const content = fc
    .array(fc.oneof(text(0), filler), { minLength: 3 })
    .map((parts) => parts.join(""));
  const cut = fc.tuple(fc.nat(), fc.integer({ min: 1, max: 20 }));
  const edit = fc.record({
    oldText: fc.oneof(text(1), cut),
    newText: text(0),
    replaceAll: fc.boolean(),
  });
  let parts = 0;
  await fc.assert(
    fc.asyncProperty(
      content,
      fc.array(edit, { minLength: 1, maxLength: 3 }),
      async (source, drawn) => {
        const edits = drawn.map(({ oldText, ...rest }) => ({
          ...rest,
          oldText: Array.isArray(oldText)
            ? source.substr(oldText[0] % source.length, oldText[1]) || "a"
            : oldText,
        }));
        const whole = await TextFile.decode("f", Buffer.from(source));
        const outcome = ({ file, changes, notes }) => {
          if (file !== whole) parts++;
          const diff = unifiedDiff({ from: "f", to: "f" }, file.text, changes, file.linesBefore);
          return [Buffer.concat(file.splice(changes, 1e6)).toString(), diff, notes];
        };
        const [quick, plain] = [editText, applyEdits].map((apply) =>
          apply(whole, edits, 1e6).then(outcome, String),
        );
        expect(await quick).toEqual(await plain);
      },
    ),
    { numRuns: 2000 },
  );
  expect(parts).toBeGreaterThan(50);
});
