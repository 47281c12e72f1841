import { FileNotFoundError, FileToolError, fileError } from "@toolrail/validators";
import type { Change, FileState } from "@toolrail/workspace/tools";
import type { PatchedFile } from "./apply-patch-tool.ts";
import { changesLines, type FilePatch } from "./file-patch.ts";
import type { PatchContent } from "./patch-content.ts";
import type { Target } from "./resolve-target.ts";
import { withExecutable } from "./with-executable.ts";

/** Content in memory, or the real path of the file on disk that has it. */
type Content = Buffer | string;

/** Turns each file's patch into steps of one change. A later one sees what the earlier ones did. */
export class PatchPlan {
  readonly files: PatchedFile[] = [];
  /** For each path that was written: the content that it came from, and what it has now. */
  readonly rewritten: Map<string, { before: Buffer; after: Buffer }> = new Map();
  readonly #planned = new Map<string, Content>();
  /** Git states a copy against its source as that was before the commit. */
  #beforeCommit = new Map<string, Content>();
  #commit: number | undefined;
  /** The last part that puts a file at each path. */
  readonly #lastArrival = new Map<string, Target>();
  /** Deleted files that a later part replaces. They stay until then, to pass on their attributes. */
  readonly #vacated = new Map<string, FilePatch>();
  /** All parts for each file that is only updated. They apply at once, so that it is written once. */
  readonly #updates = new Map<string, Target[]>();

