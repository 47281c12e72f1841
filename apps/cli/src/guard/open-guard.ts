import { hash } from "node:crypto";
import { type MiddlewareSource, ToolError } from "@toolrail/core";
import { type GuardOptions, ToolExecutionGuard } from "@toolrail/guard";
import { createSandbox } from "@toolrail/validators";
import type { GuardFlags } from "./guard-flags.ts";
import { readRulesFile } from "./rules-file.ts";

type CommandGuard = MiddlewareSource & Pick<ToolExecutionGuard, "describe" | "close">;

export interface OpenGuard {
  readonly guard: CommandGuard;
  /** From the rules file: after how long without a call a connection's counts start afresh. */
  readonly idleSeconds: number | undefined;
  /** The `scope` flag, or else a name for these roots, this command line or this URL. */
  scopeFor(served: readonly string[]): string;
}

/** The guard of a command. Its state is in Redis or the state folder, so a restart resets nothing. */
export async function openGuard(
  { rules: file, redis, scope }: GuardFlags,
  { stateDir, foreignTools }: { stateDir?: string | undefined; foreignTools?: boolean },
): Promise<OpenGuard> {
  const { rules = [], idleSeconds } = file ? await readRulesFile(file) : {};
  if (
    foreignTools &&
    rules.some((rule) => "tag" in rule || "changes" in rule || rule.kind === "maxChanges")
  ) {
    throw new ToolError({
      code: "INVALID_CONFIG",
      message: `A rule in ${file} would never apply: another server's tools have no tags, and their changes to files cannot be seen.`,
      suggestion: 'Name its tools with "tool" instead.',
    });
  }
  // A connection's run ends with the process, and an approval has to outlast that.
  const lasting = rules.map((rule) =>
    rule.kind === "approval" ? { ...rule, per: rule.per ?? "scope" } : rule,
  );
  const guard = storedGuard({ rules: lasting, foreignTools }, redis, stateDir);
  const outlastsRun = rules.some(
    (rule) => rule.kind === "approval" || ("per" in rule && rule.per === "scope"),
  );
  const defaultScope = foreignTools ? serverScope : rootsScope;
  return {
    guard:
      redis || outlastsRun
        ? guard
        : forNamedRuns(guard, new ToolExecutionGuard({ rules, foreignTools })),
    idleSeconds: idleSeconds ?? undefined,
    scopeFor: (served) => scope ?? defaultScope(served),
  };
}

export function storedGuard(
  options: GuardOptions,
  redis: string | undefined,
  stateDir: string | undefined,
): ToolExecutionGuard {
  const store = redis ? { redis } : { stateDir: createSandbox({ roots: [], stateDir }).stateDir };
  return new ToolExecutionGuard({ ...options, ...store });
}

/**
 * No process ever takes up a run that has no name. If the rules keep nothing beyond a run, storing
 * its counts and results would only cost each call a write, and each named call a flush.
 */
function forNamedRuns(stored: ToolExecutionGuard, inMemory: ToolExecutionGuard): CommandGuard {
  return {
    describe: () => stored.describe(),
    close: () => stored.close(),
    middleware(toolkit) {
      const [named, unnamed] = [stored.middleware(toolkit), inMemory.middleware(toolkit)];
      return (call, next) => (call.state.run?.isNamed ? named : unnamed)(call, next);
    },
  };
}

function rootsScope(roots: readonly string[]): string {
  return roots.toSorted().join(", ");
}

/** A hash, since a command line or a URL may hold a secret. */
function serverScope(words: readonly string[]): string {
  return `server-${hash("sha256", JSON.stringify(words)).slice(0, 12)}`;
}
