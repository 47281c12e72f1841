const MAX_ENTRIES = 10_000;

/** Holds what was set most recently. No framework says when a run is over, so the oldest must go. */
export class RecentMap<Key, Value> extends Map<Key, Value> {
  override set(key: Key, value: Value): this {
    this.delete(key);
    if (this.size >= MAX_ENTRIES) this.delete(this.keys().next().value as Key);
    return super.set(key, value);
  }
}
