import { hash } from "node:crypto";

/**
 * The `callId` of a model's call. Some providers use an id such as "call_0" again and again, and
 * the guard would take the later calls for retries. So the id is joined by the call's place in the
 * conversation, and by the number of calls before it in the same reply that have that id too.
 */
export function callIdOf(id: string, place: string | undefined, repeat = 0): string {
  return `${id}${repeat > 0 ? `#${repeat}` : ""}${place ? placeSuffix(place) : ""}`;
}

export function placeSuffix(place: string): string {
  return `@${hash("sha256", place, "base64url").slice(0, 16)}`;
}
