import type { PathValidator } from "@toolrail/validators";

/** The real path of a link itself; or of its target, as when a root is named by a link to it. */
export function namedEntry(paths: PathValidator, path: string): string {
  try {
    return paths.validate(path, { followLink: false, kind: "folder" });
  } catch {
    return paths.validate(path, { kind: "folder" });
  }
}
