import { map, unquotePath } from "@toolrail/codecs/diff";
import type { Pacer } from "@toolrail/core";
import { isBlank } from "../edit/lines.ts";
import {
  changesLines,
  type FilePatch,
  invalidPatch,
  type ParsedPatch,
  STRAY_CHANGE,
} from "./file-patch.ts";
import { type FileHeader, likelyPaths, parseFileHeader, splitGitPaths } from "./header-paths.ts";
import { addHunk, type Hunk } from "./hunk.ts";
import { isFileHeader, parseUnifiedHunk, WRAPPER_END } from "./parse-unified-hunk.ts";

const GIT_FIELD =
  /^(old mode|new mode|new file mode|deleted file mode|(?:rename|copy) (?:from|to)|index|(?:dis)?similarity index) (.*)/;
/** A field that asks for a change. */
const GIT_CHANGE = /^(?:(?:new|new file|deleted file) mode \d{6}|(?:rename|copy) to \S+)$/;
const COMMIT_START = /^(?:From|commit) [\da-f]{40}/;
/** What diff and svn put before a file's header. */
const PREAMBLE = /^(?:diff -|Index: |={5}|Common subdirectories: )/;

/** One file's part of the patch, as it is written. */
interface Section {
  readonly index: number;
  readonly commit: number;
  /** Git's extended headers, such as `rename from`. */
  readonly fields: Map<string, string>;
  gitNames?: [from: string, to: string] | undefined;
  headers?: [from: FileHeader, to: FileHeader];
  readonly hunks: Hunk[];
}

/** `prose` is before the patch or outside its fence. `message` is a commit's, or a signature. */
type Place = "prose" | "message" | "git header" | "hunks";

/** Reads plain unified diffs and git's, which add renames, copies, modes and empty files. */
export async function parseUnified(
  lines: readonly string[],
  strip: number | undefined,
  pacer: Pacer,
): Promise<ParsedPatch> {
  const sections: Section[] = [];
  const passedOver: number[] = [];
  let place: Place = "prose";
  let commit = 0;
  let isFenced = false;
  const open = (index: number): Section => {
    sections.push({ index, commit, fields: new Map(), hunks: [] });
    return sections.at(-1) as Section;
  };

  for (let index = 0; index < lines.length; index++) {
    if (pacer.due) await pacer.pause();
    const line = (lines[index] as string).slice(0, -1);
    const last = sections.at(-1);
    const [, field, value = ""] = (place === "git header" && GIT_FIELD.exec(line)) || [];
    if (field) {
      last?.fields.set(field, value);
    } else if (line.startsWith("diff --git ")) {
      open(index).gitNames = splitGitPaths(line.slice("diff --git ".length));
      place = "git header";
    } else if (isFileHeader(lines, index)) {
      const section = place === "git header" && last ? last : open(index);
      section.headers = [parseFileHeader(line), parseFileHeader(lines[++index] as string)];
      place = "hunks";
    } else if (/^(?:Binary files .* differ$|GIT binary patch|@@@ |diff --cc )/.test(line)) {
      const problem = /inary/.test(line) ? "changes a binary file" : "is part of a merge's diff";
      throw invalidPatch(index, problem, "Leave that file out, and store it with write_file.");
    } else if (line.startsWith("@@")) {
      // With no header between them, a change just before the first "@@" is no prose.
      if (!last && passedOver.at(-1) === index - 1) throw outsideHunk(index - 1);
      const section = last ?? open(index);
      const setting = { isFenced, isCounted: isCounted(section), pacer };
      const { hunk, end } = await parseUnifiedHunk(lines, index, setting);
      addHunk(section.hunks, hunk);
      index = end - 1;
      place = "hunks";
    } else if (COMMIT_START.test(line)) {
      commit++;
      place = "message";
    } else if (line === "-- " && commit > 0) {
      place = "message";
    } else if (line.startsWith("```") && place !== "message") {
      isFenced = !isFenced;
      place = "prose";
    } else if (place !== "message" && mayBeMeant(line, index, place, last !== undefined)) {
      passedOver.push(index);
    }
  }
  return {
    files: await map(sections, pacer, (section) => toFilePatch(section, strip)),
    passedOver,
  };
}

