import { expect, test } from "vitest";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { reading } from "../../test/reading.ts";

test("lists the roots, and where relative paths start", async () => {
  const roots = [tempFolder(), tempFolder()];
  const { value, text } = await reading({}, { roots, readOnly: true }).run.call(
    "list_allowed_directories",
  );
  expect(value).toEqual({ directories: roots, baseDir: roots[0], readOnly: true });
  expect(text).toBe(
    `Allowed, for reading only:\n${roots.join("\n")}\nRelative paths start at ${roots[0]}`,
  );
});
