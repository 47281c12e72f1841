import { join } from "node:path";
import { StateFolder } from "@toolrail/validators/state";

/** Raised with any change to the layout or the types that an earlier release's data would not fit. */
export const FORMAT_VERSION = 1;

/** Where history lives: see docs/internals/history.md. */
export class Store extends StateFolder {
  /** One record for each change, and its backups. */
  readonly changes: string = `${this.root}/changes`;
  /** One log for each path that was changed. */
  readonly files: string = `${this.root}/files`;
  /** One log for each agent's run that changed something. */
  readonly runs: string = `${this.root}/runs`;
  /** What each run has read. */
  readonly reads: string = `${this.root}/reads`;
  /** Room that is held back, so that a change can still be undone when the disk is full. */
  readonly reserve: string = `${this.root}/reserve`;
  /** Its length counts the blocks that history takes up. It is kept once a cap has been set. */
  readonly usage: string = `${this.root}/usage`;

  constructor(stateDir: string) {
    super(join(stateDir, `history-v${FORMAT_VERSION}`), ["changes", "files", "runs", "reads"]);
  }
}
