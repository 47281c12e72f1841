import { execFileSync } from "node:child_process";

const PRELUDE = `
import collections, dataclasses, datetime, decimal, enum, fractions, io, json, pathlib
import pickle, pickletools, sys, types, typing, uuid, zoneinfo
`;

export const PROTOCOLS = [2, 3, 4, 5];

/** What a Python program writes to stdout. The common modules are imported for it. */
export function python(program: string, input?: Uint8Array) {
  const env = { ...process.env, PYTHONUTF8: "1" };
  return execFileSync("python3", ["-c", PRELUDE + program], { input, env, maxBuffer: 2 ** 28 });
}

/** Python's pickle of each expression, after `setup` has run, in each of `protocols`. */
export function pickled(expressions: string[], setup = "", protocols = PROTOCOLS) {
  const values = `[${expressions.join(", ")}]`;
  const hex = `[[pickle.dumps(value, protocol).hex() for protocol in [${protocols}]] for value in ${values}]`;
  const table: string[][] = JSON.parse(python(`${setup}\nprint(json.dumps(${hex}))`).toString());
  return table.map((row) => row.map((pickle) => Buffer.from(pickle, "hex")));
}

/** What `expression` prints, given the loaded pickle as `value`. */
export function loaded(pickle: Uint8Array, expression = "ascii(value)") {
  return python(`value = pickle.load(sys.stdin.buffer)\nprint(${expression})`, pickle)
    .toString()
    .trim();
}
