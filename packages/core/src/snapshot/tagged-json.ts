import { toBuffer } from "../bytes/byte-stream.ts";
import { KINDS, Parts } from "./kinds.ts";

/** A snapshot's root as JSON data, in which every array is a pair of a type and its content. */
export function toTagged(node: unknown): unknown {
  if (node === undefined) return ["undefined"];
  if (typeof node === "bigint") return ["bigint", `${node}`];
  if (Object.is(node, -0)) return ["number", "-0"];
  if (typeof node === "number" && !Number.isFinite(node)) return ["number", `${node}`];
  if (typeof node !== "object" || node === null) return node;
  if (Array.isArray(node)) return ["Array", node.map(toTagged)];
  if (node instanceof Uint8Array) return ["Uint8Array", toBuffer(node).toString("base64")];
  if (node instanceof Parts) return [node.kind.name, toTagged(node.parts)];
  return mapMembers(node, toTagged);
}

/** The value itself. It throws on what `toTagged` cannot have written. */
export function fromTagged(json: unknown): unknown {
  if (typeof json !== "object" || json === null) return json;
  if (!Array.isArray(json)) return mapMembers(json, fromTagged);
  const [type, content] = json;
  if (type === "undefined") return undefined;
  if (type === "bigint") return BigInt(content);
  if (type === "number") return Number(content);
  if (type === "Array") return content.map(fromTagged);
  if (type === "Uint8Array") return new Uint8Array(Buffer.from(content, "base64"));
  const kind = KINDS.find(({ name }) => name === type);
  if (!kind) throw new TypeError(`Unknown type ${type}`);
  return kind.rebuild(fromTagged(content));
}

function mapMembers(object: object, convert: (member: unknown) => unknown): object {
  return Object.fromEntries(Object.entries(object).map(([key, member]) => [key, convert(member)]));
}
