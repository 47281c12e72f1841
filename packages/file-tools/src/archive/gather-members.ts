import { lstatSync, readlinkSync } from "node:fs";
import { basename, dirname, isAbsolute, posix, relative, resolve, sep } from "node:path";
import { Pacer, ToolError } from "@toolrail/core";
import {
  FileToolError,
  fileError,
  isWithin,
  type PathValidator,
  withFileErrors,
} from "@toolrail/validators";
import { isStagingName } from "@toolrail/workspace/tools";
import { clearGlobs, compileFilter } from "../walk/glob-filter.ts";
import { walk } from "../walk/walk.ts";
import type { CreateArgs, LeftOut } from "./archive-create-tool.ts";
import type { Budget } from "./budget.ts";
import type { Member } from "./member.ts";

/** What goes into an archive, in an order that does not depend on the disk or the locale. */
export async function gatherMembers(
  paths: PathValidator,
  archivePath: string,
  { sources, exclude = [], relativeTo }: CreateArgs,
  budget: Budget,
  signal: AbortSignal,
): Promise<{ members: Member[]; leftOut: LeftOut[] }> {
  const members = new Map<string, Member>();
  const leftOut = new Map<string, LeftOut>();
  const filter = compileFilter([], clearGlobs(exclude));
  const pacer = new Pacer(signal);

  const add = (realPath: string, name: string, isDenied = false): void => {
    if (name === "" || realPath === archivePath || isStagingName(basename(realPath))) return;
    if (filter && !filter.matches(name)) return;
    const found = isDenied ? "denied" : inspect(paths, realPath, name);
    if (typeof found === "string") {
      leftOut.set(name, { path: paths.display(realPath), reason: found });
      return;
    }
    const earlier = members.get(name);
    if (earlier && earlier.realPath !== realPath) throw sameName(paths, earlier, found);
    if (!earlier) budget.spend(1, found.size);
    members.set(name, found);
  };

  for (const source of sources) {
    if (pacer.due) await pacer.pause();
    const realSource = paths.validate(source);
    const top = nameOf(paths, source, relativeTo);
    const isFolder = withFileErrors(paths.display(realSource), () =>
      lstatSync(realSource),
    ).isDirectory();
    add(realSource, top);
    if (!isFolder || (top && filter?.mayMatchBelow(top) === false)) continue;
    const named = (inner: string): string => (top ? `${top}/${inner}` : inner);
    const pruning = filter && {
      matches: () => true,
      mayMatchBelow: (inner: string) =>
        filter.mayMatchBelow(inner) && filter.mayMatchBelow(named(inner)),
    };
    const options = { depth: Number.POSITIVE_INFINITY, includeIgnored: true, filter: pruning };
    for await (const batch of walk(paths, realSource, options, signal)) {
      for (const { path, type } of batch) {
        const realPath = sep === "/" ? path : resolve(path);
        const inner = path.slice(realSource.length + 1);
        // A glob may start at the source as well as at the top of the archive.
        if (filter && !filter.matches(inner)) continue;
        if (type === "unreadable") throw fileError({ code: "EACCES" }, paths.display(realPath));
        add(realPath, named(inner), type === "denied");
      }
      if (pacer.due) await pacer.pause();
    }
  }
  return {
    members: [...members.values()].sort((a, b) => (a.name < b.name ? -1 : 1)),
    leftOut: [...leftOut.values()],
  };
}

/** A source keeps its path from `relativeTo` or the base folder; one outside that, only its name. */
function nameOf(paths: PathValidator, source: string, relativeTo: string | undefined): string {
  const entry = paths.validate(source, { followLink: false });
  const base =
    relativeTo === undefined ? paths.baseDir : paths.validate(relativeTo, { kind: "folder" });
  if (isWithin(entry, base)) return relative(base, entry).replaceAll(sep, "/");
  if (relativeTo === undefined) return basename(entry);
  throw new ToolError({
    code: "INVALID_ARGUMENTS",
    message: `${source} is not inside ${relativeTo}.`,
    suggestion: "Give each of `sources` by its whole path, inside the folder `relativeTo`.",
  });
}

function inspect(paths: PathValidator, realPath: string, name: string): Member | LeftOut["reason"] {
  const stats = withFileErrors(paths.display(realPath), () => lstatSync(realPath));
  if (stats.isDirectory()) return { name, realPath, type: "folder", size: 0, mode: 0o755 };
  if (stats.isFile()) {
    return {
      name,
      realPath,
      type: "file",
      size: stats.size,
      mode: stats.mode & 0o100 ? 0o755 : 0o644,
    };
  }
  if (!stats.isSymbolicLink()) return "not a regular file";
  const target = withFileErrors(paths.display(realPath), () => readlinkSync(realPath));
  const leaves =
    isAbsolute(target) || /^\.\.(?:\/|$)/.test(posix.join(posix.dirname(name), target));
  if (leaves) return "link to outside the archive";
  if (!paths.policy.permits(resolve(dirname(realPath), target), "folder")) return "denied";
  return { name, realPath, type: "link", size: 0, mode: 0o777, target };
}

function sameName(paths: PathValidator, first: Member, second: Member): FileToolError {
  const path = paths.display(second.realPath);
  return new FileToolError({
    code: "INVALID_ARGUMENTS",
    message: `${paths.display(first.realPath)} and ${path} would both be stored as ${first.name}.`,
    suggestion: "Set `relativeTo` to a folder that holds both.",
    path,
  });
}
