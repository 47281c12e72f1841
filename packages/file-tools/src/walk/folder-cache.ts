import { type Dirent, lstatSync } from "node:fs";
import type { Pacer } from "@toolrail/core";
import { OpenFile, type PathPolicy } from "@toolrail/validators";
import { fileVersion, isStagingName, isUnchanged, versionAt } from "@toolrail/workspace/tools";
import type { Entry } from "./entry.ts";
import { typeOf } from "./entry.ts";
import { IgnoreRules } from "./ignore-rules.ts";
import { readFolder } from "./read-folder.ts";

/** About 60 MB. A larger tree is read afresh by every walk. */
const MAX_ENTRIES = 400_000;
const MAX_IGNORE_FILE_BYTES = 10 * 1024 * 1024;

interface Listing {
  readonly stamp: number;
  readonly entries: readonly Entry[];
  readonly hasIgnoreFile: boolean;
  readonly isRepository: boolean;
  /** The entries as the latest rules saw them. */
  withIgnored?: Contents;
}

export interface Contents {
  readonly entries: readonly Entry[];
  /** The rules in force in the folder. */
  readonly rules: IgnoreRules | undefined;
}

/**
 * Folders' contents under one policy, sorted by name. Each use proves with a stamp that what was
 * kept is still true, which is several times as fast as reading and filtering a folder again.
 * Folders are named with a slash at the end.
 */
export class FolderCache {
  readonly #listings = new Map<string, Listing>();
  readonly #ignoreFiles = new Map<string, { stamp: number; rules: IgnoreRules }>();
  #size = 0;

  constructor(private readonly policy: PathPolicy) {}

  async everythingIn(folder: string, pacer: Pacer): Promise<Contents> {
    return { entries: (await this.#listing(folder, pacer)).entries, rules: undefined };
  }

  /** With what git would not show marked as `ignored`. */
  async contentsOf(
    folder: string,
    above: IgnoreRules | undefined,
    pacer: Pacer,
  ): Promise<Contents> {
    const listing = await this.#listing(folder, pacer);
    const inherited = listing.isRepository ? undefined : above;
    const rules = listing.hasIgnoreFile ? await this.rulesIn(folder, inherited, pacer) : inherited;
    if (listing.withIgnored && listing.withIgnored.rules === rules) return listing.withIgnored;

    const ignored = await rules?.findIgnored(folder, listing.entries, pacer);
    const gitFolder = listing.isRepository && `${folder}.git`;
    const entries = listing.entries.map(
      (entry, index): Entry =>
        ignored?.[index] || entry.path === gitFolder
          ? { path: entry.path, type: "ignored" }
          : entry,
    );
    listing.withIgnored = { entries, rules };
    return listing.withIgnored;
  }

  /** The folder's `.gitignore` on top of `inherited`: the same object for as long as both last. */
  async rulesIn(
    folder: string,
    inherited: IgnoreRules | undefined,
    pacer: Pacer,
  ): Promise<IgnoreRules> {
    const path = `${folder}.gitignore`;
    const stamp = versionAt(path);
    const kept = this.#ignoreFiles.get(folder);
    // An empty text may stand for a read that failed, so it is never trusted.
    const text =
      (kept && isUnchanged(kept.stamp, stamp) && kept.rules.text) || readIgnoreFile(path);
    const isSame = kept?.rules.text === text && kept.rules.parent === inherited;
    const rules = isSame ? kept.rules : await IgnoreRules.parse(folder, text, inherited, pacer);
    this.#ignoreFiles.set(folder, { stamp, rules });
    return rules;
  }

  async #listing(folder: string, pacer: Pacer): Promise<Listing> {
    const now = Date.now();
    const stats = lstatSync(folder.slice(0, -1));
    // It may have been swapped for a link since its parent was read.
    if (!stats.isDirectory()) throw Object.assign(new Error("Not a folder"), { code: "ENOTDIR" });
    const stamp = fileVersion(stats, now);
    const kept = this.#listings.get(folder);
    if (kept && isUnchanged(kept.stamp, stamp)) return kept;

    const found = await readFolder(folder, stats, pacer);
    const entries: Entry[] = [];
    for (const dirent of found) {
      if (pacer.due) await pacer.pause();
      if (!isStagingName(dirent.name)) entries.push(this.#toEntry(folder + dirent.name, dirent));
    }
    const listing: Listing = {
      stamp,
      entries,
      hasIgnoreFile: found.some(({ name }) => name === ".gitignore"),
      isRepository: found.some(({ name }) => name === ".git"),
    };
    this.#size += entries.length - (this.#listings.get(folder)?.entries.length ?? -1);
    if (this.#size > MAX_ENTRIES) this.#clear();
    else this.#listings.set(folder, listing);
    return listing;
  }

  #toEntry(path: string, dirent: Dirent): Entry {
    const permitted = this.policy.permits(path, dirent.isDirectory() ? "folder" : "file");
    return { path, type: permitted ? typeOf(dirent) : "denied" };
  }

  #clear(): void {
    this.#listings.clear();
    this.#ignoreFiles.clear();
    this.#size = 0;
  }
}

/** As in git, one that is a link or cannot be read has no rules. */
function readIgnoreFile(path: string): string {
  let file: OpenFile | undefined;
  try {
    file = new OpenFile(path, path);
    return file
      .readAll(MAX_IGNORE_FILE_BYTES)
      .toString()
      .replace(/^\ufeff/, "");
  } catch {
    return "";
  } finally {
    file?.close();
  }
}
