/** The Redis keys under one prefix. */
export class KeySpace {
  /** Holds the server's id where `INFO` cannot be asked. Any of these keys leads to the same node. */
  readonly server: string;
  readonly #prefix: string;

  constructor(prefix: string, isCluster: boolean) {
    // An entry and its tags are checked in one step, so a hash tag keeps them in one slot.
    this.#prefix = isCluster ? `${prefix}{cache:${prefix}}` : prefix;
    this.server = `${this.#prefix}server`;
  }

  entry(key: string): string {
    return `${this.#prefix}entry:${wellFormed(key)}`;
  }

  tag(tag: string): string {
    return `${this.#prefix}tag:${wellFormed(tag)}`;
  }

  keyIn(entryKey: string): string {
    return entryKey.slice(this.entry("").length);
  }
}

/** UTF-8 turns every lone surrogate into the same character, which would merge different keys. */
function wellFormed(name: string): string {
  return name.replace(/[%\p{Surrogate}]/gu, (unit) => `%${unit.charCodeAt(0).toString(16)}`);
}
