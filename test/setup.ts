import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";

fc.configureGlobal({ seed: 20270102 });

// No test may touch the real history, or inherit the developer's roots.
const stateDir = mkdtempSync(join(tmpdir(), "toolrail-test-state-"));
process.env.TOOLRAIL_STATE_DIR = stateDir;
delete process.env.TOOLRAIL_ROOTS;
afterAll(() => rmSync(stateDir, { recursive: true, force: true }));
