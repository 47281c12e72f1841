import { WildmatchSet } from "./wildmatch-set.ts";

/** No path is longer, and V8 refuses a regex that is much longer. */
const MAX_RULE_CHARS = 4096;
/** V8 stops optimising a regex whose source is very long. */
const MAX_RULES_PER_GROUP = 100;

/** Consecutive rules that all ignore or all bring back, which can be tried at once. */
interface RuleGroup {
  readonly negated: boolean;
  /** Rules about a name at any depth. */
  readonly names: WildmatchSet;
  /** Rules about a path from the folder of their `.gitignore`. */
  readonly paths: WildmatchSet;
}

/** One `.gitignore` file, on top of those above it. */
export class IgnoreRules {
  /** The last first, since the last rule that matches decides. */
  readonly #groups: RuleGroup[] = [];

  /** `folder` ends in a slash, and the paths that are asked about start with it. */
  constructor(
    private readonly folder: string,
    readonly text: string,
    readonly parent: IgnoreRules | undefined,
  ) {
    for (const line of text.split(/\r?\n/)) {
      if (!line.startsWith("#") && line.length <= MAX_RULE_CHARS) this.#add(line);
    }
    this.#groups.reverse();
  }

  ignores(folder: string, name: string, isDirectory: boolean): boolean {
    const subject = isDirectory ? `${name}/` : name;
    for (const { negated, names, paths } of this.#groups) {
      if (names.matches(subject)) return !negated;
      if (paths.size > 0 && paths.matches(folder.slice(this.folder.length) + subject))
        return !negated;
    }
    return this.parent?.ignores(folder, name, isDirectory) ?? false;
  }

  #add(line: string): void {
    const negated = line.startsWith("!");
    const trimmed = line.slice(negated ? 1 : 0).replace(/(\\.)| +$/gs, "$1");
    const pattern = trimmed.replace(/\/$/, "");
    if (!pattern) return;
    let group = this.#groups.at(-1);
    if (group?.negated !== negated || group.names.size + group.paths.size === MAX_RULES_PER_GROUP) {
      group = { negated, names: new WildmatchSet(), paths: new WildmatchSet() };
      this.#groups.push(group);
    }
    const set = pattern.includes("/") ? group.paths : group.names;
    set.add(pattern.replace(/^\//, ""), pattern !== trimmed);
  }
}
