import { unquotePath } from "../edit/quoted-path.ts";
import { type FilePatch, type Hunk, invalidPatch } from "./file-patch.ts";
import { type FileHeader, likelyPaths, parseFileHeader, splitGitPaths } from "./header-paths.ts";
import { isFileHeader, parseUnifiedHunk } from "./parse-unified-hunk.ts";

const GIT_FIELD =
  /^(old mode|new mode|new file mode|deleted file mode|(?:rename|copy) (?:from|to)|index|(?:dis)?similarity index) (.*)/;
const COMMIT_START = /^(?:From|commit) [\da-f]{40}/;
/** A changed line, as opposed to a bullet or a rule in the prose around a patch. */
const STRAY_CHANGE = /^[-+](?! \S|-*\s*$)/;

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

/** Reads plain unified diffs and git's, which add renames, copies, modes and empty files. */
export function parseUnified(lines: readonly string[], strip: number | undefined): FilePatch[] {
  const sections: Section[] = [];
  let place: "prose" | "git header" | "hunks" = "prose";
  let commit = 0;
  let isFenced = false;
  const open = (index: number): Section => {
    sections.push({ index, commit, fields: new Map(), hunks: [] });
    return sections.at(-1) as Section;
  };

  for (let index = 0; index < lines.length; index++) {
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
      const { hunk, end } = parseUnifiedHunk(lines, index, isFenced);
      if (hunk.changes.length > 0) (last ?? open(index)).hunks.push(hunk);
      index = end - 1;
      place = "hunks";
    } else if (COMMIT_START.test(line)) {
      commit++;
      place = "prose";
    } else if (line.startsWith("```")) {
      isFenced = !isFenced;
    } else if (place !== "prose" && STRAY_CHANGE.test(line)) {
      throw invalidPatch(
        index,
        "is a change outside any hunk",
        'Start each hunk with an "@@" line.',
      );
    }
  }
  return sections.map((section) => toFilePatch(section, strip));
}

function toFilePatch(section: Section, strip: number | undefined): FilePatch {
  const { index, commit, fields, gitNames, headers: [from, to] = [], hunks } = section;
  const mode =
    fields.get("new mode") ?? fields.get("new file mode") ?? fields.get("deleted file mode");
  if (/(?:^| )1[26]0000$/.test(mode ?? fields.get("index") ?? "")) {
    const suggestion = "Leave it out: only regular files can be patched.";
    throw invalidPatch(index, "starts a change to a symbolic link or a submodule", suggestion);
  }
  // A program counts rightly, so its patch has lost its end.
  if (hunks.at(-1)?.mayBeCutShort && (fields.has("index") || to?.isDated)) {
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
    return { action: "delete", paths, hunks, unseen: hunks.length === 0, commit };
  }
  if (hunks.length > 0 || mode) return { action: "update", paths, executable, hunks, commit };
  const suggestion = 'Follow the header with an "@@" line, and lines marked "-" and "+".';
  throw invalidPatch(index, "names a file but no change", suggestion);
}
