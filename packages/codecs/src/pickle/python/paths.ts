import { posix, win32 } from "node:path";

/** Twice the longest path that Windows allows. */
const MAX_PATH_CHARS = 65_536;

/** What `str(Path(*segments))` gives. Unlike `path.join`, it keeps "..", which a link can bend. */
export function pathText(segments: readonly unknown[], isWindows: boolean): string | undefined {
  const { sep, parse } = isWindows ? win32 : posix;
  let root = "";
  let names: string[] = [];
  let length = 0;
  for (const segment of segments) {
    if (typeof segment !== "string") return undefined;
    length += segment.length + 1;
    if (length > MAX_PATH_CHARS) return undefined;
    const text = segment.replaceAll("/", sep);
    // POSIX gives exactly two leading slashes a meaning of their own.
    const ownRoot = /^\/\/(?!\/)/.test(text) ? "//" : parse(text).root;
    if (ownRoot !== "") {
      root =
        ownRoot === "\\" ? root.replace(/\\?$/, "\\") : ownRoot.replace(/^\\\\.*[^\\]$/, "$&\\");
      names = [];
    }
    for (const name of text.slice(ownRoot.length).split(sep)) {
      if (name !== "" && name !== ".") names.push(name);
    }
  }
  return root + names.join(sep) || ".";
}