/** For a line outside all hunks and headers. It throws if the line is surely a change. */
function mayBeMeant(line: string, index: number, place: Place, hasBegun: boolean): boolean {
  if (/^\*\*\* \w+ File:/.test(line)) {
    throw invalidPatch(index, "is in another format", "Keep to one format in a patch.");
  }
  if (GIT_CHANGE.test(line)) {
    const suggestion = 'Put it directly after a "diff --git a/OLD b/NEW" line.';
    throw invalidPatch(index, "belongs in a git header", suggestion);
  }
  if (hasBegun && STRAY_CHANGE.test(line)) throw outsideHunk(index);
  if (place === "prose") return /^[-+]/.test(line) && !/^(?:---|\+\+\+)/.test(line);
  if (/^[-+](?!--)/.test(line) && line !== "-- ") throw outsideHunk(index);
  return !isBlank(line) && !PREAMBLE.test(line) && !WRAPPER_END.test(line);
}

function outsideHunk(index: number): Error {
  return invalidPatch(index, "is a change outside any hunk", 'Start each hunk with an "@@" line.');
}

/** Whether a program wrote it. */
function isCounted({ fields, headers }: Section): boolean {
  return fields.has("index") || headers?.[1].isDated === true;
}

function toFilePatch(section: Section, strip: number | undefined): FilePatch {
  const { index, commit, fields, gitNames, headers: [from, to] = [], hunks } = section;
  const mode =
    fields.get("new mode") ?? fields.get("new file mode") ?? fields.get("deleted file mode");
  if (/(?:^| )1[26]0000$/.test(mode ?? fields.get("index") ?? "")) {
    const suggestion = "Leave it out: only regular files can be patched.";
    throw invalidPatch(index, "starts a change to a symbolic link or a submodule", suggestion);
  }
  // git and diff never miscount, so missing lines mean that the patch was cut off.
  if (hunks.at(-1)?.mayBeCutShort && isCounted(section)) {
    const problem = "starts a file whose last hunk lacks lines, so the patch may be cut short";
    throw invalidPatch(index, problem, 'Send it whole, or correct the counts in the "@@" line.');
  }
  const executable = mode === undefined ? undefined : (Number.parseInt(mode, 8) & 0o100) !== 0;

  for (const action of ["rename", "copy"] as const) {
    const [source, destination] = [`${action} from`, `${action} to`].map((name) =>
      // These names never have the "a/" and "b/" that `strip` counts.
      likelyPaths([unquotePath(fields.get(name) ?? "")], Math.max(0, (strip ?? 0) - 1)),
    );
    if (source?.[0] && destination?.[0]) {
      return { action, paths: source, destination: destination[0], executable, hunks, commit };
    }
    if (fields.has(`${action} from`) !== fields.has(`${action} to`)) {
      const suggestion = `Give both "${action} from" and "${action} to".`;
      throw invalidPatch(index, `starts a ${action} that names only one end`, suggestion);
    }
  }
  // Git's own line has both names even for a new file, which shows whether they have a prefix.
  const names = [from?.name, to?.name];
  const agree =
    gitNames && names.every((name, side) => name === undefined || name === gitNames[side]);
  const paths = likelyPaths(agree ? gitNames : names, strip);
  if (from?.isAbsent || fields.has("new file mode")) {
    return { action: "add", paths, executable, hunks, commit };
  }
  if (to?.isAbsent || fields.has("deleted file mode")) {
    return { action: "delete", paths, hunks, commit };
  }
  if (changesLines(hunks) || mode) return { action: "update", paths, executable, hunks, commit };
  const suggestion = 'Follow the header with an "@@" line, and lines marked "-" and "+".';
  throw invalidPatch(index, "names a file but no change", suggestion);
}
