import { ToolError } from "@toolrail/core";
import type { Hunk } from "./hunk.ts";

/** What a patch does to one file, whichever format it came in. */
export interface FilePatch {
  readonly action: "add" | "update" | "delete" | "rename" | "copy";
  /** The paths that the headers could mean, likeliest first. Of a rename or copy, the source. */
  readonly paths: readonly string[];
  readonly destination?: string | undefined;
  readonly executable?: boolean | undefined;
  readonly hunks: readonly Hunk[];
  /** In a series of commits, which one this belongs to. */
  readonly commit?: number;
}

export interface ParsedPatch {
  readonly files: FilePatch[];
  /** The indexes of lines that were taken for prose, though they might have been meant to apply. */
  readonly passedOver: number[];
}

/** A changed line, as opposed to a bullet or a rule in the prose around a patch. */
export const STRAY_CHANGE: RegExp = /^[-+](?! \S|-*\s*$)/;

/** Whether any of them marks a line with "-" or "+". */
export function changesLines(hunks: readonly Hunk[]): boolean {
  return hunks.some(({ changes }) => changes.length > 0);
}

export function invalidPatch(index: number, problem: string, suggestion: string): ToolError {
  const message = `Line ${index + 1} of the patch ${problem}.`;
  return new ToolError({ code: "INVALID_PATCH", message, suggestion });
}
