import { isObject, type JsonObject, type Message, MetaKey, metaOf, objectOf } from "./message.ts";

/** The parameter that `Mcp-Name` repeats, by method or by the method's first word. */
const NAMED_BY: ReadonlyMap<string, string> = new Map([
  ["tools/call", "name"],
  ["prompts/get", "name"],
  ["resources/read", "uri"],
  ["tasks", "taskId"],
  ["events", "name"],
]);
const IN_BASE64 = /^=\?base64\?(.*)\?=$/;
const PLAIN_VALUE = /^[!-~](?:[ -~]*[!-~])?$/;
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

type Headers = Record<string, string | string[] | undefined>;

/** From revision 2026-07-28 on, HTTP headers repeat parts of a request for those who route it. */
export function requestHeaders(message: Message, tool?: JsonObject): Record<string, string> {
  return Object.fromEntries(
    mirroredValues(message, tool).map(([name, value]) => [name, encode(String(value))]),
  );
}

/** Why `headers` do not repeat the request as they must, if they do not. */
export function headerMismatch(
  headers: Headers,
  message: Message,
  tool?: JsonObject,
): string | undefined {
  for (const [name, value] of mirroredValues(message, tool)) {
    const header = headers[name];
    if (typeof header !== "string") return `The header ${name} is missing.`;
    const given = decode(header);
    const agrees = typeof value === "number" ? Number(given) === value : given === String(value);
    if (!agrees) return `The header ${name} disagrees with the request's body.`;
  }
  return undefined;
}

function mirroredValues(message: Message, tool?: JsonObject): [string, unknown][] {
  const { method = "", params } = message;
  const parameter = NAMED_BY.get(method) ?? NAMED_BY.get(method.split("/", 1).join());
  const values: [string, unknown][] = [
    ["mcp-protocol-version", metaOf(message)[MetaKey.version]],
    ["mcp-method", method],
    ["mcp-name", parameter && params[parameter]],
    ...mirroredArguments(tool?.inputSchema, params.arguments),
  ];
  // An integer above 2^53 has no form as a header.
  return values.filter(([, value]) => ["string", "number", "boolean"].includes(typeof value));
}

function mirroredArguments(schema: unknown, value: unknown): [string, unknown][] {
  const { "x-mcp-header": name, properties } = objectOf(schema);
  if (typeof name === "string" && HEADER_NAME.test(name)) {
    return [[`mcp-param-${name.toLowerCase()}`, value]];
  }
  if (!isObject(value)) return [];
  return Object.entries(objectOf(properties)).flatMap(([key, property]) =>
    mirroredArguments(property, value[key]),
  );
}

function encode(value: string): string {
  if (PLAIN_VALUE.test(value) && !IN_BASE64.test(value)) return value;
  return `=?base64?${Buffer.from(value).toString("base64")}?=`;
}

/** Nothing for malformed base64, which Node would read as far as it can. */
function decode(header: string): string | undefined {
  const base64 = IN_BASE64.exec(header)?.[1];
  if (base64 === undefined) return header;
  const bytes = Buffer.from(base64, "base64");
  return bytes.toString("base64") === base64 ? bytes.toString() : undefined;
}
