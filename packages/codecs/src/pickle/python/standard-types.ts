import { Contents, type Instance, type Item, isCollection } from "../format/nodes.ts";
import { BYTES_CALLS, bytesOf, packedBytesOf } from "./bytes.ts";
import { dateText, datetimeText, timedeltaText, timeText } from "./dates.ts";
import { field, fieldsOf } from "./fields.ts";
import { numpyScalar } from "./numpy-scalar.ts";
import { pathText } from "./paths.ts";
import { zoneOf } from "./time-zones.ts";

/** Gives `undefined` for an instance that is not laid out as Python lays out that type. */
type Converter = (instance: Instance, exact: boolean) => Item | Contents | undefined;

const CONVERTERS: ReadonlyMap<string, Converter> = new Map<string, Converter>([
  ...BYTES_CALLS.map((name) => [name, (instance: Instance) => bytesOf(instance)] as const),
  // Protocols 2 and 3 have no opcode for sets.
  ["builtins.set", setContents],
  ["builtins.frozenset", setContents],
  ["collections.defaultdict", ({ dict }) => new Contents("dict", dict?.items ?? [])],
  ["collections.deque", dequeContents],
  ["datetime.date", fromMoment(dateText)],
  ["datetime.time", fromMoment(timeText)],
  ["datetime.datetime", fromMoment(datetimeText)],
  ["datetime.timedelta", ({ args }) => timedeltaText(args)],
  ["fractions.Fraction", fractionText],
  ["uuid.UUID", uuidText],
  // numpy 2 renamed the module.
  ["numpy.core.multiarray.scalar", numpyScalar],
  ["numpy._core.multiarray.scalar", numpyScalar],
]);

const PATH = /^pathlib\.(?:_local\.)?(?:Pure)?(Posix|Windows)Path$/;
const PYDANTIC_URL = /^pydantic\.networks\.\w*(?:Url|Dsn)$/;

/** How to read a well-known type. Decimal, Counter and OrderedDict need no entry. */
export function standardType(name: string): Converter | undefined {
  const flavour = PATH.exec(name)?.[1];
  if (flavour) return ({ args }) => pathText(args, flavour === "Windows");
  return PYDANTIC_URL.test(name) ? urlText : CONVERTERS.get(name);
}

function fromMoment(format: typeof datetimeText): Converter {
  return ({ args: [packed, zone] }) => {
    const bytes = packedBytesOf(packed);
    return bytes && format(bytes, zoneOf(zone));
  };
}

function setContents({ args: [members] }: Instance): Contents | undefined {
  return isCollection(members, "list") ? new Contents("set", members.items) : undefined;
}

function dequeContents({ args: [initial], list }: Instance): Contents {
  return new Contents("list", (isCollection(initial, "list") ? initial : list)?.items ?? []);
}

function fractionText({ args }: Instance): string | undefined {
  const isFraction = args.length <= 2 && args.every((part) => typeof part !== "object");
  return isFraction ? args.join("/") : undefined;
}

function uuidText({ state }: Instance): string | undefined {
  const integer: Item | undefined = field(fieldsOf(state), "int");
  if (typeof integer !== "number" && typeof integer !== "bigint") return undefined;
  const hex = integer.toString(16).padStart(32, "0");
  return /^(\w{8})(\w{4})(\w{4})(\w{4})(\w{12})$/.exec(hex)?.slice(1).join("-");
}

/** Pydantic 1 subclasses str, and Pydantic 2 wraps such a value. */
function urlText({ args, state }: Instance): Item | undefined {
  return args[0] ?? field(fieldsOf(state), "_url");
}
