import { wildmatchSource } from "./wildmatch.ts";

/** `.gitignore` patterns that are tried together: plain ones by lookup, the rest as one regex. */
export class WildmatchSet {
  size = 0;
  readonly #plain = new Set<string>();
  readonly #sources: string[] = [];
  #regex: RegExp | undefined;

  add(pattern: string, onlyFolders: boolean): void {
    this.size++;
    if (/[*?[\\]/.test(pattern)) {
      this.#sources.push(wildmatchSource(pattern) + (onlyFolders ? "/" : "/?"));
      return;
    }
    this.#plain.add(`${pattern}/`);
    if (!onlyFolders) this.#plain.add(pattern);
  }

  /** A folder is named with a slash at the end. Ask only once all patterns are in. */
  matches(subject: string): boolean {
    if (this.#plain.size > 0 && this.#plain.has(subject)) return true;
    if (this.#sources.length === 0) return false;
    this.#regex ??= new RegExp(`^(?:${this.#sources.join("|")})$`, "u");
    return this.#regex.test(subject);
  }
}
