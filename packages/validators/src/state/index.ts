export { LockFile } from "./lock-file.ts";
export { isGone, LEASE_MS, thisOwner } from "./owner.ts";
export { isOrphan, listPending, type PendingFile, pendingPath } from "./pending.ts";
export { parseLine, StateFolder } from "./state-folder.ts";
export { withFreeLock } from "./try-lock.ts";
export { withLock } from "./with-lock.ts";
