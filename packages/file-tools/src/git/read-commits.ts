import { type ChangedFile, statusOf } from "./changed-file.ts";
import { commitOf, rangeOf } from "./revisions.ts";
import { type Git, INERT_DIFF } from "./run-git.ts";

export interface Commit {
  hash: string;
  author: string;
  email: string;
  /** When it was written, in UTC, as ISO 8601. */
  date: string;
  message: string;
  /** Those under the path that was asked for. A merge lists none. */
  files: ChangedFile[];
}

/** With git's own names, which the sandbox has not seen yet. */
interface LoggedCommit extends Omit<Commit, "files"> {
  changes: { name: string; status: ChangedFile["status"] }[];
}

/** An empty field opens each commit; a status and a name follow its head for each file. */
const FORMAT = "--format=%x00%H%x00%an%x00%ae%x00%at%x00%B";
const HEAD_FIELDS = 6;

/** Each of these overrides a setting that would run a program or alter the output. */
const PLAIN_LOG = [
  ...INERT_DIFF,
  ...["--no-show-signature", "--no-notes", "--no-mailmap", "--no-decorate", "--no-color"],
  ...["--no-follow", "--no-renames", "--no-relative", "--root", "-O/dev/null", "--encoding=UTF-8"],
];

/** Newest first. */
export async function* readCommits(
  git: Git,
  ref: string,
  pathspec: readonly string[],
): AsyncGenerator<LoggedCommit, void> {
  const range = rangeOf(ref);
  const revisions = range ? range.from + range.dots + range.to : commitOf(ref);
  const args = ["log", "-z", "--name-status", FORMAT, ...PLAIN_LOG, revisions, ...pathspec];

  let record: string[] = [];
  for await (const fields of git.fields(args)) {
    for (const field of fields) {
      if (field === "" && record.length >= HEAD_FIELDS) {
        yield toCommit(record);
        record = [];
      }
      record.push(field);
    }
  }
  if (record.length > 0) yield toCommit(record);
}

function toCommit(record: string[]): LoggedCommit {
  const [, hash = "", author = "", email = "", seconds, message = ""] = record;
  const changes: LoggedCommit["changes"] = [];
  for (let at = HEAD_FIELDS; at < record.length; at += 2) {
    changes.push({
      name: record[at + 1] as string,
      status: statusOf((record[at] as string).trim()),
    });
  }
  // Git accepts dates that lie beyond any calendar.
  const date = new Date(Number(seconds) * 1000).toJSON() ?? "";
  return { hash, author, email, date, message: message.trimEnd(), changes };
}
