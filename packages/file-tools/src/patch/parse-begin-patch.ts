import { type FilePatch, Hunk, invalidPatch, parseRanges } from "./file-patch.ts";

const FILE_HEADER = /^\*\*\* (Add|Update|Delete) File: *(.*\S)/;
const MOVE_HEADER = /^\*\*\* Move to: *(.*\S)/;
const HEADERS =
  'Start each file with "*** Add File: ", "*** Update File: " or "*** Delete File: ".';

/** Reads the format that OpenAI's models write. Text outside the markers is ignored. */
export function parseBeginPatch(lines: readonly string[]): FilePatch[] {
  const files: FilePatch[] = [];
  let isOpen = false;
  for (let index = 0; index < lines.length; index++) {
    const line = (lines[index] as string).trimEnd();
    const [, action, path] = FILE_HEADER.exec(line) ?? [];
    if (action && path) {
      isOpen = true;
      let end = index + 1;
      while (end < lines.length && !endsSection(lines[end] as string)) end++;
      files.push(parseFile(action, path, lines.slice(index + 1, end), index + 1));
      index = end - 1;
    } else if (line === "*** Begin Patch" || line === "*** End Patch") {
      isOpen = line === "*** Begin Patch";
    } else if (isOpen && line !== "") {
      throw invalidPatch(index, "belongs to no file", HEADERS);
    }
  }
  if (isOpen) {
    const problem = 'is the last, and "*** End Patch" is missing, so the patch may be cut short';
    throw invalidPatch(lines.length - 1, problem, 'Send it whole, ending in "*** End Patch".');
  }
  return files;
}

function endsSection(line: string): boolean {
  return /^\*\*\* (?:\w+ File:|End Patch|Begin Patch)/.test(line);
}

/** `offset` is the index of the body's first line in the patch. */
function parseFile(action: string, path: string, body: string[], offset: number): FilePatch {
  const paths = [path];
  while (body.at(-1) === "\n") body.pop();
  if (action === "Add") return { action: "add", paths, hunks: [parseContent(body, offset)] };

  const destination = MOVE_HEADER.exec(body[0] ?? "")?.[1];
  const hunks = parseHunks(destination ? body.slice(1) : body);
  if (action === "Delete") return { action: "delete", paths, hunks, unseen: hunks.length === 0 };
  if (destination) return { action: "rename", paths, destination, hunks };
  if (hunks.length > 0) return { action: "update", paths, hunks };
  throw invalidPatch(offset - 1, "names a file but no change", 'Mark lines with "-" and "+".');
}

function parseContent(body: readonly string[], offset: number): Hunk {
  const hunk = new Hunk();
  body.forEach((line, index) => {
    if (line.startsWith("+")) hunk.add("+", line.slice(1));
    else if (line === "\n") hunk.add("+", line);
    else if (!(index === 0 && line.startsWith("@@")) && !line.startsWith("*** End of File")) {
      throw invalidPatch(
        offset + index,
        'lacks its "+"',
        'Start each line of a new file with "+".',
      );
    }
  });
  return hunk;
}

function parseHunks(body: readonly string[]): Hunk[] {
  let hunk = new Hunk();
  const hunks = [hunk];
  for (const line of body) {
    if (line.startsWith("@@")) {
      if (hunk.before.length + hunk.after.length > 0) {
        // Context without a change only leads the way to the next hunk.
        const leads = hunk.changes.length === 0 ? [...hunk.anchors, ...hunk.before] : [];
        hunk = new Hunk();
        hunk.anchors.push(...leads.map((lead) => lead.trim()).filter(Boolean));
        hunks.push(hunk);
      }
      hunk.statedIndex = parseRanges(line)?.index;
      const anchor = line.replace(/^@@+|@@\s*$/g, "").trim();
      if (hunk.statedIndex === undefined && !/^\.*$/.test(anchor)) hunk.anchors.push(anchor);
    } else if (line.startsWith("*** End of File")) {
      hunk.atEnd = true;
    } else if (!line.startsWith("\\ No newline")) {
      hunk.read(line);
    }
  }
  return hunks.filter(({ changes }) => changes.length > 0);
}
