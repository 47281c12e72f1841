import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** A real server on a free loopback port. */
export async function startRedis(settings: string[] = [], flags: string[] = []) {
  const folder = mkdtempSync(join(tmpdir(), "toolrail-test-redis-"));
  const file = join(folder, "redis.conf");
  let child: ChildProcess;
  let exited: Promise<unknown>;
  let log = "";

  function launch() {
    child = spawn("redis-server", [file, ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    exited = once(child, "exit");
    log = "";
    return new Promise<boolean>((resolve) => {
      child.stdout?.on("data", (text) => {
        log += text;
        if (/Ready to accept connections|\+monitor/.test(log)) resolve(true);
      });
      exited.then(() => resolve(false));
    });
  }

  // Another process may take the port first.
  let port = 0;
  for (let attempt = 0, isUp = false; !isUp; attempt++) {
    if (attempt === 5) throw new Error(`redis-server did not start:\n${log}`);
    port = await freePort();
    const own = settings.includes("cluster-enabled yes")
      ? [`cluster-port ${await freePort()}`]
      : [];
    const lines = ["bind 127.0.0.1", `port ${port}`, `dir "${folder}"`, 'save ""', ...own];
    writeFileSync(file, `${[...lines, ...settings].join("\n")}\n`);
    isUp = await launch();
  }

  const server = {
    port,
    url: `redis://127.0.0.1:${port}`,
    /** The reply, as redis-cli prints it. */
    async call(...command: (string | number)[]) {
      const args = ["-p", port, ...command].map(String);
      return (await promisify(execFile)("redis-cli", args)).stdout.trim();
    },
    isRunning: () => child.exitCode === null && child.signalCode === null,
    freeze: () => void child.kill("SIGSTOP"),
    thaw: () => void child.kill("SIGCONT"),
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
    /** On the same port, with the data of the last `SAVE`. */
    async restart() {
      await server.kill();
      if (!(await launch())) throw new Error(`redis-server did not restart:\n${log}`);
    },
    primary: async (_key?: string) => server,
    async stop() {
      await server.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return server;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
