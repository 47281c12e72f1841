import { type Dir, existsSync, lstatSync, opendirSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** What people take for a space or an apostrophe. macOS puts both in the names of screenshots. */
const TWINS: Readonly<Record<string, string>> = {
  " ": "\u00a0\u202f\u3000\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u205f",
  "'": "’‘",
};
/** Listing more would cost a new file more than writing it does. */
const MAX_LISTED = 1000;

/** No other name can differ from this one only in what the eye misses. */
export function isUnmistakable(path: string): boolean {
  return !/[ '\x80-\uffff]/.test(path);
}

/** The deepest part of a real path that exists, and the names below it that do not. */
export function splitAtMissing(realPath: string): [existing: string, missing: string[]] {
  const missing: string[] = [];
  let existing = realPath;
  for (; isMissing(existing) && existing !== dirname(existing); existing = dirname(existing)) {
    missing.unshift(basename(existing));
  }
  return [existing, missing];
}

/**
 * The paths that look like `realPath`, which is missing, in order: those with a look-alike in place
 * of one or more of its missing names. Their ends may be missing too. `resolve` gives an entry's
 * real path, or undefined for one that must stay hidden.
 */
export function findLookAlikes(
  realPath: string,
  resolve: (entry: string, isLast: boolean) => string | undefined,
): string[] {
  const [folder, [name, ...below]] = splitAtMissing(realPath);
  if (name === undefined || isUnmistakable(name)) return [];
  const found = namesLike(folder, name).flatMap((stored) => {
    const entry = resolve(join(folder, stored), below.length === 0);
    const path = entry && below.length > 0 ? resolve(join(entry, ...below), true) : entry;
    return path ?? [];
  });
  const [only, another] = found;
  const deeper = only && !another ? findLookAlikes(only, resolve) : [];
  return deeper.length > 0 ? deeper : found;
}

export function isMissing(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) === undefined;
  } catch {
    // Whoever uses the path hears what is wrong with it.
    return false;
  }
}

function namesLike(folder: string, name: string): string[] {
  const plain = plainForm(name);
  const found =
    listSmallFolder(folder)?.filter((stored) => plainForm(stored) === plain) ??
    spellings(plain).filter((spelling) => existsSync(join(folder, spelling)));
  return found.sort();
}

function plainForm(name: string): string {
  return name
    .normalize()
    .replace(/\p{Zs}/gu, " ")
    .replace(/[‘’]/g, "'");
}

/** Undefined for a folder that is large or cannot be listed. */
function listSmallFolder(folder: string): string[] | undefined {
  let listing: Dir | undefined;
  try {
    listing = opendirSync(folder, { bufferSize: 256 });
    const names: string[] = [];
    while (names.length <= MAX_LISTED) {
      const entry = listing.readSync();
      if (!entry) return names;
      names.push(entry.name);
    }
  } catch {
    // Its entries may still be found by name.
  } finally {
    listing?.closeSync();
  }
  return undefined;
}

/** The likely ways to store a name: composed or not, with a twin in one place or in all. */
function spellings(plain: string): string[] {
  const forms = [plain];
  for (const { 0: usual, index } of plain.matchAll(/[ ']/g)) {
    for (const twin of TWINS[usual] ?? "") {
      forms.push(plain.slice(0, index) + twin + plain.slice(index + 1));
      forms.push(plain.replaceAll(usual, twin));
    }
  }
  return [...new Set(forms.flatMap((form) => [form, form.normalize("NFD")]))];
}
