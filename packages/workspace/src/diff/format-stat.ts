import { quotePath } from "@toolrail/codecs/diff";
import type { FileStat } from "./git-diff.ts";

const MAX_BAR = 40;

/** As `git diff --stat` gives it. */
export function formatStat(files: readonly FileStat[]): string {
  if (files.length === 0) return "";
  const rows = files.map(({ path, from, added, removed }) => {
    const name = from ? `${quotePath(from)} => ${quotePath(path)}` : quotePath(path);
    return { name, added, removed, count: added + removed };
  });
  const width = rows.reduce((most, { name }) => Math.max(most, name.length), 0);
  const largest = rows.reduce((most, { count }) => Math.max(most, count), 0);
  const bar = (mark: string, count: number): string =>
    mark.repeat(Math.ceil(count * Math.min(1, MAX_BAR / largest)));
  const lines = rows.map(({ name, added, removed, count }) =>
    ` ${name.padEnd(width)} | ${String(count).padStart(String(largest).length)} ${bar("+", added)}${bar("-", removed)}`.trimEnd(),
  );
  const { added, removed } = totalOf(files);
  const total = `${counted(files.length, "file")} changed, ${counted(added, "insertion")}(+), ${counted(removed, "deletion")}(-)`;
  return `${lines.join("\n")}\n ${total}\n`;
}

export function totalOf(files: readonly FileStat[]): { added: number; removed: number } {
  return {
    added: files.reduce((sum, { added }) => sum + added, 0),
    removed: files.reduce((sum, { removed }) => sum + removed, 0),
  };
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
