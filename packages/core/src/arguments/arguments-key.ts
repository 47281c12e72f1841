import { isDeepStrictEqual } from "node:util";
import { valueKey } from "../result/value-key.ts";
import { isRecord } from "../schema/input-schema.ts";
import type { AnyTool } from "../tool/tool.ts";
import { Expected } from "./expected.ts";
import { parseJsonText } from "./read-as.ts";

/**
 * A short string that is the same when a call is sent again, and differs for other arguments.
 * Defaults are left out, since one such as `randomUUID` would make every retry a new call.
 */
export function argumentsKey(
  tool: AnyTool,
  parsed: Record<string, unknown>,
  given: unknown,
): string | undefined {
  const sent = typeof given === "string" ? parseJsonText(given) : given;
  const expected = Expected.argumentsOf(tool);
  const chosen = Object.entries(parsed).filter(([name, value]) => {
    const standard = expected.field(name).default;
    if (standard === undefined) return value !== undefined;
    return isRecord(sent) && sent[name] !== undefined && !isDeepStrictEqual(value, standard);
  });
  // A schema may turn plain data into instances, which cannot be compared.
  return valueKey(Object.fromEntries(chosen)) ?? valueKey([sent]);
}
