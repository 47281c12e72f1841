import type { Pacer } from "@toolrail/core";
import { compileGlobs, type GlobProgram, type GlobState, parseGlob } from "@toolrail/validators";
import type { Entry } from "./entry.ts";

/** No path is longer. */
const MAX_RULE_CHARS = 4096;
/** Matching one name against one group cannot be paused, so a long file makes several. */
const GROUP_SIZE = 8192;

interface Rule {
  readonly program: GlobProgram;
  readonly isNegated: boolean;
  readonly onlyFolders: boolean;
}

/** Consecutive rules, which are tried at once. */
interface RuleGroup {
  readonly start: GlobState;
  readonly rules: readonly Omit<Rule, "program">[];
}

/** One `.gitignore` file, on top of those above it. */
export class IgnoreRules {
  private constructor(
    private readonly folder: string,
    readonly text: string,
    readonly parent: IgnoreRules | undefined,
    /** The last first, since the last rule that matches decides. */
    private readonly groups: readonly RuleGroup[],
  ) {}

  /** `folder` ends in a slash, and the paths that are asked about start with it. */
  static async parse(
    folder: string,
    text: string,
    parent: IgnoreRules | undefined,
    pacer: Pacer,
  ): Promise<IgnoreRules> {
    const groups: RuleGroup[] = [];
    let rules: Rule[] = [];
    let size = 0;
    for (const [line] of text.matchAll(/[^\n]+/g)) {
      if (pacer.due) await pacer.pause();
      const rule = parseRule(line.replace(/\r$/, ""));
      if (!rule) continue;
      rules.push(rule);
      size += rule.program.length;
      if (size < GROUP_SIZE) continue;
      groups.push(toGroup(rules));
      [rules, size] = [[], 0];
    }
    if (rules.length > 0) groups.push(toGroup(rules));
    return new IgnoreRules(folder, text, parent, groups.reverse());
  }

  /** For each of a folder's entries, true if it is ignored. */
  async findIgnored(
    folder: string,
    entries: readonly Entry[],
    pacer: Pacer,
  ): Promise<(boolean | undefined)[]> {
    const ignored = new Array<boolean | undefined>(entries.length);
    for (let file: IgnoreRules | undefined = this; file; file = file.parent) {
      const segments = folder.slice(file.folder.length).split(/(?<=\/)/);
      const groups: readonly RuleGroup[] = file.groups;
      for (const { start, rules } of groups) {
        let state = start;
        for (const segment of segments) {
          if (pacer.due) await pacer.pause();
          state = state.after(segment);
        }
        for (let index = 0; index < entries.length && !state.isDead; index++) {
          if (ignored[index] !== undefined) continue;
          if (pacer.due) await pacer.pause();
          const { path, type } = entries[index] as Entry;
          const { matches } = state.after(path.slice(folder.length));
          const last = matches.findLast((at) => type === "directory" || !rules[at]?.onlyFolders);
          if (last !== undefined) ignored[index] = !rules[last]?.isNegated;
        }
      }
    }
    return ignored;
  }
}

function parseRule(line: string): Rule | undefined {
  if (line.startsWith("#") || line.length > MAX_RULE_CHARS) return undefined;
  const isNegated = line.startsWith("!");
  const trimmed = line.slice(isNegated ? 1 : 0).replace(/(\\.)| +$/gs, "$1");
  const pattern = trimmed.replace(/\/$/, "");
  if (!pattern) return undefined;
  const anchored = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
  return {
    program: parseGlob(anchored, { git: true }),
    isNegated,
    onlyFolders: pattern !== trimmed,
  };
}

function toGroup(rules: readonly Rule[]): RuleGroup {
  return {
    start: compileGlobs(rules.map(({ program }) => program)),
    rules: rules.map(({ isNegated, onlyFolders }) => ({ isNegated, onlyFolders })),
  };
}
