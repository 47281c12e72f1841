import { KINDS, Parts } from "./kinds.ts";

/** Deeper than this, a value most likely contains itself. */
const MAX_DEPTH = 200;
/** Roughly what V8 spends on a value besides its content. */
const BYTES_PER_SLOT = 16;
const BYTES_PER_OBJECT = 48;

/** A private copy of a value, which no caller ever sees. */
export interface Snapshot {
  /** Primitives, arrays, plain objects, `Uint8Array`s and `Parts`. */
  readonly root: unknown;
  /** An estimate of the memory that it takes. */
  readonly bytes: number;
  /** JSON holds it without loss. */
  readonly isJson: boolean;
}

interface Survey {
  bytes: number;
  isJson: boolean;
  readonly maxBytes: number;
  readonly readGetters: boolean;
}

/**
 * Gives nothing for a value that is too large, or that a copy would not equal. With `readGetters`,
 * a getter is copied as what it gives now.
 */
export function takeSnapshot(
  value: unknown,
  maxBytes: number,
  { readGetters = false } = {},
): Snapshot | undefined {
  const survey: Survey = { bytes: 0, isJson: true, maxBytes, readGetters };
  try {
    const root = capture(value, 0, survey);
    return { root, bytes: survey.bytes, isJson: survey.isJson };
  } catch {
    return undefined;
  }
}

function capture(value: unknown, depth: number, survey: Survey): unknown {
  spend(BYTES_PER_SLOT, survey);
  switch (typeof value) {
    case "string":
      spend(2 * value.length, survey);
      // A substring keeps the whole of its source alive, which would defeat the bound on bytes.
      return ` ${value}`.slice(1);
    case "number":
      survey.isJson &&= Number.isFinite(value) && !Object.is(value, -0);
      return value;
    case "boolean":
      return value;
    case "bigint":
      spend(value.toString(16).length, survey);
      survey.isJson = false;
      return value;
    case "undefined":
      survey.isJson = false;
      return value;
    case "object":
      if (value === null) return null;
      if (depth < MAX_DEPTH) return captureObject(value, depth + 1, survey);
  }
  throw new TypeError("A function, a symbol or a cycle");
}

function captureObject(value: object, depth: number, survey: Survey): unknown {
  spend(BYTES_PER_OBJECT, survey);
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === Object.prototype) {
    return Object.fromEntries(
      Reflect.ownKeys(value).map((key) => {
        const property = Object.getOwnPropertyDescriptor(value, key);
        const isReadable = property?.enumerable && (survey.readGetters || "value" in property);
        if (typeof key === "symbol" || !isReadable) {
          throw new TypeError("A symbol key, a hidden property or a getter");
        }
        spend(key.length, survey);
        return [key, capture(Reflect.get(value, key), depth, survey)];
      }),
    );
  }
  if (prototype === Array.prototype && isDense(value as unknown[])) {
    return (value as unknown[]).map((item) => capture(item, depth, survey));
  }

  survey.isJson = false;
  if (prototype === Uint8Array.prototype) {
    spend((value as Uint8Array).length, survey);
    return (value as Uint8Array).slice();
  }
  const kind = KINDS.find((each) => each.prototype === prototype);
  const hasExtras =
    prototype && !ArrayBuffer.isView(value) && Reflect.ownKeys(value).length > (kind?.ownKeys ?? 0);
  if (!kind || hasExtras) throw new TypeError("An instance may hold more than it shows");
  return new Parts(kind, capture(kind.takeApart(value), depth, survey));
}

/** It has no holes and, unlike the result of `match`, no named properties. */
function isDense(array: unknown[]): boolean {
  const keys = Reflect.ownKeys(array);
  return keys.length === array.length + 1 && keys.at(-1) === "length";
}

function spend(bytes: number, survey: Survey): void {
  survey.bytes += bytes;
  if (survey.bytes > survey.maxBytes) throw new RangeError("Too large");
}
