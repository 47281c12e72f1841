import { ToolError } from "@toolrail/core";

/**
 * A name, then perhaps `@{…}`, then any `~` and `^` steps. With no leading dash it is never an
 * option, and with no colon or stray brace it never names a file behind the sandbox's back.
 */
const REVISION = /^(?![-~^]|.*\.\.)[^\s\p{Cc}:~^{}\\*?[]+(?:(?<=@)\{[\w.-]+\})?(?:[~^]\d*)*$/u;
const MAX_REF_CHARS = 500;

interface Range {
  from: string;
  /** Three dots mean "since the two parted". */
  dots: ".." | "...";
  to: string;
}

/** `ref` as git should get it. The suffix makes git refuse the id of a blob or a tree. */
export function commitOf(ref: string): string {
  if (ref.length <= MAX_REF_CHARS && REVISION.test(ref)) return `${ref}^{commit}`;
  throw new ToolError({
    code: "INVALID_ARGUMENTS",
    message: `${JSON.stringify(ref.slice(0, MAX_REF_CHARS))} does not name one commit.`,
    suggestion:
      "Set `ref` to a branch, a tag or a commit, such as main or HEAD~2. A file goes in `path`.",
  });
}

/** The ends of `a..b` or `a...b`. As in git, one that is left out is HEAD. */
export function rangeOf(ref: string): Range | undefined {
  const [, from, dots, to] = /^(.*?)(\.\.\.?)(.*)$/s.exec(ref) ?? [];
  if (dots !== ".." && dots !== "...") return undefined;
  return { from: commitOf(from || "HEAD"), dots, to: commitOf(to || "HEAD") };
}

/** The commit that `ref` names, or both ends of its range. */
export function tipsOf(ref: string): string[] {
  const range = rangeOf(ref);
  return range ? [range.to, range.from] : [commitOf(ref)];
}
