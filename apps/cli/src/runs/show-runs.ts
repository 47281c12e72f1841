import type { RevertResult, RunDetails, RunList, RunSummary } from "@toolrail/workspace";
import { printable } from "./show-diff.ts";

export function showList({ runs, truncated }: RunList): string {
  const rows = runs.map(cellsOf);
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const lines = rows.map((row) =>
    row
      .map((cell, at) => cell.padEnd(widthOf(at)))
      .join("  ")
      .trimEnd(),
  );
  if (truncated) lines.push("There are more. Raise --limit.");
  return printableLines(lines) || "No agent's run has changed this project.";
}

export function showDetails(details: RunDetails): string {
  const steps = [
    ...details.changes.map(({ change, time, tool, files }) => ({
      time,
      lines: [
        `${change}  ${shortTime(time)}  ${tool}`,
        ...files.map(
          ({ path, action, undone }) => `  ${path} ${action}${undone ? " (undone)" : ""}`,
        ),
      ],
    })),
    ...details.irreversible.map(({ time, tool }) => ({
      time,
      lines: [`${"-".padEnd(17)}  ${shortTime(time)}  ${tool} (cannot be taken back)`],
    })),
  ].sort((left, right) => Date.parse(left.time) - Date.parse(right.time));
  return printableLines([cellsOf(details).join("  "), "", ...steps.flatMap(({ lines }) => lines)]);
}

export function showRevert({ run, files, conflicts }: RevertResult, isDryRun = false): string {
  const title = isDryRun ? `Reverting the run ${run} would leave:` : `Reverted the run ${run}.`;
  const lines = [
    files.length > 0 ? title : `No file of the run ${run} is left to revert.`,
    ...files.map(({ path, action }) => `  ${action} ${path}`),
    ...conflicts.map((text) => `Forced, although ${text}.`),
    ...(isDryRun || files.length === 0 ? [] : ["file.undo puts it back."]),
  ];
  return printableLines(lines);
}

export function cannotTakeBack(calls: RevertResult["irreversible"]): string {
  const counts = new Map<string, number>();
  for (const { tool } of calls) counts.set(tool, (counts.get(tool) ?? 0) + 1);
  const tools = Array.from(
    counts,
    ([tool, count]) => `${count} ${count === 1 ? "call" : "calls"} of ${tool}`,
  );
  return tools.length > 0
    ? `Cannot take back ${tools.join(", ")}, which went around the workspace.`
    : "";
}

function cellsOf({ id, endedAt, client, files, added, removed, reverted }: RunSummary): string[] {
  const effect = `${files} ${files === 1 ? "file" : "files"}, +${added} -${removed}`;
  return [id, shortTime(endedAt), client ?? "-", reverted ? "reverted" : effect];
}

function shortTime(time: string): string {
  return `${time.slice(0, 19)}Z`;
}

/** A line break in an id or a file's name must not pass for a line of the report. */
function printableLines(lines: readonly string[]): string {
  return lines.map((line) => printable(line).replaceAll("\n", "\\n")).join("\n");
}
