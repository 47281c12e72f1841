import { readFile } from "node:fs/promises";
import { parseJson } from "@toolrail/codecs/json";
import { ToolError } from "@toolrail/core";
import { dataRuleSchema } from "@toolrail/guard";
import * as z from "zod";

const DEFAULT_IDLE_SECONDS = 600;

const rulesFile = z.strictObject({
  rules: z.array(dataRuleSchema),
  idleSeconds: z.number().positive().nullable().default(DEFAULT_IDLE_SECONDS),
});

/** Reads `{ rules, idleSeconds }`, or a bare list of rules. */
export async function readRulesFile(path: string): Promise<z.output<typeof rulesFile>> {
  try {
    const content = parseJson(await readFile(path), { allowNan: false });
    return rulesFile.parse(Array.isArray(content) ? { rules: content } : content);
  } catch (cause) {
    const problem =
      cause instanceof z.ZodError ? z.prettifyError(cause) : ToolError.from(cause).message;
    throw new ToolError({
      code: "INVALID_CONFIG",
      message: `The rules in ${path} cannot be used. ${problem}`,
      suggestion:
        'Write it like { "rules": [{ "kind": "maxCalls", "tool": "write_file", "max": 20 }] }.',
      cause,
    });
  }
}
