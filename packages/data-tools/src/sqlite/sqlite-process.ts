import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { source } from "#sqlite-worker";
import type { Failure, ParentMessage, Reply } from "./protocol/messages.ts";

/** A worker process, and the replies that it has sent. */
export class SqliteProcess {
  readonly #child: ChildProcess;
  readonly #ended: Promise<void>;
  readonly #replies: Reply[] = [];
  #death: Failure | undefined;
  #wake: (() => void) | undefined;

  constructor() {
    // A CommonJS bundle has no `import.meta`.
    const driver = createRequire(import.meta.url ?? __filename).resolve("better-sqlite3");
    this.#child = fork(driver, {
      serialization: "advanced",
      stdio: ["pipe", "ignore", "ignore", "ipc"],
      // It runs its first message, which is too long for a command line, and not `driver`.
      execArgv: ["--input-type=commonjs", "--eval", 'process.once("message", eval)'],
      // It never uses the network, and loading certificates would double its start-up.
      env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
      // Ctrl-C reaches a whole process group, and must not land in the middle of a commit.
      detached: true,
    });
    (this.#child.stdin as Socket | null)?.unref();
    this.#child.on("message", (reply: Reply) => {
      this.#replies.push(reply);
      this.#wake?.();
    });
    this.#ended = new Promise((resolve) => {
      const die = (message: string): void => {
        this.#death ??= { code: "WORKER_DIED", message, statement: undefined };
        this.#wake?.();
        resolve();
      };
      this.#child.on("error", (error) => die(error.message));
      this.#child.on("close", (status, signal) => die(signal ?? `exit status ${status}`));
    });
    this.#child.send?.(source, () => {});
  }

  get isAlive(): boolean {
    return this.#death === undefined && !this.#child.killed;
  }

  /** Only a process that is in use keeps ours running. */
  set inUse(inUse: boolean) {
    for (const handle of [this.#child, this.#child.channel]) handle?.[inUse ? "ref" : "unref"]();
  }

  send(message: ParentMessage): void {
    // A failure to send means that the process is gone, which `receive` reports.
    this.#child.send?.(message, () => {});
  }

  async receive(): Promise<Reply> {
    for (;;) {
      const reply = this.#replies.shift();
      if (reply) return reply;
      if (this.#death) return { failure: this.#death };
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  /** Settles when the process is gone, and its locks with it. */
  kill(): Promise<void> {
    this.#child.kill("SIGKILL");
    return this.#ended;
  }
}
