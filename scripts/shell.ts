import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const repository: string = fileURLToPath(new URL("..", import.meta.url));

/** Runs a bash script and gives all that it printed. A failure throws, with that output. */
export function sh(script: string, cwd: string, env: NodeJS.ProcessEnv = {}): string {
  const { status, stdout } = spawnSync("bash", ["-eo", "pipefail", "-c", `exec 2>&1\n${script}`], {
    cwd,
    env: { ...userEnvironment(), ...env },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    maxBuffer: 2 ** 28,
  });
  if (status !== 0)
    throw new Error(`Exit ${status} in ${cwd} from:\n${script}\n\nIt printed:\n${stdout}`);
  return stdout;
}

/** An empty folder outside the checkout, removed when the process ends. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "toolrail-check-")));
  process.setMaxListeners(0).on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Without the ways into the workspace that a package manager gives its scripts. */
function userEnvironment(): NodeJS.ProcessEnv {
  const { NODE_PATH: _, PATH = "", ...env } = process.env;
  return {
    ...env,
    PATH: PATH.split(delimiter)
      .filter((each) => !each.startsWith(repository))
      .join(delimiter),
  };
}
