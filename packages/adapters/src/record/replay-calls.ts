import {
  type CallRequest,
  type Interceptor,
  ToolError,
  type ToolErrorOptions,
  type ToolResult,
  type ToolSuccess,
  takeSnapshot,
  toTagged,
} from "@toolrail/core";
import { type CallLine, type DataLine, decode } from "./format.ts";
import { describeNearest, type RecordedCall } from "./nearest-call.ts";
import { invalidRecord, readRecord } from "./read-record.ts";

export interface Replay extends Interceptor {
  /** The data of the lines of one type that a recorder's `append` wrote, in their order. */
  entries(type: string): unknown[];
}

/** The recorded calls that have one tool and equal arguments. */
interface Repeats extends RecordedCall {
  readonly lines: CallLine[];
  used: number;
}

type RecordedResult = ToolSuccess<unknown> | { ok: false; error: ToolErrorOptions; text: string };

/**
 * ```ts
 * const toolkit = createToolkit({ tools, middleware: [replayCalls("calls.jsonl")] });
 * ```
 * Answers every call from a file that `recordCalls` wrote. No tool, guard or cache is reached.
 */
export function replayCalls(path: string): Replay {
  const { lines, damaged } = readRecord(path);
  let recorded: Map<string | undefined, Repeats>;
  try {
    recorded = groupRepeats(lines.filter((line): line is CallLine => line.type === "call"));
  } catch {
    throw invalidRecord(path, "one of its calls lacks a field, or has damaged arguments");
  }

  return {
    intercept(request) {
      const { toolName, streaming } = request;
      const args = request.args ?? {};
      const key = keyOf(toolName, args);
      if (key === undefined)
        throw miss(request, "its arguments cannot be compared, as a stream cannot.");
      const repeats = recorded.get(key);
      if (!repeats) {
        const nearest = describeNearest({ tool: toolName, args }, recorded.values());
        const skipped = damaged.length > 0 ? `\nLine ${damaged[0]} of the record is damaged.` : "";
        throw miss(request, `it is not in the record. ${nearest}${skipped}`);
      }
      const line = repeats.lines[repeats.used++];
      if (!line) {
        const { length } = repeats.lines;
        const times = length === 1 ? "once" : `${length} times`;
        throw miss(
          request,
          `it was recorded ${times} with these arguments, and this is call ${repeats.used}.`,
        );
      }
      if (streaming || line.streaming) throw miss(request, "streamed output is not recorded.");
      if (line.resultEncoding === "description") {
        throw miss(
          request,
          "its value was huge, or held a class instance, a function or a cycle, so only a description was recorded.",
        );
      }
      return resultOf(line);
    },

    entries: (type) =>
      (lines as DataLine[])
        .filter((line) => line.type === type)
        .map(({ data, dataEncoding }) => decode(structuredClone(data), dataEncoding)),
  };
}

function groupRepeats(lines: CallLine[]): Map<string | undefined, Repeats> {
  // Lines are written as calls end, and repeats are given in the order in which they began.
  lines.sort(
    (one, other) => Date.parse(one.time) - Date.parse(other.time) || one.sequence - other.sequence,
  );
  const groups = new Map<string | undefined, Repeats>();
  for (const line of lines) {
    const { tool, result, argsEncoding } = line;
    if (typeof tool !== "string" || !result) throw new TypeError("Not a call");
    if (argsEncoding === "description") continue;
    const args = decode(line.args, argsEncoding);
    const key = keyOf(tool, args);
    const repeats = groups.get(key) ?? { tool, args, lines: [], used: 0 };
    repeats.lines.push(line);
    groups.set(key, repeats);
  }
  return groups;
}

/** Neither the order of an object's keys counts, nor members that are undefined. */
function keyOf(tool: string, args: unknown): string | undefined {
  const snapshot = takeSnapshot(args, Number.POSITIVE_INFINITY, { readGetters: true });
  if (!snapshot) return undefined;
  return JSON.stringify([tool, toTagged(snapshot.root)], (_, node: unknown) => {
    if (typeof node !== "object" || node === null || Array.isArray(node)) return node;
    const given = Object.entries(node).filter(([, member]) => member?.[0] !== "undefined");
    return Object.fromEntries(given.sort(([one], [other]) => (one < other ? -1 : 1)));
  });
}

function resultOf({ tool, result, resultEncoding }: CallLine): ToolResult {
  const recorded = decode(result, resultEncoding) as RecordedResult;
  if (recorded.ok) return recorded;
  return { ...recorded, error: Object.assign(new ToolError(recorded.error), { toolName: tool }) };
}

function miss({ toolName }: CallRequest, reason: string): ToolError {
  return new ToolError({
    code: "REPLAY_MISS",
    message: `This call to ${toolName} cannot be replayed: ${reason}`,
    suggestion: "Make the calls that were recorded, or record again.",
  });
}
