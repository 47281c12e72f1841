import { Pacer } from "@toolrail/core";
import { applyEdit, type Edit } from "./apply-edit.ts";
import type { Replacement } from "./draft.ts";
import { linesInReach } from "./lines-in-reach.ts";
import type { TextFile } from "./text-file.ts";

export interface EditedText {
  /** The file, or the part of it, whose text `changes` refer to. */
  readonly file: TextFile;
  readonly changes: readonly Replacement[];
  readonly notes: string[];
}

/** Exact matches need only the lines around them. A looser one, or an error, needs the whole. */
export async function editText(
  whole: TextFile,
  edits: readonly Edit[],
  maxBytes: number,
  signal?: AbortSignal,
): Promise<EditedText> {
  const range = whole.encoding.name === "utf-8" ? linesInReach(whole.bytes, edits) : undefined;
  if (range && range.end - range.start < whole.bytes.length) {
    const edited = await applyEdits(whole.part(range), edits, maxBytes, signal).catch(() => {});
    if (edited?.notes.length === 0) return edited;
  }
  return applyEdits(whole, edits, maxBytes, signal);
}

export async function applyEdits(
  file: TextFile,
  edits: readonly Edit[],
  maxBytes: number,
  signal?: AbortSignal,
): Promise<EditedText> {
  const draft = file.draft(maxBytes);
  const pacer = new Pacer(signal);
  const notes: string[] = [];
  for (const [index, edit] of edits.entries()) {
    const subject = edits.length > 1 ? `oldText of edit ${index + 1}` : "oldText";
    const note = applyEdit(draft, edit, subject, file.path);
    if (note) notes.push(note);
    if (pacer.due) await pacer.pause();
  }
  const changes = draft.changes();
  return { file, changes, notes: [...notes, ...file.notesOn(changes)] };
}
