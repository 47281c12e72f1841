import { existsSync } from "node:fs";
import { ToolError } from "@toolrail/core";
import type { PathValidator } from "@toolrail/validators";
import type { FilePatch } from "./file-patch.ts";

/** One file's patch with its real paths, which are equal unless it is renamed or copied. */
export interface Target {
  readonly patch: FilePatch;
  readonly source: string;
  readonly destination: string;
}

export function resolveTarget(paths: PathValidator, patch: FilePatch, given?: string): Target {
  const { action } = patch;
  // A change goes through a link; a rename or a deletion acts on the link itself.
  const followLink = action === "update" || action === "copy";
  const access = action === "copy" ? "read" : "write";
  // A read of a look-alike name gets a notice, but a copy would not, so its name must be exact.
  const exact = action === "copy";
  const source = paths.validate(given ?? choosePath(paths, patch), { access, followLink, exact });
  const renamedFrom = followLink ? undefined : source;
  const destination =
    patch.destination === undefined
      ? source
      : paths.validate(patch.destination, { access: "write", followLink: false, renamedFrom });
  return { patch, source, destination };
}

/** The likeliest of the headers' names that exists. */
function choosePath(paths: PathValidator, patch: FilePatch): string {
  const [likeliest] = patch.paths;
  if (likeliest === undefined) throw unclearPath("The patch does not name its file.");
  if (patch.paths.length === 1) return likeliest;
  const [first = likeliest, second] = patch.paths.filter(
    (path) => paths.isSafe(path) && existsSync(paths.validate(path)),
  );
  if (second !== undefined && first.startsWith(second)) {
    // As in `diff -u x.orig x`: the patch is for x, unless it was made from these very files.
    throw unclearPath(`The patch names both ${first} and ${second}, and both exist.`);
  }
  return first;
}

function unclearPath(message: string): ToolError {
  const suggestion = 'Set `path`, or name the one file in "--- a/NAME" and "+++ b/NAME" lines.';
  return new ToolError({ code: "INVALID_PATCH", message, suggestion });
}
