import { collectBytes, Pacer, ToolError } from "@toolrail/core";

const MAX_STDERR_CHARS = 4000;
const MAX_ANSWER_BYTES = 8192;
const NO_SUCH_REVISION =
  /bad revision|not a valid object name|invalid object name|unknown revision|only has \d+ entries|no upstream|no such branch|invalid revision range|invalid symmetric difference/i;

/** Of git's own variables, only those that say where it and the user's settings are get through. */
const KEPT_VARIABLES = /^GIT_(?:EXEC_PATH|CONFIG_(?:GLOBAL|SYSTEM|NOSYSTEM))$/;

const ENVIRONMENT = {
  LC_ALL: "C",
  GIT_LITERAL_PATHSPECS: "1",
  GIT_OPTIONAL_LOCKS: "0",
  // A partial clone fetches what it lacks, by way of programs that its config names. The empty
  // list of protocols stops that in versions that do not know the first variable.
  GIT_NO_LAZY_FETCH: "1",
  GIT_ALLOW_PROTOCOL: "",
  TOOLRAIL_NOTHING: "",
};

const SETTINGS = [
  "core.fsmonitor=",
  "core.hooksPath=/dev/null",
  "core.quotePath=false",
  "diff.suppressBlankEmpty=false",
].flatMap((setting) => ["-c", setting]);

/** Keeps a comparison from running diff drivers, and from running git inside submodules. */
export const INERT_DIFF = [
  "--no-ext-diff",
  "--no-textconv",
  "--ignore-submodules=dirty",
  "--submodule=short",
];

/** An option that empties a setting. Unlike `-c`, it copes with a "=" in the key. */
export function emptySetting(key: string): string {
  return `--config-env=${key}=TOOLRAIL_NOTHING`;
}

/** Runs git in one repository, for as long as one call lasts. */
export class Git {
  constructor(
    /** The real path of the working tree. */
    private readonly top: string,
    private readonly gitDir: string,
    readonly signal: AbortSignal,
  ) {}

  /** What git prints. Leaving the loop early stops git. */
  async *run(args: readonly string[]): AsyncGenerator<Buffer, void> {
    const { top, gitDir, signal } = this;
    signal.throwIfAborted();
    // Both places are spelled out, so that neither a search nor core.worktree can pick others.
    const place = ["-C", top, `--git-dir=${gitDir}`, `--work-tree=${top}`];
    const git = process
      .getBuiltinModule("node:child_process")
      .spawn("git", ["--no-pager", ...place, ...SETTINGS, ...args], {
        env: environment(),
        stdio: ["ignore", "pipe", "pipe"],
        windowsHide: true,
        signal,
      });
    let stderr = "";
    git.stderr.setEncoding("utf8").on("data", (text: string) => {
      stderr = (stderr + text).slice(-MAX_STDERR_CHARS);
    });
    const outcome = new Promise<Error | number | null>((resolve) => {
      git.on("error", resolve).on("close", resolve);
    });
    try {
      const pacer = new Pacer(signal);
      for await (const chunk of git.stdout) {
        yield chunk;
        if (pacer.due) await pacer.pause();
      }
      const status = await outcome;
      signal.throwIfAborted();
      if (status !== 0) throw failure(status, stderr);
    } finally {
      git.kill();
    }
  }

  /** What git prints, where that is a line or two. */
  async ask(...args: string[]): Promise<string> {
    const tooLarge = (): ToolError => failure(null, "its answer is too long");
    const answer = await collectBytes(this.run(args), { maxBytes: MAX_ANSWER_BYTES, tooLarge });
    return answer.toString().trimEnd();
  }

  /** The fields of what git prints, a batch at a time. */
  async *fields(args: readonly string[], separator = "\0"): AsyncGenerator<string[], void> {
    let unfinished: Buffer[] = [];
    for await (const chunk of this.run(args)) {
      const end = chunk.lastIndexOf(separator);
      if (end >= 0) {
        const whole = Buffer.concat([...unfinished, chunk.subarray(0, end)]);
        yield whole.toString().split(separator);
        unfinished = [];
      }
      unfinished.push(chunk.subarray(end + 1));
    }
  }
}

function environment(): NodeJS.ProcessEnv {
  const kept: NodeJS.ProcessEnv = {};
  for (const name of Object.keys(process.env)) {
    if (!/^GIT_/i.test(name) || KEPT_VARIABLES.test(name)) kept[name] = process.env[name];
  }
  return Object.assign(kept, ENVIRONMENT);
}

function failure(status: Error | number | null, stderr: string): ToolError {
  if (status instanceof Error) {
    return new ToolError({
      code: "MISSING_DEPENDENCY",
      message: `The git program could not be started: ${status.message}.`,
      suggestion: "Install git 2.31 or newer, and put it on PATH.",
      cause: status,
    });
  }
  const reason = /^fatal: (.*)/m.exec(stderr)?.[1] ?? stderr.trim().split("\n")[0];
  if (NO_SUCH_REVISION.test(stderr)) {
    return new ToolError({
      code: "UNKNOWN_REF",
      message: `This repository has no such commit: ${reason?.replaceAll("^{commit}", "")}`,
      suggestion:
        "Set `ref` to a branch, a tag or a commit that the log lists. A new repository has none yet.",
    });
  }
  return new ToolError({
    code: "GIT_FAILED",
    message: `git failed: ${reason || "it gave no reason"}`,
    suggestion:
      "Check the repository with git itself (2.31 or newer). What a partial clone lacks is never fetched.",
  });
}
