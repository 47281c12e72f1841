import { parentPort, threadId } from "node:worker_threads";
import { Semaphore } from "@toolrail/core";
import { type PackedScan, packScan } from "./pool/packed-scan.ts";
import { PATH_SEPARATOR, type Reply, type Task, UNCLAIMED } from "./pool/protocol.ts";
import { Scanner } from "./scan/scanner.ts";
import { withDetector } from "./text/detector.ts";
import { indexFiles } from "./trigrams/index-files.ts";
import { TrigramIndex } from "./trigrams/trigram-index.ts";

const oneAtATime = new Semaphore();

parentPort?.on("message", (task: Task) => oneAtATime.run(() => attempt(task)));

async function attempt(task: Task): Promise<void> {
  if (Atomics.compareExchange(task.claim, 0, UNCLAIMED, threadId) !== UNCLAIMED) return;
  const reply: Reply = await withDetector(() => perform(task)).then(
    (scan) => ({ id: task.id, scan }),
    (error: unknown) => ({ id: task.id, error }),
  );
  parentPort?.postMessage(
    reply,
    reply.scan?.parts.map(({ buffer }) => buffer),
  );
}

function perform({ paths, index: memory, search, claim }: Task): PackedScan | undefined {
  const files = paths.split(PATH_SEPARATOR);
  const index = new TrigramIndex(memory);
  const checkpoint = (): void => {
    if (Atomics.load(claim, 0) !== threadId) throw new Error("The task was withdrawn.");
  };
  if (search) {
    return packScan(new Scanner(search.query, checkpoint, index).scan(files, search.limit));
  }
  indexFiles(files, index, checkpoint);
  return undefined;
}
