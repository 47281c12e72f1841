import { parseJson } from "@toolrail/codecs/json";
import {
  type ByteSource,
  collectBytes,
  inputJsonSchema,
  isRecord,
  peekBytes,
  ToolError,
} from "@toolrail/core";
import type { Command } from "../arguments/command.ts";
import type { CommandLine } from "../arguments/parse-command-line.ts";
import { usageError } from "../arguments/usage-error.ts";
import { isTerminal } from "../shell/terminal.ts";
import { type Descriptor, descriptorNamed, STDIN } from "./descriptor.ts";

const MAX_BYTES_IN_MEMORY = 256 * 1024 * 1024;
const PICKLE_START = 0x80;
// Read as Latin-1: a pickle, or a byte order mark and blanks (UTF-16 ones too) before a brace.
const MAY_BE_ARGUMENTS = /^(\x80|[\xEF\xBB\xBF\xFE\xFF\0\s]*(\{|$))/;

type Args = Record<string, unknown>;

interface GatherOptions {
  open(descriptor: Descriptor): ByteSource;
  /** The arguments that name a file to read. */
  inputFiles: readonly string[];
  /** Ends a wait for input. */
  signal: AbortSignal | undefined;
}

/** The tool's arguments. Flags win over `--json`, that over `--stdin`, and that over defaults. */
export async function gatherArguments(
  command: Command,
  line: CommandLine,
  { open, inputFiles, signal }: GatherOptions,
): Promise<Args> {
  const { defaults, stdin: spec } = command.tool.command ?? {};
  const piped = line.standard.stdin ? await readPiped(command, open(STDIN), signal) : undefined;
  const args = { ...defaults, ...piped?.args, ...jsonArguments(line.standard.json), ...line.args };

  const wantsData = spec && args[spec.field] === undefined && !(spec.unless && spec.unless in args);
  if (!wantsData) {
    if (piped?.data) {
      throw usageError(
        "--stdin found no arguments: stdin is not a JSON object or pickled dict of them.",
        `Its keys must be among: ${Object.keys(inputJsonSchema(command.tool).properties).join(", ")}.`,
      );
    }
    const named = spec && namedDataSource(spec, args, inputFiles);
    if (!named) return args;
    const { [named.field]: _, ...others } = args;
    return { ...others, [spec.field]: await readAs(spec.as, open(named.descriptor), signal) };
  }
  if (piped?.args) return args;
  if (await isTerminal(0)) {
    const ways = [spec.field, spec.unless].flatMap((field) => (field ? `\`${field}\`` : []));
    throw usageError(
      "This reads stdin, which is a terminal.",
      `Pipe data in, or give ${ways.join(" or ")}.`,
    );
  }
  return { ...args, [spec.field]: await readAs(spec.as, piped?.data ?? open(STDIN), signal) };
}

/** A `<(…)` or /dev/stdin in place of the data, or of the file that holds it. */
function namedDataSource(
  { field, unless }: { field: string; unless?: string },
  args: Args,
  inputFiles: readonly string[],
): { field: string; descriptor: Descriptor } | undefined {
  if (unless && inputFiles.includes(unless) && args[field] === undefined) {
    const descriptor = descriptorNamed(args[unless]);
    return descriptor && !descriptor.hasPath ? { field: unless, descriptor } : undefined;
  }
  const given = [args[field]].flat();
  const descriptor = given.length === 1 ? descriptorNamed(given[0]) : undefined;
  if (!descriptor) return undefined;
  // Where any text will do, as for a file's content, "/dev/stdin" may well be meant as text.
  const isSubstitution = descriptor.fd !== STDIN.fd && !descriptor.hasPath;
  return isSubstitution || inputFiles.includes(field) ? { field, descriptor } : undefined;
}

function jsonArguments(json: string | undefined): Args {
  try {
    const value = json === undefined ? {} : parseJson(json);
    if (isRecord(value)) return value;
  } catch (error) {
    throw usageError(`--json: ${ToolError.from(error).message}`);
  }
  throw usageError("--json takes an object of arguments.");
}

/** An object that names one of the tool's arguments is arguments. All else is the tool's data. */
async function readPiped(
  command: Command,
  stream: ByteSource,
  signal: AbortSignal | undefined,
): Promise<{ args?: Args; data?: ByteSource }> {
  if (await isTerminal(0)) throw usageError("--stdin reads a pipe, but stdin is a terminal.");
  const { head, chunks } = await peekBytes(stream, 1, signal);
  if (!MAY_BE_ARGUMENTS.test(head.toString("latin1"))) return { data: chunks };

  const bytes = await readAll(chunks, signal);
  const takesData = command.tool.command?.stdin !== undefined;
  const value = await readValue(bytes).catch((error: unknown) => {
    if (!takesData) throw usageError(`--stdin: ${ToolError.from(error).message}`);
  });
  const { properties } = inputJsonSchema(command.tool);
  const namesArgument = (key: string): boolean => Object.hasOwn(properties, key);
  if (isRecord(value) && (!takesData || Object.keys(value).some(namesArgument)))
    return { args: value };
  // Still a stream, so that tools treat it as they treat any piped input.
  return { data: (await peekBytes(bytes, 0)).chunks };
}

async function readAs(
  kind: "stream" | "text" | "value",
  source: ByteSource,
  signal: AbortSignal | undefined,
): Promise<unknown> {
  if (kind === "stream") return source;
  const bytes = await readAll(source, signal);
  if (kind === "value") return readValue(bytes);
  return (await (await import("@toolrail/codecs/text")).decodeText(bytes)).text;
}

async function readValue(bytes: Buffer): Promise<unknown> {
  if (bytes[0] !== PICKLE_START) return parseJson(bytes);
  return (await import("@toolrail/codecs/pickle")).decodePickle(bytes);
}

function readAll(source: ByteSource, signal: AbortSignal | undefined): Promise<Buffer> {
  const tooLarge = (): ToolError =>
    new ToolError({
      code: "LIMIT_EXCEEDED",
      message: `This command holds stdin in memory, and it is over ${MAX_BYTES_IN_MEMORY} bytes.`,
      suggestion: "Send less. To stream data, leave out --stdin.",
    });
  return collectBytes(source, { maxBytes: MAX_BYTES_IN_MEMORY, tooLarge, signal });
}
