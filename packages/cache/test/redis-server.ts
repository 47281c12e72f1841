import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { createInterface } from "node:readline";

export interface RedisServer {
  readonly port: number;
  readonly url: string;
  readonly process: ChildProcess;
  kill(): Promise<void>;
}

/** A real server of our own on a free loopback port. It loads and saves its data in `folder`. */
export async function startRedis(folder: string): Promise<RedisServer> {
  let log = "";
  // Another process may take the port first, and then ours never says that it is ready.
  for (let attempt = 0; attempt < 5; attempt++) {
    const port = await freePort();
    const options = ["--bind", "127.0.0.1", "--port", `${port}`, "--dir", folder, "--save", ""];
    const server = spawn("redis-server", options, { stdio: ["ignore", "pipe", "inherit"] });
    const exited = once(server, "exit");
    const kill = async (): Promise<void> => {
      server.kill("SIGKILL");
      await exited;
    };
    for await (const line of createInterface(server.stdout)) {
      log += `${line}\n`;
      if (!line.includes("Ready to accept connections")) continue;
      server.stdout.resume();
      return { port, url: `redis://127.0.0.1:${port}`, process: server, kill };
    }
  }
  throw new Error(`redis-server did not start:\n${log}`);
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
