import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { tempFolder } from "../../../test/temp-folder.ts";
import { requireCached } from "./code-cache.ts";

const bundleOf = (version) => `(function (module) { module.exports = "${version}"; })`;
/** Longer than a tick of the file system's clock. */
const TICK_MS = 30;

it.each([
  { upgraded: false, isKept: true },
  { upgraded: true, isKept: false },
])(
  "keeps bytecode only for the bundle that is still installed: %j",
  async ({ upgraded, isKept }) => {
    const folder = tempFolder({ "main.cjs": bundleOf("1.0.0") });
    const bundle = join(folder, "main.cjs");
    const once = vi.spyOn(process, "once").mockReturnValue(process);
    onTestFinished(() => once.mockRestore());

    expect(requireCached(bundle, "mcp")).toBe("1.0.0");
    const [[, exit]] = once.mock.calls;
    await sleep(TICK_MS);
    if (upgraded) writeFileSync(bundle, bundleOf("1.0.1"));
    exit(0);
    expect(existsSync(join(folder, "code-cache"))).toBe(isKept);
  },
);
