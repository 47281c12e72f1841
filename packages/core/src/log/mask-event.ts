import { isSecretName, MASK, maskCredentials } from "../errors/mask-credentials.ts";
import { ToolError } from "../errors/tool-error.ts";
import type { LogEvent } from "./logger.ts";

/** Past these, arguments most likely contain themselves, and no log has a use for the rest. */
const MAX_DEPTH = 32;
const MAX_VALUES = 100_000;
const LEFT_OUT = "[left out]";

/** The event as a log may keep it. What the tool and the caller get is not touched. */
export function maskEvent(event: LogEvent): LogEvent {
  switch (event.type) {
    case "call":
      return { ...event, args: maskSecrets(event.args) };
    case "success":
      return event;
    case "failure":
      return { ...event, error: maskError(event.error) };
    case "warning": {
      const { cause, ...rest } = event;
      const masked = { ...rest, message: maskCredentials(event.message) };
      // There for a logger that asks, but not printed with the event.
      return Object.defineProperty(masked, "cause", { value: cause });
    }
  }
}

/** A copy of a value in which credentials, and fields with names such as `password`, are masked. */
export function maskSecrets(value: unknown): unknown {
  return maskValue(value, 0, { values: 0 });
}

/** Most errors are masked already, but not those that quote a file. */
function maskError(error: ToolError): ToolError {
  const message = maskCredentials(error.message);
  if (message === error.message) return error;
  const { code, suggestion, toolName } = error;
  return Object.assign(new ToolError({ code, message, suggestion, cause: error }), { toolName });
}

function maskValue(value: unknown, depth: number, seen: { values: number }): unknown {
  if (typeof value === "string") return maskCredentials(value);
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof URL) return maskCredentials(value.href);
  const entries = entriesOf(value);
  if (!entries) return value;
  if (depth > MAX_DEPTH || seen.values + entries.length > MAX_VALUES) return LEFT_OUT;
  seen.values += entries.length;

  const masked = entries.map(([name, member]): [unknown, unknown] => {
    const isSecret = typeof name === "string" && isSecretName(name) && canBeSecret(member);
    return [name, isSecret ? MASK : maskValue(member, depth + 1, seen)];
  });
  if (Array.isArray(value)) return masked.map(([, item]) => item);
  return value instanceof Map ? new Map(masked) : Object.fromEntries(masked);
}

/** Nothing for bytes, streams and other instances, which are handed on as they are. */
function entriesOf(value: object): [unknown, unknown][] | undefined {
  // One entry too many is enough to have the list left out.
  if (Array.isArray(value)) return [...value.slice(0, MAX_VALUES + 1).entries()];
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) return Object.entries(value);
  const hasPairs =
    value instanceof Map || value instanceof URLSearchParams || value instanceof Headers;
  return hasPairs ? [...value] : undefined;
}

/** `{ hasToken: true }` gives nothing away. */
function canBeSecret(value: unknown): boolean {
  return Boolean(value) && value !== true;
}
