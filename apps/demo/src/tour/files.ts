import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Run } from "@toolrail/core";
import { heading, show, showCall } from "./narrate.ts";

export async function showReading(run: Run, folder: string): Promise<void> {
  heading("Write, read and search, in any encoding");
  await showCall(run, "write_file", { path: "notes/plan.md", content: "Meet at the café.\n" });
  writeFileSync(join(folder, "menu.txt"), "\uFEFFThe café serves crêpes.\r\n", "utf16le");
  await showCall(run, "read_file", { path: "menu.txt" });
  await showCall(run, "search_files", { pattern: "café" });
}

export async function showRefusals(run: Run, folder: string): Promise<void> {
  heading("The sandbox refuses, and says why");
  writeFileSync(join(folder, ".env"), "API_KEY=example\n");
  symlinkSync(join(folder, ".."), join(folder, "shortcut"), "junction");
  await showCall(run, "read_file", { path: "../elsewhere.txt" }, "PATH_OUTSIDE_ROOTS");
  await showCall(run, "write_file", { path: "shortcut/x.txt", content: "" }, "PATH_OUTSIDE_ROOTS");
  await showCall(run, "read_file", { path: ".env" }, "PATH_DENIED");
}

export async function showChanges(run: Run): Promise<void> {
  heading("Parallel edits all land, and a change can be undone");
  const path = "party.txt";
  const party = ["bard", "cleric", "druid", "monk", "rogue"];
  await run.call("write_file", { path, content: party.map((who) => `${who}: asleep\n`).join("") });
  const results = await Promise.all(
    party.map((who) =>
      run.call("edit_file", {
        path,
        edits: [{ oldText: `${who}: asleep`, newText: `${who}: awake` }],
      }),
    ),
  );
  show(
    `> ${party.length} edit_file calls at once`,
    `${results.filter(({ ok }) => ok).length} succeeded`,
  );
  await showCall(run, "delete_file", { path });
  await showCall(run, "undo", {});
  await showCall(run, "read_file", { path });
}
