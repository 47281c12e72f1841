import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { childEnvironment } from "./programs.ts";

export interface HttpServer {
  url: string;
  pid: number | undefined;
  close(): Promise<void>;
}

/** Starts a program that serves `/mcp` on loopback, at the port which replaces the word PORT. */
export async function startHttpServer([program = "", ...words]: string[]): Promise<HttpServer> {
  const port = await freePort();
  const args = words.map((word) => (word === "PORT" ? `${port}` : word));
  // With stdin open, as some stop when it closes.
  const child = spawn(program, args, {
    env: childEnvironment(),
    stdio: ["pipe", "ignore", "inherit"],
  });
  const exited = once(child, "exit");
  while (!(await isListening(port))) {
    if (child.exitCode !== null)
      throw new Error(`${words.join(" ")} exited with ${child.exitCode}.`);
    await sleep(50);
  }
  return {
    url: `http://127.0.0.1:${port}/mcp`,
    pid: child.pid,
    async close() {
      child.kill();
      await exited;
    },
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  const isOpen = await once(socket, "connect").then(
    () => true,
    () => false,
  );
  socket.destroy();
  return isOpen;
}
