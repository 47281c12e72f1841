import type { listHistory as ListHistory } from "../undo/list-history.ts";
import type { undo as Undo } from "../undo/undo.ts";

// Loaded on first use, so that a command that only reads starts without them.

export const undo: typeof Undo = async (...args) => (await import("../undo/undo.ts")).undo(...args);

export const listHistory: typeof ListHistory = async (...args) =>
  (await import("../undo/list-history.ts")).listHistory(...args);
