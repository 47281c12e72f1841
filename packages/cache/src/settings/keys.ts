import { invalidConfig } from "./options.ts";

/** The key that a store sees for one of the application's own, which can never be a tool's. */
export function ownKey(key: string): string {
  if (typeof key === "string") return `key:${key}`;
  throw invalidConfig(`A cache key must be a string, not ${typeof key}.`, "Turn it into one.");
}

/** The tag that all of a tool's entries have. Their keys start with it too. */
export function toolTag(toolName: string): string {
  return `tool:${toolName}`;
}

export function toolNameIn(key: string): string | undefined {
  const [kind, toolName] = key.split(":", 2);
  return kind === "tool" ? toolName : undefined;
}
