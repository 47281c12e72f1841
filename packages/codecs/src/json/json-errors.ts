import { ToolError } from "@toolrail/core";

/** Well within what recursive consumers, such as Python and JSON Schema validators, can take. */
export const MAX_DEPTH = 1000;
/** A key or a number is held whole, so it has to fit the scanner's window. Strings need not. */
export const MAX_WINDOW_BYTES = 1024 * 1024;

const HINTS: readonly (readonly [found: RegExp, hint: string])[] = [
  [/^\0/, "NUL bytes mean binary data, or UTF-16 without a byte order mark. Save text as UTF-8."],
  [/^\/[/*]/, "Standard JSON has no comments. Remove them."],
  [
    /^(?:#|---|[a-z][\w.-]*(?::\s| =))/,
    "If this is YAML or TOML, say so with `from`. In JSON, keys have double quotes.",
  ],
  [/^```/, "Remove the Markdown fence around the JSON."],
  [/^'/, "JSON takes double quotes. In Python, print json.dumps(value) instead of the value."],
  [/^b['"]/, "Python printed a description of bytes. Use sys.stdout.buffer.write, not print."],
  [/^-?(NaN|Infinity)/, "Standard JSON has no NaN or Infinity. Write null or a string instead."],
  [/^(True|False|None)/, "JSON spells these true, false and null. In Python, use json.dumps."],
  [/^\\/, "Write a backslash, as in a Windows path, as two."],
  [/^[\]}]/, "Look for a comma too many, or a bracket too many or too few."],
  [
    /^[\t\n\r]/,
    "Inside a string, write a line break as \\n and a tab as \\t, and close its quote.",
  ],
];

/** `rest` is the text from the place of the fault on. */
export function unexpected(place: string, expected: string, rest: string): ToolError {
  const found = /^(?:[\w.+-]{1,40}|\\u\w{0,4}|\\?.)/su.exec(rest)?.[0];
  return invalid(
    place,
    `expected ${expected}, found ${JSON.stringify(found)}`,
    HINTS.find(([pattern]) => pattern.test(rest))?.[1] ??
      "Correct the input at that place. A program should print its log lines to stderr, apart from its data.",
  );
}

export function truncated(place: string, unfinished: string): ToolError {
  return invalid(
    place,
    `the input ends inside ${unfinished}`,
    "It was cut short. Check that whatever wrote it ran to its end.",
  );
}

export function empty(place: string): ToolError {
  return invalid(
    place,
    "the input is empty",
    "Give a JSON document. In a pipe, check whether the stage before this one failed.",
  );
}

export function notUtf8(place: string): ToolError {
  return invalid(
    place,
    "the bytes there are not UTF-8",
    "Save it as UTF-8, or pass it through file.read, which decodes other encodings.",
  );
}

export function secondDocument(place: string): ToolError {
  return invalid(
    place,
    "a second document starts there",
    "Give one document. Several values can go in an array.",
  );
}

export function tooDeep(place: string): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `The JSON nests more than ${MAX_DEPTH} levels deep, at ${place}.`,
    suggestion: "Flatten the data, or check whatever wrote it for endless recursion.",
  });
}

export function tokenTooLong(place: string): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `The key, number or comment at ${place} is 1 MiB long or more.`,
    suggestion: "Store it as a string value, which may be of any length.",
  });
}

function invalid(place: string, problem: string, suggestion: string): ToolError {
  const message = `Invalid JSON at ${place}: ${problem}.`;
  return new ToolError({ code: "INVALID_JSON", message, suggestion });
}
