import { spawn } from "node:child_process";
import { once } from "node:events";
import { hasErrno, lazy } from "@toolrail/core";
import { type Downstream, drainOf, type Upstream } from "../messages/link.ts";
import { readMessages } from "../messages/read-messages.ts";
import { startWatchdog } from "./watchdog.ts";

/** How long the output of a server that has exited is read, if something else keeps it open. */
const LAST_OUTPUT_MS = 200;

export interface ServerCommand {
  /** The program and its arguments. No shell reads them. */
  command: readonly string[];
  env?: NodeJS.ProcessEnv | undefined;
  cwd?: string | undefined;
}

/** Starts a server that speaks on stdio. Its stderr is this process's. */
export function commandUpstream(
  { command: [program = "", ...args], env, cwd }: ServerCommand,
  downstream: Downstream,
): Upstream {
  // Windows has no process groups. There Node ends the children that are not detached.
  const detached = process.platform !== "win32";
  const server = spawn(program, args, { env, cwd, detached, stdio: ["pipe", "pipe", "inherit"] });
  const { stdin, stdout } = server;
  const stop = lazy(
    detached && server.pid ? startWatchdog(server) : async () => void server.kill(),
  );
  let failure: string | undefined;
  let hasExited = false;

  // A server that no longer reads has exited or is about to, and that is what gets reported.
  stdin.on("error", () => {});
  stdout.on("error", (error) => {
    failure = error.message;
  });
  stdout.on("close", stop);
  readMessages(stdout, {
    send: (message) => downstream.send(message),
    drained: () => (hasExited ? undefined : downstream.drained()),
  });

  async function howItEnded(): Promise<string> {
    try {
      const [code, signal] = await once(server, "exit");
      hasExited = true;
      if (!stdout.closed) {
        const signal = AbortSignal.timeout(LAST_OUTPUT_MS);
        await once(stdout.resume(), "close", { signal }).catch(() => stdout.destroy());
      }
      return (
        failure ?? `The server ${signal ? `was ended by ${signal}` : `exited with code ${code}`}.`
      );
    } catch (error) {
      const problem = hasErrno(error, "ENOENT") ? "it was not found" : (error as Error).message;
      return `The server's program ${program} could not be started: ${problem}.`;
    }
  }
  const ended = howItEnded().then(async (reason) => {
    downstream.end(reason);
    await stop();
  });

  return {
    send: ({ text }) => void stdin.write(`${text}\n`),
    drained: () => drainOf(stdin),
    async close() {
      await stop();
      await ended;
    },
  };
}
