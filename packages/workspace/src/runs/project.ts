import { existsSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { isWithin, type Sandbox } from "@toolrail/validators";

/** The roots, less the temp directory, which all projects share. */
export function projectFolders({ paths }: Sandbox): readonly string[] {
  const temp = existsSync(tmpdir()) ? realpathSync.native(tmpdir()) : undefined;
  const isShared = (root: string): boolean =>
    root === temp || (dirname(root) === temp && /[\\/]toolrail-(?:\d+|files)$/.test(root));
  return paths.roots.filter((root) => root === paths.baseDir || !isShared(root));
}

/** Where a diff's paths start. Inside a repository, `git apply` takes them from its top. */
export function diffFolder({ paths: { baseDir, roots } }: Sandbox): string {
  const isInRoots = (folder: string): boolean => roots.some((root) => isWithin(folder, root));
  for (
    let folder = baseDir;
    isInRoots(folder) && folder !== dirname(folder);
    folder = dirname(folder)
  ) {
    if (existsSync(join(folder, ".git"))) return folder;
  }
  return baseDir;
}
