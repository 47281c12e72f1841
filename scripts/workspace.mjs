// Installs and builds the workspace, then runs one of the tasks below.
// Plain JavaScript, because it starts on a machine that has only Node.
import { spawnSync } from "node:child_process";
import { readFileSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(`${root}package.json`, "utf8"));
const [task, ...taskArgs] = process.argv.slice(2);
process.env.TURBO_TELEMETRY_DISABLED = "1";

const tasks = {
  build: () => build(),
  bundle() {
    process.env.TOOLRAIL_SKIP_TYPES = "1";
    // The command takes its workers from the builds of the packages that it depends on.
    pnpm("--filter=toolrail...", "build");
  },
  tarballs() {
    build();
    pnpm(
      "--filter=./packages/*",
      "--filter=toolrail",
      "pack",
      "--pack-destination=tarballs",
      "--loglevel=error",
    );
  },
  demo() {
    process.env.TOOLRAIL_SKIP_TYPES = "1";
    build("--filter=@toolrail/demo");
    run("node", ["apps/demo/dist/tour.js"]);
  },
  test() {
    // The tests take their types from the source, and declarations are most of a build's time.
    process.env.TOOLRAIL_SKIP_TYPES = "1";
    build();
    compileSqlite();
    pnpm("exec", "vitest", "run", "--typecheck", ...taskArgs);
  },
  bench() {
    build();
    compileSqlite();
    pnpm("--dir", "bench", "start", ...taskArgs);
  },
};

pnpm("install", "--frozen-lockfile", "--loglevel=error");
tasks[task]();

function build(...filters) {
  pnpm("exec", "turbo", "run", "build", "--no-update-notifier", "--ui=stream", ...filters);
}

/** Where this fails, the SQLite tests say that they are skipped. */
function compileSqlite() {
  const cwd = realpathSync(`${root}packages/data-tools/node_modules/better-sqlite3`);
  if (spawnSync("node", ["-e", 'require(".")(":memory:")'], { cwd }).status === 0) return;
  console.log("Setting up better-sqlite3, which takes a minute or two where it must compile.");
  const { status, stderr } = spawnSync("npm run --silent install", { cwd, shell: true });
  if (status !== 0) console.error(String(stderr));
}

// npx also puts this pnpm on the PATH, where turbo looks for it.
function pnpm(...args) {
  run("npx", ["--yes", packageManager, ...args]);
}

function run(program, args) {
  const { status } = spawnSync(program, args, {
    cwd: root,
    stdio: "inherit",
    shell: process.platform === "win32",
  });
  if (status !== 0) process.exit(status ?? 1);
}
