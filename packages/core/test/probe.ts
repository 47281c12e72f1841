import * as z from "zod";
import { createToolkit, defineTool } from "../src/index.ts";

/** A function that calls a one-off tool, which by default gives its arguments back. */
export function probe(definition = {}, toolkitOptions = {}) {
  const tool = defineTool({
    name: "probe",
    description: "",
    input: z.object({}),
    execute: (args) => args,
    ...definition,
  });
  const run = createToolkit({ tools: [tool], ...toolkitOptions }).startRun();
  return (args, options) => run.call("probe", args, options);
}

export const AS_MODEL = { fromModel: true };
