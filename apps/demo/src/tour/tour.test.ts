import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

it("shows refusals, parallel edits, a pipe, a guarded agent and a revert", () => {
  const tour = fileURLToPath(new URL("../../dist/tour.js", import.meta.url));
  const output = execFileSync(process.execPath, [tour], { encoding: "utf8" });
  expect(output).toMatch(/crêpes.*PATH_OUTSIDE_ROOTS.*rogue: awake.*out\.wav/s);
  expect(output).toMatch(/old mill.*"round":2.*BLOCKED.*next execution.*"round":3.*"hits":2/s);
  expect(output).toMatch(/\+gold: 0.*restored map.txt.*gold: 120\s+potions: 3\s+rope: 2\n$/s);
});
