import { win32 } from "node:path";

const MAX_PATH_CHARS = 4096;
const DEVICE_NAME = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[1-9¹²³]) *(?:\.|$)/i;

/** What makes a path unusable as it is written, if anything does. */
export function formProblem(path: string, windows: boolean): string | undefined {
  if (path === "") return "it is empty";
  if (path.includes("\0")) return "it holds a NUL byte";
  if (path.length > MAX_PATH_CHARS) return `it is longer than ${MAX_PATH_CHARS} characters`;
  return windows ? windowsProblem(path) : undefined;
}

/** Windows reads each of these as something other than the file that it seems to name. */
function windowsProblem(path: string): string | undefined {
  if (/^[\\/]{1,2}(?:\?\??|(?<=[\\/]{2})\.)[\\/]/.test(path)) return "it is a device path";
  if (/^[a-z]:(?![\\/])/i.test(path)) return "it is relative to a drive's current folder";
  for (const name of path.slice(win32.parse(path).root.length).split(/[\\/]/)) {
    if (name.includes(":")) return "it names an alternate data stream";
    if (DEVICE_NAME.test(name)) return `${name} is the name of a device`;
    if (/[. ]$/.test(name) && name !== "." && name !== "..") {
      return "Windows drops a dot or a space at the end of a name";
    }
  }
  return undefined;
}

/** Merely looking at a network share sends the user's credentials to its host. */
export function isForeignShare(absolutePath: string, roots: readonly string[]): boolean {
  const shareOf = (path: string): string => win32.parse(path).root.toLowerCase();
  const share = shareOf(absolutePath);
  return share.startsWith("\\\\") && !roots.some((root) => shareOf(root) === share);
}
