export { bisect } from "./bisect.ts";
export { diffLines } from "./diff-lines.ts";
export { diffTexts } from "./diff-texts.ts";
export { type ChangedLines, formatDiff } from "./format-diff.ts";
export { addChange, counterpart, type LineChange } from "./line-change.ts";
export { findIndex, forEach, join, map, some, splitLines } from "./paced.ts";
export { quotePath, unquotePath } from "./quoted-path.ts";
