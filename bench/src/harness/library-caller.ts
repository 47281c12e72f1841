// A process of its own for library calls, so that its peak memory is theirs alone.
import { createToolkit, type Run } from "@toolrail/core";
import { dataTools } from "@toolrail/data-tools";
import { fileTools } from "@toolrail/file-tools";
import { archiveTools } from "@toolrail/file-tools/archive";
import { gitTools } from "@toolrail/file-tools/git";

const options = { roots: [process.cwd()] };
const run: Run = createToolkit({
  tools: [
    ...fileTools(options),
    ...dataTools(options),
    ...archiveTools(options),
    ...gitTools(options),
  ],
}).startRun();

process.on("message", async ({ tool, args }: { tool: string; args: object }) => {
  const started = performance.now();
  const result = await run.call(tool, args);
  process.send?.({ timeMs: performance.now() - started, failure: result.ok ? "" : result.text });
});
