import type { Builder } from "../read/builder.ts";
import { type Instance, type Item, isCollection } from "../read/nodes.ts";
import { dateText, datetimeText, durationText, timeText } from "./dates.ts";
import { field, fieldsOf } from "./fields.ts";
import { pathText } from "./paths.ts";
import { zoneOf } from "./time-zones.ts";

/** Gives `undefined` for an instance that is not laid out as Python lays out that type. */
type Converter = (instance: Instance, builder: Builder) => unknown;

const CONVERTERS: ReadonlyMap<string, Converter> = new Map([
  // Protocol 2 has no opcode for bytes, nor protocol 3 for sets.
  ["_codecs.encode", fromArguments(bytesValue)],
  ["builtins.bytes", fromArguments(bytesValue)],
  ["builtins.bytearray", fromArguments(bytesValue)],
  ["builtins.set", setValue],
  ["builtins.frozenset", setValue],
  [
    "collections.defaultdict",
    (instance, builder) => builder.dict(instance, instance.dict?.items ?? []),
  ],
  ["collections.deque", dequeValue],
  ["datetime.date", fromMoment(dateText)],
  ["datetime.time", fromMoment(timeText)],
  ["datetime.datetime", fromMoment(datetimeText)],
  ["datetime.timedelta", fromArguments(durationText)],
  ["fractions.Fraction", fromArguments(fractionText)],
  ["uuid.UUID", uuidText],
]);

const PATH = /^pathlib\.(?:_local\.)?(?:Pure)?(Posix|Windows)Path$/;
const PYDANTIC_URL = /^pydantic\.networks\.\w*(?:Url|Dsn)$/;

/** How to read a type of Python's own. Decimal, Counter and OrderedDict need no entry. */
export function standardType(name: string): Converter | undefined {
  const flavour = PATH.exec(name)?.[1];
  if (flavour) return fromArguments((segments) => pathText(segments, flavour === "Windows"));
  return PYDANTIC_URL.test(name) ? urlText : CONVERTERS.get(name);
}

function fromArguments(convert: (args: unknown[]) => unknown): Converter {
  return ({ args }, builder) => convert(args.map((item) => builder.value(item)));
}

function fromMoment(format: typeof datetimeText): Converter {
  return ({ args: [packed = null, zone] }, builder) => {
    const value = builder.value(packed);
    // From Python 2, packed bytes that happen to be UTF-8 arrive as text.
    const bytes = typeof value === "string" ? Buffer.from(value) : value;
    return Buffer.isBuffer(bytes) ? format(bytes, zoneOf(zone)) : undefined;
  };
}

function bytesValue([content = Buffer.alloc(0), encoding]: unknown[]): Buffer | undefined {
  if (Buffer.isBuffer(content)) return content;
  const isLatin1 = typeof content === "string" && (encoding === "latin1" || encoding === "latin-1");
  return isLatin1 ? Buffer.from(content, "latin1") : undefined;
}

function setValue(instance: Instance, builder: Builder): unknown {
  const [members] = instance.args;
  return isCollection(members, "list") ? builder.set(instance, members.items) : undefined;
}

function dequeValue(instance: Instance, builder: Builder): unknown {
  const [initial] = instance.args;
  const items = isCollection(initial, "list") ? initial.items : instance.list?.items;
  return builder.list(instance, items ?? []);
}

function fractionText(parts: unknown[]): string | undefined {
  return parts.some((part) => typeof part === "object") ? undefined : parts.join("/");
}

function uuidText({ state }: Instance): string | undefined {
  const integer: Item | undefined = field(fieldsOf(state), "int");
  if (typeof integer !== "number" && typeof integer !== "bigint") return undefined;
  const hex = integer.toString(16).padStart(32, "0");
  return /^(\w{8})(\w{4})(\w{4})(\w{4})(\w{12})$/.exec(hex)?.slice(1).join("-");
}

/** Pydantic 1 subclasses str, and Pydantic 2 wraps such a value. */
function urlText({ args, state }: Instance, builder: Builder): unknown {
  const url = args[0] ?? field(fieldsOf(state), "_url");
  return url === undefined ? undefined : builder.value(url);
}
