import type { Session } from "./session.ts";

const KEYS_PER_SCAN = 1000;

/** The Redis keys under one prefix. */
export class KeySpace {
  constructor(private readonly prefix: string) {}

  entry(key: string): string {
    return `${this.prefix}entry:${wellFormed(key)}`;
  }

  tag(tag: string): string {
    return `${this.prefix}tag:${wellFormed(tag)}`;
  }

  keyIn(entryKey: string): string {
    return entryKey.slice(this.entry("").length);
  }

  /** In batches, none of them empty. As SCAN does, it may give a key twice. */
  async *scan(session: Session, kind: "entry" | "tag"): AsyncGenerator<string[], void> {
    const pattern = `${this[kind]("").replace(/[\\*?[\]]/g, "\\$&")}*`;
    let cursor = "0";
    do {
      const command = session.client.scan(cursor, "MATCH", pattern, "COUNT", KEYS_PER_SCAN);
      const [next, keys] = await session.reply(command);
      if (keys.length > 0) yield keys;
      cursor = next;
    } while (cursor !== "0");
  }
}

/** UTF-8 turns every lone surrogate into the same character, which would merge different keys. */
function wellFormed(name: string): string {
  return name.replace(/[%\p{Surrogate}]/gu, (unit) => `%${unit.charCodeAt(0).toString(16)}`);
}
