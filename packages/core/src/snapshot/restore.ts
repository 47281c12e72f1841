import { Parts } from "./kinds.ts";

/** A fresh value from a snapshot's root. This is the cost of a hit, so it checks nothing again. */
export function restore(node: unknown): unknown {
  return typeof node === "object" && node !== null ? restoreObject(node) : node;
}

function restoreObject(node: object): unknown {
  if (Array.isArray(node)) return node.map(restore);
  if (node instanceof Parts) return node.kind.rebuild(restore(node.parts));
  if (node instanceof Uint8Array) return node.slice();
  const copy: Record<string, unknown> = { ...node };
  for (const key in node) {
    const member = (node as Record<string, unknown>)[key];
    if (typeof member === "object" && member !== null) copy[key] = restoreObject(member);
  }
  return copy;
}
