const ESCAPE_LETTERS = 'abtnvfr"\\';
const ESCAPED = '\x07\b\t\n\v\f\r"\\';

/** A path as git writes it in a patch with `core.quotePath` off: in C quotes only if it must be. */
export function quotePath(path: string): string {
  const escaped = path.replace(/[^ -~\u0080-\uffff]|["\\]/g, (character) => {
    const octal = character.charCodeAt(0).toString(8).padStart(3, "0");
    return `\\${ESCAPE_LETTERS[ESCAPED.indexOf(character)] ?? octal}`;
  });
  return escaped === path ? path : `"${escaped}"`;
}

/** Undoes git's quoting, in which an octal escape stands for one byte of UTF-8. */
export function unquotePath(written: string): string {
  if (!/^".*"$/s.test(written)) return written;
  return written.slice(1, -1).replace(/(?:\\[0-7]{3})+|\\(.)/gs, (octets, letter?: string) => {
    if (letter) return ESCAPED[ESCAPE_LETTERS.indexOf(letter)] ?? letter;
    const bytes = octets.slice(1).split("\\");
    return Buffer.from(bytes.map((octal) => Number.parseInt(octal, 8))).toString();
  });
}
