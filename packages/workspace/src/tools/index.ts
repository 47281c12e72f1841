// What packages of tools are built from. Applications need only the main entry.

export { changeFiles, REPEATED_TEXT } from "../change/change-files.ts";
export type { Plan } from "../change/change-request.ts";
export { isAsSeen } from "../change/compare.ts";
export { contentHash, shortHash } from "../disk/content-hash.ts";
export { type FileState, stateAt } from "../disk/file-state.ts";
export { fileVersion, isUnchanged, TOO_RECENT, versionAt } from "../disk/file-version.ts";
export { differOnlyInCase } from "../disk/letter-case.ts";
export { isStagingName } from "../disk/staging-name.ts";
export {
  type CallIdentity,
  callHash,
  effectStands,
  findEarlierCall,
} from "../history/find-repeated.ts";
export type { Change, WriteResult } from "../plan/change.ts";
export { planCopy } from "../plan/plan-copy.ts";
export { requireFileName } from "../plan/require-file-name.ts";
export { commandHistory } from "../run-state/command-history.ts";
export { readRecordOf } from "../run-state/read-record.ts";
export { coversFile, END_OF_FILE } from "../run-state/read-spans.ts";
export { existsError } from "../staging/change-errors.ts";
export { type Content, hashOfFile, withContent } from "../staging/file-content.ts";
export type { Staged } from "../staging/staging.ts";
export { encodeStream, encodeText, requireFitting } from "../text/encode-for-file.ts";
export { losesCrlf } from "../text/loses-crlf.ts";
export { SAMPLE_BYTES, WriteTarget } from "../text/write-target.ts";
export type { HistoryResult } from "../undo/list-history.ts";
export type { UndoResult } from "../undo/undo.ts";
export { withoutOwnerAdvice } from "./advise-model.ts";
export { listHistory, undo } from "./history.ts";
export { type WithDeps, type WorkspaceSource, workspaceTools } from "./workspace-tools.ts";
