import { resolve, sep } from "node:path";
import { Pacer, type ToolContext } from "@toolrail/core";
import type { PathValidator } from "@toolrail/validators";
import { compileFilter, type GlobFilter, oneOrSeveral, parseGlobs } from "./glob-filter.ts";
import { pathMatcher } from "./path-matcher.ts";
import {
  type Globs,
  type Guess,
  guessFor,
  repairGlobs,
  withinLimits,
  withoutSign,
} from "./repair-globs.ts";
import { asFolder, type WalkOptions, walk } from "./walk.ts";

/** Enough for ".ts,.js": first a list, and then extensions. */
const MAX_GUESSES_IN_A_ROW = 2;

interface FilterRequest {
  /** The folder as the caller named it. */
  readonly path: string;
  readonly include: Globs | undefined;
  readonly exclude?: Globs | undefined;
  readonly includeIgnored: boolean;
  /** How deep a walk with these globs goes. */
  depthFor(include: readonly string[]): number;
}

interface Interpretation {
  readonly glob: string;
  readonly guess?: {
    readonly kind: Guess["kind"];
    readonly interpretations: readonly Interpretation[];
  };
}

/**
 * How to walk `realFolder` for a caller's globs. The files there decide a glob with two
 * interpretations, such as "a,b" or ".ts": it stands as written if anything matches it so.
 */
export async function chooseFilter(
  paths: PathValidator,
  realFolder: string,
  request: FilterRequest,
  context: Pick<ToolContext, "signal" | "notice">,
): Promise<WalkOptions> {
  const { path, include = [], exclude = [], includeIgnored } = request;
  const folders = [realFolder, resolve(paths.baseDir, path)].map((each) =>
    each.replaceAll(sep, "/"),
  );
  const shownFolder = paths.display(realFolder);
  const read = (given: Globs, guessesLeft = MAX_GUESSES_IN_A_ROW): Interpretation[] =>
    repairGlobs(given, folders).map((glob) => {
      const guess = guessesLeft > 0 ? guessFor(glob, shownFolder) : undefined;
      // A denied name such as ".env" stays as written: a guess would reveal whether it exists.
      const isDeniedName =
        guess?.kind === "extension" &&
        !paths.policy.permits(asFolder(realFolder) + withoutSign(glob)[1], "folder");
      if (!guess || isDeniedName) return { glob };
      return {
        glob,
        guess: { kind: guess.kind, interpretations: read(guess.globs, guessesLeft - 1) },
      };
    });
  const [included, excluded] = [read(include), read(exclude)];

  const doubts = [...included, ...excluded].filter(({ guess }) => guess);
  const options = doubts.length > 0 && {
    depth: request.depthFor(included.flatMap(allGlobsOf)),
    includeIgnored,
    filter: compileFilter(
      [],
      excluded.filter(({ guess }) => !guess).map(({ glob }) => glob),
    ),
  };
  const found = options
    ? await findMatching(paths, realFolder, doubts, options, context.signal)
    : new Set<string>();

  const decide = (interpretation: Interpretation, isExcluded: boolean): string[] => {
    const { glob, guess } = interpretation;
    if (!guess || found.has(glob) || !allGlobsOf(interpretation).some((each) => found.has(each)))
      return [glob];
    if (guess.kind === "words") {
      // An include that matches nothing gets a notice later. A useless exclude would go unnoticed.
      if (isExcluded) throw oneOrSeveral(glob);
      return [glob];
    }
    const globs = guess.interpretations.flatMap((each) => decide(each, isExcluded));
    context.notice(
      `Nothing matches ${JSON.stringify(glob)}, so it was read as ${JSON.stringify(globs)}.`,
    );
    return globs;
  };
  const wanted = included.flatMap((interpretation) => decide(interpretation, false));
  const unwanted = excluded.flatMap((interpretation) => decide(interpretation, true));
  return {
    filter: compileFilter(wanted, unwanted),
    depth: request.depthFor(wanted),
    includeIgnored,
  };
}

function allGlobsOf({ glob, guess }: Interpretation): string[] {
  return [glob, ...(guess?.interpretations.flatMap(allGlobsOf) ?? [])];
}

/**
 * Those of the doubtful globs, and of the guesses at them, that something in the folder matches.
 */
async function findMatching(
  paths: PathValidator,
  realFolder: string,
  doubts: readonly Interpretation[],
  options: WalkOptions,
  signal: AbortSignal,
): Promise<Set<string>> {
  const pacer = new Pacer(signal);
  const globs = withinLimits(doubts.flatMap(allGlobsOf));
  await pacer.pause();
  const stateOf = pathMatcher(parseGlobs(globs));
  const filter: GlobFilter = {
    matches: (path) => stateOf(path).matches.length > 0,
    mayMatchBelow: (folder) =>
      !stateOf(`${folder}/`).isDead && (options.filter?.mayMatchBelow(folder) ?? true),
  };
  const prefixLength = asFolder(realFolder).length;
  const found = new Set<string>();
  for await (const batch of walk(paths, realFolder, { ...options, filter }, signal)) {
    for (const { path, type } of batch) {
      if (pacer.due) await pacer.pause();
      // An ignored ".cache" shows that this is a name. A denied one must show nothing.
      if (type === "denied" || (type === "ignored" && !paths.policy.permits(path))) continue;
      for (const at of stateOf(path.slice(prefixLength)).matches) found.add(globs[at] as string);
    }
    if (doubts.every(({ glob }) => found.has(glob))) break;
  }
  await pacer.pause();
  return found;
}
