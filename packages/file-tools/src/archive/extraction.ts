import { dirname, join } from "node:path";
import type { PathValidator } from "@toolrail/validators";
import type { Change } from "@toolrail/workspace/tools";
import { existsError } from "@toolrail/workspace/tools";
import { withExecutable } from "../patch/with-executable.ts";
import type { ArchiveEntry } from "./archive-entry.ts";
import type { Budget } from "./budget.ts";
import { cleanName, linkDestination, unsafeEntry } from "./entry-path.ts";
import { writeIfAllowed } from "./write-if-allowed.ts";

/** No archive makes a file set-user-id, or writable by others. */
const TRUSTED_MODE_BITS = 0o755;

/** Judges each entry and adds it to one change. */
export class Extraction {
  /** The files and links placed so far. A later entry of the same name replaces one, as in tar. */
  readonly #placed = new Set<string>();
  readonly #linkNames = new Map<string, string>();
  /** Known not to be a link or below one. Most entries share the folder of the one before. */
  #lastFolder: string | undefined;

  constructor(
    private readonly paths: PathValidator,
    private readonly change: Change,
    private readonly destination: string,
    private readonly overwrite: boolean,
    private readonly budget: Budget,
  ) {}

  /** Gives the number of bytes that the entry unpacks to. */
  async add(entry: ArchiveEntry): Promise<number> {
    const { change } = this;
    const { name, type, target = "" } = entry;
    const path = this.#pathOf(entry);
    if (type === "folder") {
      await change.makeFolder(path, { mode: ((entry.mode ?? 0o755) & TRUSTED_MODE_BITS) | 0o700 });
      return 0;
    }
    const overwrite = this.overwrite || this.#placed.has(path);
    if (type === "link") {
      if (target === "" || target.includes("\0")) throw unsafeEntry(name, "is a link to no path");
      await change.link(path, target, {
        overwrite: overwrite || change.stat(path)?.target === target,
      });
      this.#placed.add(path);
      this.#linkNames.set(path, name);
      return 0;
    }

    const size = type === "hardlink" ? this.#sizeOfOriginal(entry) : entry.size;
    const old = change.stat(path);
    if (old?.type === "file" && old.size !== size && !overwrite)
      throw existsError(change.operation, path);
    const given = ((entry.mode ?? 0o644) & TRUSTED_MODE_BITS) | 0o400;
    // A file that is replaced keeps who may read it.
    const mode = old?.type === "file" ? withExecutable(old.mode, (given & 0o100) !== 0) : given;
    const options = { mode, modified: entry.modified };
    await writeIfAllowed(change, path, overwrite, async () =>
      type === "hardlink"
        ? change.copy(join(this.destination, target), path, options)
        : change.write(path, await entry.content(), options),
    );
    this.#placed.add(path);
    return size;
  }

  /** Comes last, since a later entry can change where an earlier link leads. */
  async checkLinks(): Promise<void> {
    for (const [path, name] of this.#linkNames) {
      const end = await linkDestination(this.change, this.destination, path);
      if (end === undefined) throw unsafeEntry(name, "is a link that leads out of the destination");
      if (!this.paths.policy.permits(end, "folder"))
        throw unsafeEntry(name, "is a link to a denied path");
    }
  }

  #pathOf({ name, type }: ArchiveEntry): string {
    if (type === "other") throw unsafeEntry(name, "is a device, a pipe or another special file");
    const path = join(this.destination, cleanName(name));
    if (!this.paths.policy.permits(path, type === "folder" ? "folder" : "file", "write")) {
      throw unsafeEntry(name, "would land on a path that the sandbox denies");
    }
    // Only Windows has names that stand for something else, such as devices and streams.
    if (this.paths.policy.data.windows)
      this.paths.validate(path, { followLink: false, kind: "folder", exact: true });
    if (this.#isBelowLink(path)) throw unsafeEntry(name, "would be written through a link");
    return path;
  }

  #isBelowLink(path: string): boolean {
    const folder = dirname(path);
    if (path === this.destination || folder === this.#lastFolder) return false;
    if (this.#isBelowLink(folder) || this.change.stat(folder)?.type === "link") return true;
    this.#lastFolder = folder;
    return false;
  }

  /** A hard link becomes a copy, and only of a file from this archive. */
  #sizeOfOriginal({ name, target = "" }: ArchiveEntry): number {
    const original = join(this.destination, target);
    const state = this.#placed.has(original) ? this.change.stat(original) : null;
    if (state?.type !== "file")
      throw unsafeEntry(name, "is a hard link to a file that was not extracted");
    this.budget.spend(0, state.size);
    return state.size;
  }
}
