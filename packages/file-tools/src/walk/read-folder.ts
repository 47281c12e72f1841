import { type Dirent, opendirSync, readdirSync, type Stats } from "node:fs";
import type { Pacer } from "@toolrail/core";
import { sortPaced } from "./sort-paced.ts";

/** File systems count a folder's size in bytes or, as ZFS does, in entries. */
const SMALL_FOLDER_SIZE = 32 * 1024;

/** A folder's entries, sorted by name. `stats` are the folder's own. */
export async function readFolder(folder: string, stats: Stats, pacer: Pacer): Promise<Dirent[]> {
  // One call is twice as fast, but cannot pause. Windows gives folders no size, and an overlay
  // gives a merged one, which it marks with a single link, only the size of its top layer.
  if (stats.size > 0 && stats.size <= SMALL_FOLDER_SIZE && stats.nlink > 1) {
    return readdirSync(folder, { withFileTypes: true }).sort(byName);
  }
  const found: Dirent[] = [];
  const handle = opendirSync(folder, { bufferSize: 256 });
  try {
    for (let dirent = handle.readSync(); dirent; dirent = handle.readSync()) {
      found.push(dirent);
      if (pacer.due) await pacer.pause();
    }
  } finally {
    handle.closeSync();
  }
  return sortPaced(found, byName, pacer);
}

function byName(a: Dirent, b: Dirent): number {
  return a.name < b.name ? -1 : 1;
}
