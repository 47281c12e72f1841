import { createToolkit, defineTool } from "@toolrail/core";
import * as z from "zod";
import { recordCalls } from "../src/record/index.ts";

// Records fifty large calls, and is killed in the middle of one more.
const [path, name] = process.argv.slice(2);
const tool = defineTool({
  name: "write",
  description: "",
  input: z.object({ name: z.string(), index: z.number() }),
  execute: ({ index }) => (index < 50 ? name.repeat(40_000) : process.kill(process.pid, "SIGKILL")),
});
const run = createToolkit({ tools: [tool], middleware: [recordCalls(path)] }).startRun();
for (let index = 0; ; index++) await run.call("write", { name, index });
