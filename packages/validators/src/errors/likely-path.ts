import { sep } from "node:path";

const INVISIBLE = String.raw`[\s\p{Cc}\u200b\u200e\u200f\u202a-\u202e]`;
const PADDING = new RegExp(`(?<=^|/)${INVISIBLE}+|(?<!${INVISIBLE})${INVISIBLE}+(?=/|$)`, "gu");
const QUOTED = ['""', "''", "``", "“”", "‘’", "<>"]
  .map(([open, close]) => `${open}([^${open}${close}]*)${close}`)
  .join("|");
/** Around the whole path, or around one name in it. */
const QUOTES = new RegExp(`(?<=^|/)(?:${QUOTED})(?=/|$)`, "g");
const ESCAPE_LETTERS: Readonly<Record<string, string>> = {
  "\b": "b",
  "\f": "f",
  "\n": "n",
  "\r": "r",
  "\t": "t",
};

export const URL_SCHEME: RegExp = /^[a-z][a-z\d+.-]+:\/\//i;

/**
 * The path that was probably meant, where `path` still bears marks of the text that it was copied
 * from: quotes, white space, a URL's scheme or another system's separators. Otherwise `path`.
 */
export function likelyPath(path: string): string {
  const bare = unwrap(unwrap(withoutControls(path.replace(PADDING, ""))));
  const local = fromUrl(sep === "/" ? fromWindows(bare) : bare);
  return (
    local
      .replace(/^\$(?:HOME|\{HOME\})\//, "~/")
      .replaceAll("\u200b", "")
      // The place in a file, as compilers and search give it.
      .replace(/(\.[a-z]\w*):\d+(?::\d+)?:?$/i, "$1")
  );
}

function withoutControls(path: string): string {
  return (
    path
      // More text follows a whole name.
      .replace(/(\.\w+)\p{Cc}.*/su, "$1")
      // In JSON, the backslash of "src\test" has made a tab.
      .replace(/\p{Cc}/gu, (code) => (code in ESCAPE_LETTERS ? `/${ESCAPE_LETTERS[code]}` : ""))
  );
}

function unwrap(path: string): string {
  return (
    path
      .replace(QUOTES, (quoted) => quoted.slice(1, -1))
      // Half of a pair.
      .replace(/^["`](?=[^"`]*$)/, "")
      .replace(/^([^"'`]*\.\w+)["'`]$/, "$1")
      .replace(PADDING, "")
  );
}

function fromWindows(path: string): string {
  return (
    path
      .replace(/^[a-z]:[\\/]+/i, "")
      // Escapes that were left in: JSON's, then a shell's.
      .replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
      .replace(/(\.\w+)(?:\\r)?\\n$/, "$1")
      .replace(/\\([ ()[\]'&])/g, "$1")
      // The names of systemd's units do hold "\x2d".
      .replace(/\\+(?!x2[0d])/g, "/")
  );
}

function fromUrl(path: string): string {
  // Resolving a path leaves one slash of the three.
  const local = /^file:(?:\/\/(?:localhost(?=\/))?|(?=\/))(.*)/is.exec(path)?.[1];
  if (local === undefined) return URL_SCHEME.test(path) ? path.replace(/.*\//s, "") : path;
  try {
    return decodeURIComponent(local);
  } catch {
    return local;
  }
}
