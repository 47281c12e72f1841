import { spawnSync } from "node:child_process";

/**
 * Whether a program that some tests need is installed: `describe.runIf(hasProgram("git"))`.
 * A missing one is announced, and under CI=true it is a failure.
 */
export function hasProgram(program: string, probeArgs = ["--version"]) {
  if (spawnSync(program, probeArgs, { stdio: "ignore" }).status === 0) return true;
  const problem = `\`${program} ${probeArgs.join(" ")}\` does not run here`;
  if (process.env.CI === "true") throw new Error(`${problem}, and CI may not skip its tests.`);
  process.stderr.write(`SKIPPED: ${problem}, so the tests that need it do not run.\n`);
  return false;
}
