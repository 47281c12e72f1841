import { dirname, isAbsolute, join, sep } from "node:path";
import { FileToolError } from "@toolrail/validators";
import type { Change } from "@toolrail/workspace/tools";

/** As many as Linux follows. */
const MAX_LINKS_FOLLOWED = 40;
/** Far deeper than any real tree. The work for a name grows with the square of its depth. */
const MAX_DEPTH = 256;
const MAX_SHOWN_CHARS = 1000;

/** An entry's name without its "." parts and spare slashes; empty for the top folder itself. */
export function cleanName(name: string): string {
  // Dropbox and some libraries store the top folder as "/".
  if (/^\/+$/.test(name)) return "";
  // With backslashes too, so that an archive is judged alike on every system.
  if (/^(?:[a-z]:)?[\\/]/i.test(name) || /(?:^|[\\/])\.\.(?:[\\/]|$)/.test(name)) {
    throw unsafeEntry(name, "would land outside the destination");
  }
  if (/[\0\uFFFD]/.test(name)) throw unsafeEntry(name, "has a name that is not valid UTF-8 text");
  const parts = name.split("/").filter((part) => part !== "" && part !== ".");
  if (parts.length > MAX_DEPTH) throw unsafeEntry(name, `is more than ${MAX_DEPTH} levels deep`);
  return parts.join("/");
}

/**
 * Where the link at `path` leads once the change has landed, through any other links, or nothing
 * if the way leaves `destination` at any point. The text of a target alone cannot tell: where `a`
 * is a link to ".", "a/.." is outside.
 */
export async function linkDestination(
  change: Change,
  destination: string,
  path: string,
): Promise<string | undefined> {
  let folder = dirname(path);
  const parts = [path.slice(folder.length + 1)];
  let followed = 0;
  for (let part = parts.pop(); part !== undefined; part = parts.pop()) {
    if (part === ".." && folder === destination) return undefined;
    await change.operation.pace();
    const next = join(folder, part);
    const target = change.stat(next)?.target;
    if (target === undefined) {
      folder = next;
    } else {
      if (isAbsolute(target) || ++followed > MAX_LINKS_FOLLOWED) return undefined;
      parts.push(...target.replaceAll(sep, "/").split("/").reverse());
    }
  }
  return folder;
}

export function unsafeEntry(name: string, problem: string): FileToolError {
  return new FileToolError({
    code: "UNSAFE_ENTRY",
    message: `The entry ${JSON.stringify(name.slice(0, MAX_SHOWN_CHARS))} ${problem}, so nothing was extracted.`,
    suggestion: "If you trust the rest of the archive, leave this entry out with `exclude`.",
    path: name,
  });
}