  constructor(
    private readonly change: Change,
    private readonly content: PatchContent,
    targets: readonly Target[],
    private readonly requireSeen: (realPath: string) => Promise<void>,
  ) {
    for (const target of targets) {
      const { patch, source, destination } = target;
      if (patch.action === "add" || source !== destination || startsEmpty(patch))
        this.#lastArrival.set(destination, target);
      const updates = this.#updates.get(source) ?? [];
      this.#updates.set(source, updates);
      updates.push(target);
    }
    for (const [path, parts] of this.#updates) {
      const isOnlyUpdated = parts.every(({ patch }) => patch.action === "update");
      if (!isOnlyUpdated || this.#lastArrival.has(path)) this.#updates.delete(path);
    }
  }

  async add(target: Target): Promise<void> {
    const { patch, source, destination } = target;
    if (patch.commit !== this.#commit) this.#beforeCommit = new Map(this.#planned);
    this.#commit = patch.commit;

    const action = this.#actionOf(target);
    if (action === "add") await this.#create(target);
    else if (action === "delete") await this.#delete(target);
    else if (action === "copy") await this.#copy(target);
    else if (action === "rename") await this.#rename(target);
    else await this.#update(target);
    if (this.#lastArrival.get(destination) === target) this.#lastArrival.delete(destination);
    const from = source === destination ? {} : { from: this.#show(source) };
    this.files.push({ path: this.#show(destination), action, ...from });
  }

  #actionOf({ patch, source, destination }: Target): PatchedFile["action"] {
    if (patch.action === "add" || patch.action === "delete" || source !== destination)
      return patch.action;
    return startsEmpty(patch) && !this.#stat(source) ? "add" : "update";
  }

  async #create({ patch: { hunks, executable }, source }: Target): Promise<void> {
    const path = this.#show(source);
    const deletion = this.#vacated.get(source);
    if (!deletion) {
      const content = await this.content.created(path, hunks);
      return this.#arrive(source, content, executable, executable ? 0o777 : undefined);
    }
    const old = this.#read(source);
    const content = await this.content.replaced(path, old, deletion.hunks, hunks);
    await this.#arrive(source, content, executable);
    this.#noteRewrite(source, old, content);
  }

  async #delete({ patch, source }: Target): Promise<void> {
    const { type } = this.#existing(source);
    if (patch.hunks.length > 0) {
      await this.content.requireListed(this.#show(source), this.#read(source), patch.hunks);
    }
    if (type === "file" && this.#lastArrival.has(source)) {
      this.#vacated.set(source, patch);
    } else {
      this.rewritten.delete(source);
      await this.change.delete(source);
    }
  }

  async #copy({ patch, source, destination }: Target): Promise<void> {
    const { mode } = this.#existing(source);
    const old = this.#bytesOf(this.#beforeCommit.get(source) ?? source);
    const content = await this.content.patched(this.#show(source), old, [patch.hunks]);
    const executable = patch.executable ?? (mode & 0o100) !== 0;
    const newMode = patch.executable === undefined ? mode : withExecutable(mode, executable);
    await this.#arrive(destination, content, executable, newMode);
    this.#noteRewrite(destination, old, content);
  }

  async #rename({ patch, source, destination }: Target): Promise<void> {
    this.#existing(source);
    const overwrite = await this.#takeVacated(destination);
    if (!overwrite && this.#stat(destination)) throw this.#existsError(destination);
    await this.change.move(source, destination, { overwrite });
    this.#planned.set(destination, this.#planned.get(source) ?? source);
    const rewrite = this.rewritten.get(source);
    for (const path of [source, destination]) this.rewritten.delete(path);
    if (rewrite) this.rewritten.set(destination, rewrite);
    if (patch.hunks.length > 0 || patch.executable !== undefined)
      await this.#rewrite(destination, [patch], source);
  }

  async #update(target: Target): Promise<void> {
    const parts = this.#updates.get(target.source) ?? [target];
    if (target !== parts[0]) return;
    await this.#rewrite(
      target.source,
      parts.map(({ patch }) => patch),
    );
  }

  async #rewrite(
    realPath: string,
    patches: readonly FilePatch[],
    source = realPath,
  ): Promise<void> {
    const old = this.#existing(realPath);
    const bytes = this.#read(realPath);
    const parts = patches.map(({ hunks }) => hunks);
    const content = await this.content.patched(this.#show(source), bytes, parts);
    const executable = patches.findLast((patch) => patch.executable !== undefined)?.executable;
    await this.#write(realPath, content, old, executable);
    this.#noteRewrite(realPath, bytes, content);
  }

  /**
   * Puts a file where there is none, where one was deleted, or where the same is already. Only in
   * the first case does it get `newMode`.
   */
  async #arrive(
    realPath: string,
    content: Buffer,
    executable: boolean | undefined,
    newMode?: number,
  ): Promise<void> {
    const old = this.change.stat(realPath);
    const isThere =
      old?.type === "file" && old.size === content.length && this.#read(realPath).equals(content);
    if (isThere) this.#vacated.delete(realPath);
    else if (old && !(await this.#takeVacated(realPath))) throw this.#existsError(realPath);
    await this.#write(realPath, content, old ?? { mode: newMode }, old ? executable : undefined);
  }

  async #write(
    realPath: string,
    content: Buffer,
    like: { mode: number | undefined },
    executable: boolean | undefined,
  ): Promise<void> {
    const mode =
      like.mode === undefined || executable === undefined
        ? like.mode
        : withExecutable(like.mode, executable);
    await this.change.write(realPath, content, { mode });
    this.#planned.set(realPath, content);
  }

  /** Whether the patch has deleted a file there. Replacing it must not lose what the run has not seen. */
  async #takeVacated(realPath: string): Promise<boolean> {
    const deletion = this.#vacated.get(realPath);
    if (!deletion) return false;
    this.#vacated.delete(realPath);
    // A deletion that lists the content has been checked against it.
    if (!changesLines(deletion.hunks)) await this.requireSeen(realPath);
    return true;
  }

  #noteRewrite(realPath: string, before: Buffer, after: Buffer): void {
    this.rewritten.set(realPath, { before: this.rewritten.get(realPath)?.before ?? before, after });
  }

  #read(realPath: string): Buffer {
    return this.#bytesOf(this.#planned.get(realPath) ?? realPath);
  }

  #bytesOf(content: Content): Buffer {
    return typeof content === "string" ? this.change.read(content) : content;
  }

  #stat(realPath: string): FileState | null {
    return this.#vacated.has(realPath) ? null : this.change.stat(realPath);
  }

  /** A file or a link: a patch never takes a folder with it. */
  #existing(realPath: string): FileState {
    const state = this.#stat(realPath);
    if (!state) throw new FileNotFoundError(this.#show(realPath));
    if (state.type === "folder") throw fileError({ code: "EISDIR" }, this.#show(realPath));
    return state;
  }

  #existsError(realPath: string): FileToolError {
    const path = this.#show(realPath);
    return new FileToolError({
      code: "FILE_EXISTS",
      message: `The patch creates ${path}, which already exists.`,
      suggestion: "Update the file instead, or delete it earlier in the same patch.",
      path,
    });
  }

  #show(realPath: string): string {
    return this.change.operation.show(realPath);
  }
}

/** Some diffs mark a new file only by its having no old lines. */
function startsEmpty({ hunks }: FilePatch): boolean {
  return hunks[0]?.stated?.index === 0 && hunks.every(({ before }) => before.length === 0);
}
