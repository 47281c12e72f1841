import { wildmatchSource } from "./wildmatch.ts";

/** V8 stops optimising a regex whose source is very long. */
const MAX_RULES_PER_GROUP = 100;
/** No path is longer, and V8 refuses a regex that is much longer. */
const MAX_RULE_CHARS = 4096;

interface Rule {
  readonly negated: boolean;
  /** It is about a path from the folder of its `.gitignore`, not about a name at any depth. */
  readonly anchored: boolean;
  readonly source: string;
}

/** Consecutive rules that all ignore or all bring back, as one regex for names and one for paths. */
interface RuleGroup {
  readonly negated: boolean;
  readonly names: RegExp | undefined;
  readonly paths: RegExp | undefined;
}

/** One `.gitignore` file, on top of those above it. */
export class IgnoreRules {
  /** The last first, since the last rule that matches decides. */
  readonly #groups: RuleGroup[];

  /** `folder` ends in a slash, and the paths that are asked about start with it. */
  constructor(
    private readonly folder: string,
    readonly text: string,
    readonly parent: IgnoreRules | undefined,
  ) {
    this.#groups = groupRules(text.split(/\r?\n/).flatMap(parseRule)).reverse();
  }

  ignores(folder: string, name: string, isDirectory: boolean): boolean {
    const subject = isDirectory ? `${name}/` : name;
    for (const { negated, names, paths } of this.#groups) {
      if (names?.test(subject) || paths?.test(folder.slice(this.folder.length) + subject)) {
        return !negated;
      }
    }
    return this.parent?.ignores(folder, name, isDirectory) ?? false;
  }
}

function parseRule(line: string): Rule[] {
  if (line.startsWith("#") || line.length > MAX_RULE_CHARS) return [];
  const negated = line.startsWith("!");
  const trimmed = line.slice(negated ? 1 : 0).replace(/(\\.)| +$/gs, "$1");
  const pattern = trimmed.replace(/\/$/, "");
  if (!pattern) return [];
  const source = wildmatchSource(pattern.replace(/^\//, "")) + (pattern === trimmed ? "/?" : "/");
  return [{ negated, anchored: pattern.includes("/"), source }];
}

function groupRules(rules: readonly Rule[]): RuleGroup[] {
  const runs: Rule[][] = [];
  for (const rule of rules) {
    const run = runs.at(-1);
    if (run?.[0]?.negated === rule.negated && run.length < MAX_RULES_PER_GROUP) run.push(rule);
    else runs.push([rule]);
  }
  return runs.map((run) => ({
    negated: run.some((rule) => rule.negated),
    names: anyOf(run.filter((rule) => !rule.anchored)),
    paths: anyOf(run.filter((rule) => rule.anchored)),
  }));
}

function anyOf(rules: readonly Rule[]): RegExp | undefined {
  if (rules.length === 0) return undefined;
  return new RegExp(`^(?:${rules.map((rule) => rule.source).join("|")})$`, "u");
}
