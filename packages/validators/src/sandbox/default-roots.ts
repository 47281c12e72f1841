import { existsSync, lstatSync, mkdirSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, dirname, join, resolve, sep } from "node:path";
import { realPath } from "../paths/real-path.ts";
import { isSystemFolder } from "../policy/resolve-policy.ts";

/** A variable that is set but empty names no roots. It does not bring the defaults back. */
export function rootsFromEnvironment(): string[] | undefined {
  return process.env.TOOLRAIL_ROOTS?.split(delimiter).filter((root) => root !== "");
}

/** The working directory and a private temp folder, where each is fit to be a root. */
export function defaultRoots(cwd: string): string[] {
  return [projectFolder(cwd), privateTempFolder()].filter((root) => root !== undefined);
}

/**
 * ```ts
 * fileTools({ roots: commandRoots(process.cwd()), baseDir: process.cwd() });
 * ```
 * The wider defaults for commands that a person types: the working directory, the git repository
 * around it and the whole temp directory. `TOOLRAIL_ROOTS` replaces them.
 */
export function commandRoots(cwd: string): string[] {
  const named = rootsFromEnvironment();
  if (named) return named;
  const project = projectFolder(cwd);
  const roots = [project, project && enclosingRepository(project), sharedTempFolder()];
  return [...new Set(roots.filter((root) => root !== undefined))];
}

/** Nobody means to open up their whole home, or the system, just by standing in it. */
function projectFolder(folder: string): string | undefined {
  const real = realPath(resolve(folder)).path;
  const holdsHome = `${realPath(homedir()).path}${sep}`.startsWith(join(real, sep));
  return holdsHome || isSystemFolder(real) ? undefined : real;
}

function enclosingRepository(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return projectFolder(folder);
  const parent = dirname(folder);
  return parent === folder ? undefined : enclosingRepository(parent);
}

function sharedTempFolder(): string | undefined {
  const real = realPath(resolve(tmpdir())).path;
  const isFit = real !== realPath(homedir()).path && !isSystemFolder(real) && existsSync(real);
  return isFit ? real : undefined;
}

/** Its name can be guessed, so one that somebody else has prepared is left out. */
function privateTempFolder(): string | undefined {
  const user = process.getuid?.();
  const folder = join(realPath(resolve(tmpdir())).path, `toolrail-${user ?? "files"}`);
  if (isSystemFolder(folder)) return undefined;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const stats = lstatSync(folder);
    // Windows has neither owner nor mode here, and gives each user a temp directory.
    const isPrivate = user === undefined || (stats.uid === user && (stats.mode & 0o077) === 0);
    return stats.isDirectory() && isPrivate ? folder : undefined;
  } catch {
    return undefined;
  }
}
