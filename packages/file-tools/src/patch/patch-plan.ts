import { isAscii, isUtf8 } from "node:buffer";
import { encodingNamed } from "@toolrail/codecs/text";
import { FileNotFoundError, FileToolError, fileError, type Sandbox } from "@toolrail/validators";
import type { Change } from "@toolrail/workspace/tools";
import { BOM } from "../edit/lines.ts";
import { TextFile } from "../edit/text-file.ts";
import { applyHunks } from "./apply-hunks.ts";
import type { PatchedFile } from "./apply-patch-tool.ts";
import type { Hunk } from "./file-patch.ts";
import { BYTE_FOR_BYTE } from "./read-patch.ts";
import type { Target } from "./resolve-target.ts";
import { withExecutable } from "./with-executable.ts";

/** Content in memory, or the real path of the file on disk that has it. */
type Content = Buffer | string;

/** Turns each file's patch into steps of one change. A later one sees what the earlier ones did. */
export class PatchPlan {
  readonly files: PatchedFile[] = [];
  readonly notes: string[] = [];
  readonly #planned = new Map<string, Content>();
  /** Git states a copy against its source as that was before the commit. */
  #beforeCommit = new Map<string, Content>();
  #commit: number | undefined;
  readonly #encoding: string | undefined;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly change: Change,
    encoding: string | undefined,
    private readonly isRaw: boolean,
  ) {
    this.#encoding = isRaw ? BYTE_FOR_BYTE : encoding;
  }

  async add(target: Target): Promise<void> {
    const { patch, source, destination } = target;
    if (patch.commit !== this.#commit) this.#beforeCommit = new Map(this.#planned);
    this.#commit = patch.commit;

    const action = this.#actionOf(target);
    if (action === "add") await this.#create(target);
    else if (action === "delete") await this.#delete(target);
    else await this.#update(target);
    const from = source === destination ? {} : { from: this.#show(source) };
    this.files.push({ path: this.#show(destination), action, ...from });
  }

  #actionOf({ patch: { action, hunks }, source, destination }: Target): PatchedFile["action"] {
    if (action === "add" || action === "delete" || source !== destination) return action;
    // Some diffs mark a new file only by its having no old lines.
    const startsEmpty =
      hunks[0]?.statedIndex === 0 && hunks.every(({ before }) => before.length === 0);
    return startsEmpty && !this.change.stat(source) ? "add" : "update";
  }

  async #create({ patch, source }: Target): Promise<void> {
    const { bom } = await encodingNamed(this.#encoding ?? "utf-8");
    const content = await this.#patched(source, bom, patch.hunks);
    const existing = this.change.stat(source);
    const isThere = existing?.type === "file" && existing.size === content.length;
    if (isThere && this.#read(source).equals(content)) return;
    this.#requireAbsent(source);
    const mode = patch.executable ? 0o777 : undefined;
    await this.change.write(source, content, { mode, overwrite: false });
    this.#planned.set(source, content);
  }

  async #delete({ patch, source }: Target): Promise<void> {
    this.#modeOf(source);
    if (!patch.unseen) {
      const rest = await this.#patched(source, this.#read(source), patch.hunks);
      const { text } = await TextFile.decode(source, rest, this.#encoding);
      if (text !== "" && text !== BOM) {
        const path = this.#show(source);
        throw new FileToolError({
          code: "NO_MATCH",
          message: `The patch deletes ${path}, which has more in it than the lines that it lists.`,
          suggestion: "Read the file again. To delete it whatever it holds, use delete_file.",
          path,
        });
      }
    }
    await this.change.delete(source);
  }

  async #update({ patch, source, destination }: Target): Promise<void> {
    const { action, hunks, executable } = patch;
    const isCopy = action === "copy";
    const oldMode = this.#modeOf(source);
    const old = (isCopy ? this.#beforeCommit : this.#planned).get(source) ?? source;
    if (destination !== source) this.#requireAbsent(destination);
    if (destination !== source && !isCopy) {
      await this.change.move(source, destination);
      this.#planned.set(destination, old);
      if (hunks.length === 0 && executable === undefined) return;
    }
    const bytes = typeof old === "string" ? this.change.read(old) : old;
    const content = await this.#patched(source, bytes, hunks);
    const mode = executable === undefined ? oldMode : withExecutable(oldMode, executable);
    await this.change.write(destination, content, { mode, overwrite: !isCopy });
    this.#planned.set(destination, content);
  }

  async #patched(realPath: string, bytes: Buffer, hunks: readonly Hunk[]): Promise<Buffer> {
    if (hunks.length === 0) return bytes;
    const { maxWriteBytes } = this.sandbox;
    const file = await TextFile.decode(this.#show(realPath), bytes, this.#encoding);
    const draft = file.draft(maxWriteBytes);
    for (const note of applyHunks(draft, hunks, file.path)) this.notes.push(note);
    const changes = draft.changes();
    this.notes.push(...file.notesOn(changes));
    const content = Buffer.concat(file.splice(changes, maxWriteBytes));
    if (this.isRaw && !isUtf8(content) && isUtf8(bytes) && !isAscii(bytes)) {
      throw new FileToolError({
        code: "NOT_REPRESENTABLE",
        message: `${file.path} is UTF-8, but the lines that the patch adds to it are not.`,
        suggestion: "Save the patch as UTF-8.",
        path: file.path,
      });
    }
    return content;
  }

  #read(realPath: string): Buffer {
    const content = this.#planned.get(realPath) ?? realPath;
    return typeof content === "string" ? this.change.read(content) : content;
  }

  /** Also makes sure that there is a file or a link: a patch never takes a folder with it. */
  #modeOf(realPath: string): number {
    const state = this.change.stat(realPath);
    if (!state) throw new FileNotFoundError(this.#show(realPath));
    if (state.type === "folder") throw fileError({ code: "EISDIR" }, this.#show(realPath));
    return state.mode;
  }

  #requireAbsent(realPath: string): void {
    if (!this.change.stat(realPath)) return;
    const path = this.#show(realPath);
    throw new FileToolError({
      code: "FILE_EXISTS",
      message: `The patch creates ${path}, which already exists.`,
      suggestion: "Update the file instead, or delete it earlier in the same patch.",
      path,
    });
  }

  #show(realPath: string): string {
    return this.sandbox.paths.display(realPath);
  }
}
