// A process of its own for searches, so that its first is a true first and its memory is theirs.
import { createToolkit } from "@toolrail/core";
import { fileTools } from "@toolrail/file-tools";

const toolkit = createToolkit({ tools: fileTools({ roots: [process.cwd()] }) });
const run = toolkit.startRun({ maxOutputChars: Number.POSITIVE_INFINITY });

process.on("message", async (args) => {
  const started = performance.now();
  const { text } = await run.call("search_files", args);
  process.send({ timeMs: performance.now() - started, text });
});
process.send("ready");
