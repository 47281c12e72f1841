import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createToolkit } from "@toolrail/core";
import { fileTools } from "@toolrail/file-tools";
import { createWorkspace } from "@toolrail/workspace";
import { showAgent } from "./agent.ts";
import { showChanges, showReading, showRefusals } from "./files.ts";
import { showPipes } from "./pipes.ts";
import { showRevert } from "./revert.ts";

const scratch: string = mkdtempSync(join(tmpdir(), "toolrail-demo-"));
const folder: string = join(scratch, "campaign");
mkdirSync(folder);
// The tour's backups stay out of your own history.
process.env.TOOLRAIL_STATE_DIR = join(scratch, "state");

try {
  console.log(`Toolrail's tour. Everything below really runs, in ${folder}.`);
  const workspace = createWorkspace({ roots: [folder] });
  const run = createToolkit({ tools: fileTools(workspace) }).startRun();
  await showReading(run, folder);
  await showRefusals(run, folder);
  await showChanges(run);
  showPipes(folder);
  await showAgent(workspace);
  await showRevert(workspace, folder);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
