import { type ChangedFile, statusOf } from "./changed-file.ts";
import type { Subject } from "./find-repository.ts";
import { commitOf, rangeOf } from "./revisions.ts";
import { INERT_DIFF, nulFields, runGit } from "./run-git.ts";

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

/** An empty field opens each commit; a status and a name follow its head for each file. */
const FORMAT = "--format=%x00%H%x00%an%x00%ae%x00%at%x00%B";
const HEAD_FIELDS = 6;

/** Each of these overrides a setting that would run a program or alter the output. */
const PLAIN_LOG = [
  ...INERT_DIFF,
  ...["--no-show-signature", "--no-notes", "--no-mailmap", "--no-decorate", "--no-color"],
  ...["--no-follow", "--no-renames", "--no-relative", "--root", "-O/dev/null", "--encoding=UTF-8"],
];

/** Newest first. A commit that touches only hidden files is hidden too, message and all. */
export async function* readCommits(
  subject: Subject,
  ref: string,
  signal: AbortSignal,
): AsyncGenerator<Commit, void> {
  const range = rangeOf(ref);
  const revisions = range ? range.from + range.dots + range.to : commitOf(ref);
  const args = ["log", "-z", "--name-status", FORMAT, ...PLAIN_LOG, revisions, ...subject.pathspec];

  let record: string[] = [];
  for await (const fields of nulFields(runGit(subject.repository, args, signal))) {
    for (const field of fields) {
      if (field === "" && record.length >= HEAD_FIELDS) {
        const commit = toCommit(record, subject);
        if (commit) yield commit;
        record = [];
      }
      record.push(field);
    }
  }
  const last = record.length > 0 && toCommit(record, subject);
  if (last) yield last;
}

function toCommit(record: string[], subject: Subject): Commit | undefined {
  const [, hash = "", author = "", email = "", seconds, message = ""] = record;
  const files: ChangedFile[] = [];
  for (let at = HEAD_FIELDS; at < record.length; at += 2) {
    const path = subject.reveal(record[at + 1] as string);
    if (path !== undefined) files.push({ path, status: statusOf((record[at] as string).trim()) });
  }
  if (files.length === 0 && record.length > HEAD_FIELDS) return undefined;
  // Git accepts dates that lie beyond any calendar.
  const date = new Date(Number(seconds) * 1000).toJSON() ?? "";
  return { hash, author, email, date, message: message.trimEnd(), files };
}
