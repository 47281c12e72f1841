import { existsSync, lstatSync, type Stats } from "node:fs";
import { dirname } from "node:path";
import {
  FileNotFoundError,
  FileToolError,
  OpenFile,
  type PathValidator,
  requireRegularFile,
  withFileErrors,
} from "@toolrail/validators";

const SIDE_FILES = ["-journal", "-wal", "-shm"];
const JOURNAL_MAGIC = "d9d505f920a163d7";

export interface DatabaseFile {
  realPath: string;
  shownPath: string;
}

/**
 * Checks a database, and the files that SQLite keeps beside it, against the sandbox. The database
 * is never opened here: closing it would drop the locks of any connection that our host has to it.
 */
export function findDatabase(
  paths: PathValidator,
  path: string,
  access: "read" | "write",
): DatabaseFile {
  const realPath = paths.validate(path, { access });
  const file = { realPath, shownPath: paths.display(realPath) };
  // better-sqlite3 trims the name, and would open another file than the one that was checked.
  if (realPath !== realPath.trim()) {
    throw new FileToolError({
      code: "INVALID_PATH",
      message: `The name of a database cannot end in white space, as "${file.shownPath}" does.`,
      suggestion: "Remove the space from the name.",
      path: file.shownPath,
    });
  }
  if (!regularFile(file, "")) {
    if (access === "read") throw new FileNotFoundError(file.shownPath);
    if (!existsSync(dirname(realPath)))
      throw new FileNotFoundError(paths.display(dirname(realPath)));
  }
  const [journal] = SIDE_FILES.map((suffix) => regularFile(file, suffix));
  if (journal) checkJournal(file);
  return file;
}

export function hasSideFiles({ realPath }: DatabaseFile): boolean {
  return SIDE_FILES.some((suffix) => existsSync(realPath + suffix));
}

function regularFile({ realPath, shownPath }: DatabaseFile, suffix: string): Stats | undefined {
  const path = shownPath + suffix;
  const stats = withFileErrors(path, () => lstatSync(realPath + suffix, { throwIfNoEntry: false }));
  if (stats) requireRegularFile(stats, path);
  return stats;
}

/** A journal that ends in the magic number names a "super-journal", which a rollback deletes. */
function checkJournal({ realPath, shownPath }: DatabaseFile): void {
  const path = `${shownPath}-journal`;
  let journal: OpenFile | undefined;
  try {
    journal = new OpenFile(`${realPath}-journal`, path);
    const ending = journal.read(Math.max(0, journal.stats.size - 8), 8);
    if (ending.toString("hex") !== JOURNAL_MAGIC) return;
  } catch (error) {
    // Its transaction has just ended.
    if (error instanceof FileNotFoundError) return;
    throw error;
  } finally {
    journal?.close();
  }
  throw new FileToolError({
    code: "DATABASE_BUSY",
    message: `${path} belongs to an unfinished transaction that reaches other files.`,
    suggestion: "Try again. If it stays, open the database with the program that wrote it.",
    path,
  });
}
