import { FileToolError } from "../errors/file-errors.ts";
import type { Access } from "../policy/path-policy.ts";

const HARD_TO_SEE = /[^\P{Zs} ]|[\p{M}‘’]/gu;

/** `likely` may be empty, where nothing is left of the path. */
export function junkNameError(path: string, likely: string): FileToolError {
  return new FileToolError({
    code: "INVALID_PATH",
    message: `${JSON.stringify(path)} does not exist, and is not created, since the name looks like a slip.`,
    suggestion:
      (likely && `Did you mean ${likely}? `) +
      "Give the bare path with forward slashes: no quotes, line breaks, outer spaces, URL or drive.",
    path,
  });
}

export function lookAlikeError(
  path: string,
  lookAlikes: readonly string[],
  access: Access,
): FileToolError {
  return new FileToolError({
    code: access === "read" ? "FILE_NOT_FOUND" : "INVALID_PATH",
    message: `${path} does not exist as typed, but looks like ${lookAlikes.map(spelledOut).join(" and ")}.`,
    suggestion: "Give the name exactly as it is stored, or choose one that looks different.",
    path,
  });
}

export function lookAlikeNotice(path: string, lookAlike: string): string {
  return `${path} does not exist as typed, so ${spelledOut(lookAlike)} was read. A change needs that exact name.`;
}

/** With what sets a name apart as escapes, which a reader can see and type. */
function spelledOut(path: string): string {
  const json = JSON.stringify(path);
  const escaped = json.replace(HARD_TO_SEE, (character) =>
    character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
  return escaped === json ? path : `${path} (in JSON, ${escaped})`;
}
