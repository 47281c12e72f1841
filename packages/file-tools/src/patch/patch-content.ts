import { isAscii, isUtf8 } from "node:buffer";
import { forEach, join, splitLines } from "@toolrail/codecs/diff";
import { encodingNamed } from "@toolrail/codecs/text";
import type { Pacer } from "@toolrail/core";
import { FileToolError, isBinary } from "@toolrail/validators";
import { BOM, withoutEnding } from "../edit/lines.ts";
import type { Replacement } from "../edit/text/narrow.ts";
import { TextFile } from "../edit/text/text-file.ts";
import { applyHunks, mentionsOf } from "./apply-hunks.ts";
import { changesLines } from "./file-patch.ts";
import type { Hunk } from "./hunk.ts";
import { BYTE_FOR_BYTE } from "./read-patch.ts";

interface PatchOptions {
  readonly encoding: string | undefined;
  readonly isRaw: boolean;
  /** A program wrote it, so a line that looks like the end of a read is meant. */
  readonly isPiped: boolean;
  readonly maxBytes: number;
}

/** Works out the bytes that hunks give a file. Its paths are for messages. */
export class PatchContent {
  readonly notes: string[] = [];
  readonly encoding: string | undefined;

  constructor(
    private readonly options: PatchOptions,
    readonly pacer: Pacer,
  ) {
    this.encoding = options.isRaw ? BYTE_FOR_BYTE : options.encoding;
  }

  /** `bytes` after each of `parts` in turn. */
  async patched(path: string, bytes: Buffer, parts: readonly (readonly Hunk[])[]): Promise<Buffer> {
    if (parts.every(({ length }) => length === 0)) return bytes;
    const file = await this.#decode(path, bytes);
    await this.#refuseCopiedMarks(file, parts.flat());
    const { changes, notes } = await applyHunks(file, parts, this.options.maxBytes);
    for (const note of notes) this.notes.push(note);
    const content = await this.#splice(file, changes);
    if (!this.options.isRaw || isUtf8(content) || !isUtf8(bytes) || isAscii(bytes)) return content;
    throw new FileToolError({
      code: "NOT_REPRESENTABLE",
      message: `${path} is UTF-8, but the lines that the patch adds to it are not.`,
      suggestion: "Save the patch as UTF-8.",
      path,
    });
  }

  async created(path: string, hunks: readonly Hunk[]): Promise<Buffer> {
    const { bom } = await encodingNamed(this.encoding ?? "utf-8");
    return this.patched(path, bom, [hunks]);
  }

  /**
   * A file that the patch deletes and adds again. It keeps the encoding, byte order mark and line
   * endings of `old`, unless the `deletion` spells those out, as a program's diff does.
   */
  async replaced(
    path: string,
    old: Buffer,
    deletion: readonly Hunk[],
    hunks: readonly Hunk[],
  ): Promise<Buffer> {
    const { pacer } = this;
    if (this.options.isRaw || (this.encoding === undefined && isBinary(old)))
      return this.created(path, hunks);
    const file = await this.#decode(path, old);
    await this.#refuseCopiedMarks(file, hunks);
    const { carriageReturn, bom } = await mentionsOf(deletion, pacer);
    const empty = await TextFile.decode(path, Buffer.alloc(0), undefined, pacer);
    const { changes, notes } = await applyHunks(empty, [hunks], this.options.maxBytes);
    for (const note of notes) this.notes.push(note);
    const lines = await splitLines(changes[0]?.text ?? "", pacer);
    const ending = carriageReturn ? "\n" : (file.text.endingOf(0) ?? "\n");
    const text = await join(0, lines.length, pacer, (index) => {
      const line = lines[index] as string;
      return ending !== "\n" && line.endsWith("\n") ? withoutEnding(line) + ending : line;
    });
    const keepsBom = !bom && file.text.slice(0, 1) === BOM && !text.startsWith(BOM);
    return this.#splice(file, [{ start: keepsBom ? 1 : 0, end: file.text.length, text }]);
  }

  /** Refuses a deletion that lists other content than the file has. */
  async requireListed(path: string, bytes: Buffer, hunks: readonly Hunk[]): Promise<void> {
    const { text } = await this.#decode(path, await this.patched(path, bytes, [hunks]));
    if (!changesLines(hunks) || ["", BOM].includes(text.slice(0, 2))) return;
    throw new FileToolError({
      code: "NO_MATCH",
      message: `The patch deletes ${path}, which has more in it than the lines that it lists.`,
      suggestion: "Read the file again. To delete it whatever it holds, use delete_file.",
      path,
    });
  }

  async #refuseCopiedMarks(file: TextFile, hunks: readonly Hunk[]): Promise<void> {
    for (const { changes, after } of this.options.isPiped ? [] : hunks) {
      await forEach(changes, this.pacer, ({ newStart, newEnd }) =>
        file.refuseCopiedMarks(after.slice(newStart, newEnd).join("")),
      );
    }
  }

  #decode(path: string, bytes: Buffer): Promise<TextFile> {
    return TextFile.decode(path, bytes, this.encoding, this.pacer);
  }

  async #splice(file: TextFile, changes: readonly Replacement[]): Promise<Buffer> {
    this.notes.push(...file.notesOn(changes));
    return Buffer.concat(await file.splice(changes, this.options.maxBytes));
  }
}
