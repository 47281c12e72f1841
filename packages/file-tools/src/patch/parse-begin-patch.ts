import { findIndex } from "@toolrail/codecs/diff";
import type { Pacer } from "@toolrail/core";
import {
  changesLines,
  type FilePatch,
  invalidPatch,
  type ParsedPatch,
  STRAY_CHANGE,
} from "./file-patch.ts";
import { addHunk, Hunk } from "./hunk.ts";

const FILE_HEADER = /^\*\*\* (Add|Update|Delete) File: *(\S.*)/;
const MOVE_HEADER = /^\*\*\* Move to: *(\S.*)/;
const SECTION_END = /^\*\*\* (?:\w+ File:|End Patch|Begin Patch)/;
/** What only a patch would have. */
const PATCH_LINE = /^(?:@@|diff --git |\*\*\* [\w ]+:)/;
const HEADERS =
  'Start each file with "*** Add File: ", "*** Update File: " or "*** Delete File: ".';

/** The lines of one file: from the one after its header up to `end`. */
interface Body {
  readonly lines: readonly string[];
  readonly start: number;
  readonly end: number;
  readonly pacer: Pacer;
}

/** Reads the format that OpenAI's models write. Prose may stand outside its markers. */
export async function parseBeginPatch(
  lines: readonly string[],
  pacer: Pacer,
): Promise<ParsedPatch> {
  const files: FilePatch[] = [];
  const passedOver: number[] = [];
  let isOpen = false;
  for (let index = 0; index < lines.length; index++) {
    if (pacer.due) await pacer.pause();
    const line = (lines[index] as string).trimEnd();
    const [, action, path] = FILE_HEADER.exec(line) ?? [];
    if (action && path) {
      isOpen = true;
      const start = index + 1;
      let end = await findIndex(start, lines.length, pacer, (at) =>
        SECTION_END.test(lines[at] as string),
      );
      index = end - 1;
      while (lines[end - 1] === "\n") end--;
      files.push(await parseFile(action, path, { lines, start, end, pacer }));
    } else if (line === "*** Begin Patch" || line === "*** End Patch") {
      isOpen = line === "*** Begin Patch";
    } else if (isOpen && line !== "") {
      throw invalidPatch(index, "belongs to no file", HEADERS);
    } else if (PATCH_LINE.test(line) || (files.length > 0 && STRAY_CHANGE.test(line))) {
      const suggestion = 'Put every change between "*** Begin Patch" and "*** End Patch".';
      throw invalidPatch(index, "is a change outside the markers", suggestion);
    } else if (/^[-+]/.test(line)) {
      passedOver.push(index);
    }
  }
  if (isOpen) {
    const problem = 'is the last, and "*** End Patch" is missing, so the patch may be cut short';
    throw invalidPatch(lines.length - 1, problem, 'Send it whole, ending in "*** End Patch".');
  }
  return { files, passedOver };
}

async function parseFile(action: string, path: string, body: Body): Promise<FilePatch> {
  const paths = [path];
  if (action === "Add") return { action: "add", paths, hunks: [await parseContent(body)] };

  const { lines, start } = body;
  const destination = MOVE_HEADER.exec(lines[start]?.trimEnd() ?? "")?.[1];
  if (destination && action === "Delete") {
    throw invalidPatch(start, "moves a file that is deleted", 'Rename with "*** Update File: ".');
  }
  const hunks = await parseHunks(destination ? { ...body, start: start + 1 } : body);
  if (action === "Delete") return { action: "delete", paths, hunks };
  if (destination) return { action: "rename", paths, destination, hunks };
  if (changesLines(hunks)) return { action: "update", paths, hunks };
  throw invalidPatch(start - 1, "names a file but no change", 'Mark lines with "-" and "+".');
}

async function parseContent({ lines, start, end, pacer }: Body): Promise<Hunk> {
  const hunk = new Hunk();
  await findIndex(start, end, pacer, (index) => {
    const line = lines[index] as string;
    if (line.startsWith("+") || line.startsWith("\\ No newline")) hunk.read(line, index);
    else if (line === "\n") hunk.read("+\n", index);
    else if (!(index === start && line.startsWith("@@")) && !line.startsWith("*** End of File")) {
      throw invalidPatch(index, 'lacks its "+"', 'Start each line of a new file with "+".');
    }
  });
  return hunk.finish();
}

async function parseHunks({ lines, start, end, pacer }: Body): Promise<Hunk[]> {
  const hunks: Hunk[] = [];
  let hunk = new Hunk();
  await findIndex(start, end, pacer, (index) => {
    const line = lines[index] as string;
    if (line.startsWith("@@")) {
      addHunk(hunks, hunk.finish());
      hunk = new Hunk();
      hunk.readHeader(line);
    } else if (line.startsWith("*** End of File")) {
      hunk.atEnd = true;
    } else {
      hunk.read(line, index);
    }
  });
  if (end > start) addHunk(hunks, hunk.finish());
  return hunks;
}
