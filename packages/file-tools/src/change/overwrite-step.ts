import { chmodSync, closeSync, constants, ftruncateSync, openSync } from "node:fs";
import { OpenFile } from "@toolrail/validators";
import { changedMeanwhileError } from "./change-errors.ts";
import { withContent } from "./file-content.ts";
import { type FileState, stateAt } from "./file-state.ts";
import { flush } from "./flush.ts";
import type { Workplace } from "./workplace.ts";
import { writeContent } from "./write-content.ts";

const CHUNK_BYTES = 256 * 1024;

/** Stands in for a rename onto a file that cannot be replaced, such as a bind mount. */
export interface OverwriteStep {
  readonly kind: "overwrite";
  readonly path: string;
  /** The staged file with the new content. */
  readonly from: string;
  /** A flushed copy of the old content, to put back if the step is cut off. */
  readonly old: string;
  readonly before: FileState;
}

export async function makeOverwrite(place: Workplace, step: OverwriteStep): Promise<void> {
  const { path, from, before } = step;
  if (stateAt(path)?.stamp !== before.stamp) throw changedMeanwhileError(place, path);
  await copyInto(place, from, path, (stateAt(from) as FileState).mode);
}

export async function revertOverwrite(place: Workplace, step: OverwriteStep): Promise<void> {
  const { path, from, old, before } = step;
  const now = stateAt(path);
  if (now?.type !== "file" || now.stamp === before.stamp || !stateAt(from) || !stateAt(old)) return;
  if (await holdsOnlyOurBytes(place, step)) await copyInto(place, old, path, before.mode);
}

async function copyInto(place: Workplace, from: string, path: string, mode: number): Promise<void> {
  const descriptor = openSync(path, constants.O_WRONLY | constants.O_NOFOLLOW);
  try {
    const { bytes } = await withContent(place, from, (content) =>
      writeContent(place, descriptor, content),
    );
    ftruncateSync(descriptor, bytes);
    if (stateAt(path)?.mode !== mode) chmodSync(path, mode);
    await flush(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** False if somebody has written since the crash, which must stay. A power cut can leave zeros. */
async function holdsOnlyOurBytes(place: Workplace, step: OverwriteStep): Promise<boolean> {
  const files: OpenFile[] = [];
  try {
    for (const path of [step.path, step.from, step.old]) files.push(new OpenFile(path, path));
    for (let start = 0; ; start += CHUNK_BYTES) {
      const [now, fresh, old] = files.map((file) => file.read(start, CHUNK_BYTES));
      if (!now?.length) return true;
      if (!now.every((byte, at) => byte === fresh?.[at] || byte === old?.[at] || byte === 0)) {
        return false;
      }
      await place.pace();
    }
  } finally {
    for (const file of files) file.close();
  }
}
