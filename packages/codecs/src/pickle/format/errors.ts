import { ToolError } from "@toolrail/core";

export function invalidPickle(problem: string): ToolError {
  return new ToolError({
    code: "INVALID_PICKLE",
    message: `Invalid pickle: ${problem}.`,
    suggestion:
      "Write it with sys.stdout.buffer.write(pickle.dumps(value)), and print nothing else to stdout.",
  });
}

export function notRepresentable(what: string, suggestion: string): ToolError {
  return new ToolError({
    code: "NOT_REPRESENTABLE",
    message: `The pickle holds ${what}.`,
    suggestion,
  });
}

const WAYS_OUT: Record<string, string> = {
  _io: "Call .getvalue() on it before pickling.",
  array: "Call .tolist() on it before pickling, or .tobytes() for its raw data.",
  numpy: "Call .tolist() on it before pickling, or .tobytes() for its raw data.",
  pandas: 'Call .to_dict("records") on a frame before pickling, or .isoformat() on a time.',
  torch: "Call .tolist() on it before pickling.",
};

/** For a class or function whose meaning only Python knows. */
export function needsPython(name: string): ToolError {
  const [library = ""] = name.split(".");
  return notRepresentable(
    `${name.slice(0, 200)}, which only running Python code could rebuild`,
    (Object.hasOwn(WAYS_OUT, library) && WAYS_OUT[library]) ||
      "Convert it to dicts, lists, strings, numbers or bytes before pickling.",
  );
}
