import { domainToASCII, domainToUnicode } from "node:url";
import { compareNumbers, isInteger, isNumber } from "@toolrail/codecs/json";
import { type FormatName, fullFormats } from "ajv-formats/dist/formats.js";
import { isPattern } from "./compile-pattern.ts";
import type { Rule, Visit } from "./visit.ts";

type Test = (text: string, visit: Visit) => boolean;

const INTEGER_BITS = new Map([
  ["int32", 32n],
  ["int64", 64n],
]);

/** Parsing a regular expression cannot pause. */
const MAX_REGEX_CHARS = 1_000_000;
/** A letter that means nothing after a backslash. JavaScript would take it for the letter itself. */
const UNKNOWN_ESCAPE = /\\[^\W\d_bBcdDfknpPrsStuvwWx]/;
const NOT_ASCII = /[\u00A0-\uFFFF]+/g;
const QUOTED_MAILBOX = /^"(?:[ !#-[\]-~]|\\[ -~]){0,64}"@/;
const ADDRESS_LITERAL = /@\[(IPv6:)?([\da-f:.]{2,45})\]$/i;
const AUTHORITY = /^(?:[a-z][\w+.-]*:)?\/\/([^/?#]*)/i;
const USER_HOST_AND_PORT = /^(?:[^@]*@)?(?:\[[^\]]*\]|[^:@]*)(?::\d*)?$/;
/** What a URL's host may hold but a label may not, or not there (RFC 5891 4.2.3, RFC 5892). */
const FORBIDDEN_IN_LABEL = [
  /^-|-$|^..--|[\u0640\u07FA\u3031-\u3035\u303B]|\u302E|\u302F/u,
  /(?<!l)\u00B7|\u00B7(?!l)|\u0375(?!\p{sc=Greek})|(?<!\p{sc=Hebrew})[\u05F3\u05F4]/u,
  /^(?!.*[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}]).*\u30FB/u,
];

/** Where ajv-formats has no test, or one that departs from the standard. */
const OWN_TESTS: ReadonlyMap<string, Test> = new Map<string, Test>([
  ["byte", (text) => text.length % 4 === 0 && /^[A-Za-z\d+/]*={0,2}$/.test(text)],
  [
    "regex",
    (text) =>
      text.length <= MAX_REGEX_CHARS &&
      !UNKNOWN_ESCAPE.test(text.replaceAll("\\\\", "")) &&
      isPattern(text),
  ],
  ["email", isEmail],
  ["idn-email", (text, visit) => isEmail(text.replace(NOT_ASCII, "a"), visit)],
  ["idn-hostname", isInternationalHost],
  ["uri", uriTest("uri")],
  ["uri-reference", uriTest("uri-reference")],
  ["iri", uriTest("uri", NOT_ASCII)],
  ["iri-reference", uriTest("uri-reference", NOT_ASCII)],
]);

/** Nothing for an unknown format, which the standard has ignored. */
export function formatRule(name: string): Rule | undefined {
  const message = `must match format "${name}"`;
  const bits = INTEGER_BITS.get(name);
  if (bits) {
    const limit = 2n ** (bits - 1n);
    return (visit) => {
      const { value } = visit;
      if (!isNumber(value)) return true;
      const fits =
        isInteger(value) && compareNumbers(value, -limit) >= 0 && compareNumbers(value, limit) < 0;
      return fits || visit.fail("format", message);
    };
  }
  const test = OWN_TESTS.get(name) ?? libraryTest(name);
  return (
    test &&
    ((visit) =>
      typeof visit.value !== "string" || test(visit.value, visit) || visit.fail("format", message))
  );
}

/** RFC 5321 also allows "joe bloggs"@example.com and joe@[127.0.0.1]. */
function isEmail(text: string, visit: Visit): boolean {
  const address = text.replace(QUOTED_MAILBOX, "a@");
  const [literal, isV6, ip = ""] = (address.endsWith("]") && ADDRESS_LITERAL.exec(address)) || [];
  if (!literal) return passes("email", address, visit);
  const named = address.replace(literal, "@example.com");
  return passes(isV6 ? "ipv6" : "ipv4", ip, visit) && passes("email", named, visit);
}

function isInternationalHost(text: string, visit: Visit): boolean {
  const ascii = text.length < 1000 ? domainToASCII(text) : "";
  const labels = domainToUnicode(ascii).split(".");
  return (
    passes("hostname", ascii, visit) &&
    !labels.some((label) => FORBIDDEN_IN_LABEL.some((pattern) => pattern.test(label)))
  );
}

/** ajv-formats takes a malformed host or port for the start of the path. */
function uriTest(name: FormatName, alsoAllowed?: RegExp): Test {
  return (text, visit) =>
    USER_HOST_AND_PORT.test(AUTHORITY.exec(text)?.[1] ?? "") &&
    passes(name, alsoAllowed ? text.replace(alsoAllowed, "%80") : text, visit);
}

function passes(name: FormatName, text: string, visit: Visit): boolean {
  return (libraryTest(name) as Test)(text, visit);
}

function libraryTest(name: string): Test | undefined {
  const format = Object.hasOwn(fullFormats, name) ? fullFormats[name as FormatName] : true;
  if (format instanceof RegExp) return (text, visit) => visit.evaluation.matches(format, text);
  if (typeof format === "function") return format;
  const isOfStrings = typeof format === "object" && format.type !== "number";
  return isOfStrings ? (format.validate as Test) : undefined;
}
