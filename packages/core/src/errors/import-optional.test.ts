import { expect, it } from "vitest";
import { importOptional } from "../index.ts";

it("names the install command of a missing package", async () => {
  const name = "not-installed-here";
  await expect(importOptional(name, () => import(name))).rejects.toMatchObject({
    code: "MISSING_DEPENDENCY",
    suggestion: "Run: npm install not-installed-here",
  });
});

it("passes other failures on", async () => {
  await expect(importOptional("x", () => Promise.reject(new Error("broken")))).rejects.toThrow(
    "broken",
  );
});
