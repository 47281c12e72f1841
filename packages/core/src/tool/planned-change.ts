/** What a workspace is about to do to files. Nothing of it has landed, and its paths are locked. */
export interface PlannedChange {
  /** Files and links, not folders. A move deletes each file in one place and creates it in another. */
  readonly files: readonly PlannedFile[];
  /** The same only for the same paths with the same content before and after. */
  fingerprint(): Promise<string>;
  /** As a git diff. */
  diff(): Promise<string>;
}

export interface PlannedFile {
  /** A file that a move replaces is listed twice: as deleted, and as created. */
  readonly action: "create" | "modify" | "delete";
  /** As results give it: relative to the workspace's base folder, or absolute outside that. */
  readonly path: string;
  /** The path relative to each root that holds it, and the real one. A glob may match any. */
  readonly aliases: readonly string[];
  /** For a file that is deleted only by being moved. */
  readonly movedTo?: Pick<PlannedFile, "path" | "aliases">;
  /** For a file that is created only by being moved. If it is edited too, it is also listed as modified. */
  readonly movedFrom?: Pick<PlannedFile, "path" | "aliases">;
}

/** Judges each change that a call plans, and refuses one by throwing. */
export type ChangeReviewer = (change: PlannedChange) => Promise<ChangeReview | undefined>;

export interface ChangeReview {
  /** Not yet: the workspace drops the plan, unlocks, awaits this, and then plans and asks again. */
  wait?(): Promise<void>;
  /** Called if the change does not land after all, to give back what was counted for it. */
  cancel?(): Promise<void>;
}
