import { chmodSync, closeSync, constants, ftruncateSync, openSync } from "node:fs";
import { OpenFile } from "@toolrail/validators";
import { type FileState, stateAt } from "../disk/file-state.ts";
import { flush } from "../disk/flush.ts";
import { changedMeanwhileError } from "../staging/change-errors.ts";
import { withContent } from "../staging/file-content.ts";
import { writeContent } from "../staging/write-content.ts";
import type { OverwriteStep } from "../store/disk-step.ts";
import type { Operation } from "../store/operation.ts";

const CHUNK_BYTES = 256 * 1024;

export async function makeOverwrite(operation: Operation, step: OverwriteStep): Promise<void> {
  const { path, from, before } = step;
  if (stateAt(path)?.stamp !== before.stamp) throw changedMeanwhileError(operation, path);
  await copyInto(operation, from, path, (stateAt(from) as FileState).mode);
}

export async function revertOverwrite(operation: Operation, step: OverwriteStep): Promise<void> {
  const { path, from, old, before } = step;
  const now = stateAt(path);
  if (now?.type !== "file" || now.stamp === before.stamp || !stateAt(from) || !stateAt(old)) return;
  if (await holdsOnlyOurBytes(operation, step)) await copyInto(operation, old, path, before.mode);
}

async function copyInto(
  operation: Operation,
  from: string,
  path: string,
  mode: number,
): Promise<void> {
  const descriptor = openSync(path, constants.O_WRONLY | constants.O_NOFOLLOW);
  try {
    const { bytes } = await withContent(operation, from, (content) =>
      writeContent(operation, descriptor, content),
    );
    ftruncateSync(descriptor, bytes);
    if (stateAt(path)?.mode !== mode) chmodSync(path, mode);
    await flush(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** False if somebody has written since the crash, which must stay. A power cut can leave zeros. */
async function holdsOnlyOurBytes(operation: Operation, step: OverwriteStep): Promise<boolean> {
  const files: OpenFile[] = [];
  try {
    for (const path of [step.path, step.from, step.old]) files.push(new OpenFile(path, path));
    for (let start = 0; ; start += CHUNK_BYTES) {
      const [now, fresh, old] = files.map((file) => file.read(start, CHUNK_BYTES));
      if (!now?.length) return true;
      if (!now.every((byte, at) => byte === fresh?.[at] || byte === old?.[at] || byte === 0)) {
        return false;
      }
      await operation.pace();
    }
  } finally {
    for (const file of files) file.close();
  }
}
