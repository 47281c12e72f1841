import type { Cell, Parameter, Parameters } from "../protocol/messages.ts";
import { invalidArguments } from "../protocol/worker-error.ts";
import type { SqlStatement } from "./split-statements.ts";

export interface Statement {
  /** Its first word, in capitals. */
  keyword: string;
  sql: string;
  /** The values of its bare question marks, and those of its other parameters by name. */
  values: [anonymous: Cell[], named: Record<string, Cell>];
}

/** Gives each statement its values. A list is used up in order, across all the statements. */
export function bindParameters(statements: SqlStatement[], given: Parameters = []): Statement[] {
  let used = 0;

  function lookUp(parameter: string): Cell {
    const name = parameter.slice(1);
    let value: Parameter | undefined;
    if (!Array.isArray(given)) {
      const key = [name, parameter].find((key) => Object.hasOwn(given, key));
      value = key === undefined ? undefined : given[key];
    } else if (/^\d*$/.test(name)) {
      const position = name === "" ? used + 1 : Number(name);
      used = Math.max(used, position);
      value = given[position - 1];
    }
    if (value !== undefined) return toCell(value);
    throw invalidArguments(
      `\`params\` has no value for ${parameter === "?" ? "every ?" : parameter}.`,
      "Give a list for ? and ?1, or an object for :name.",
    );
  }

  const bound = statements.map(({ sql, head, parameters }): Statement => {
    const anonymous: Cell[] = Array(skippedNumbers(parameters)).fill(null);
    const named: [string, Cell][] = [];
    for (const parameter of parameters) {
      if (parameter === "?") anonymous.push(lookUp(parameter));
      else named.push([parameter.slice(1), lookUp(parameter)]);
    }
    const keyword = head.slice(0, head.indexOf(" "));
    return { keyword, sql, values: [anonymous, Object.fromEntries(named)] };
  });
  if (Array.isArray(given) && used < given.length) {
    throw invalidArguments(
      `\`params\` has ${given.length} values, but \`sql\` takes ${used}.`,
      "Write one ? for each value, without quotes around it.",
    );
  }
  return bound;
}

/** A statement with only `?3` also has a first and a second place, which must be given something. */
function skippedNumbers(parameters: string[]): number {
  if (!parameters.every((parameter) => /^\?[1-9]\d{0,4}$/.test(parameter))) return 0;
  const numbers = new Set(parameters.map((parameter) => Number(parameter.slice(1))));
  return Math.max(0, ...numbers) - numbers.size;
}

function toCell(value: Parameter): Cell {
  if (value instanceof Uint8Array) return Buffer.from(value.buffer, value.byteOffset, value.length);
  // better-sqlite3 binds every number as a float, which a TEXT column would store as "5.0".
  if (typeof value === "boolean" || Number.isSafeInteger(value)) return BigInt(value as number);
  if (typeof value === "bigint" && BigInt.asIntN(64, value) !== value) {
    throw invalidArguments(
      `${value} does not fit SQLite's 64-bit integers.`,
      "Store it as a string.",
    );
  }
  if (typeof value === "number" && Number.isInteger(value) && Math.abs(value) <= 2 ** 64) {
    throw invalidArguments(
      `${value} is so large that it may have lost digits on its way here.`,
      "Pass it as a string, and write CAST(? AS INTEGER) or CAST(? AS REAL).",
    );
  }
  return value;
}
