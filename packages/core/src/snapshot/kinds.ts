import { NumberLiteral } from "../result/number-literal.ts";

/** A class whose instances can be taken apart into arrays, objects and bytes. */
export interface Kind {
  readonly name: string;
  readonly prototype: object | null;
  /** How many properties an instance has that nobody has added to. Default: 0. */
  readonly ownKeys?: number;
  takeApart(value: unknown): unknown;
  /** May keep `parts`, which nobody else holds. */
  rebuild(parts: unknown): object;
}

type Bytes = Uint8Array<ArrayBuffer>;

const bytesOf = (view: ArrayBufferView): Uint8Array =>
  new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

const TYPED_ARRAYS = [
  ...[Int8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array],
  ...[Float32Array, Float64Array, BigInt64Array, BigUint64Array],
];

export const KINDS: readonly Kind[] = [
  {
    name: "Buffer",
    prototype: Buffer.prototype,
    takeApart: bytesOf,
    rebuild: (bytes: Bytes) => Buffer.from(bytes.buffer),
  },
  {
    name: "Date",
    prototype: Date.prototype,
    takeApart: (date: Date) => date.getTime(),
    rebuild: (time: number) => new Date(time),
  },
  {
    name: "Map",
    prototype: Map.prototype,
    takeApart: (map: Map<unknown, unknown>) => [...map],
    rebuild: (pairs: [unknown, unknown][]) => new Map(pairs),
  },
  {
    name: "Set",
    prototype: Set.prototype,
    takeApart: (set: Set<unknown>) => [...set],
    rebuild: (items: unknown[]) => new Set(items),
  },
  {
    name: "Dictionary",
    prototype: null,
    takeApart: (dictionary: object) =>
      Object.defineProperties({}, Object.getOwnPropertyDescriptors(dictionary)),
    rebuild: (members: object) => Object.setPrototypeOf(members, null),
  },
  {
    name: "ArrayBuffer",
    prototype: ArrayBuffer.prototype,
    takeApart: (buffer: ArrayBuffer) => new Uint8Array(buffer),
    rebuild: (bytes: Bytes) => bytes.buffer,
  },
  {
    name: "URL",
    prototype: URL.prototype,
    takeApart: (url: URL) => url.href,
    rebuild: (href: string) => new URL(href),
  },
  {
    name: "NumberLiteral",
    prototype: NumberLiteral.prototype,
    ownKeys: 1,
    takeApart: ({ text }: NumberLiteral) => text,
    rebuild: (text: string) => new NumberLiteral(text),
  },
  ...TYPED_ARRAYS.map((TypedArray) => ({
    name: TypedArray.name,
    prototype: TypedArray.prototype,
    takeApart: bytesOf,
    rebuild: (bytes: Bytes) => new TypedArray(bytes.buffer),
  })),
];

/** An instance of a kind, as a snapshot holds it. */
export class Parts {
  constructor(
    readonly kind: Kind,
    readonly parts: unknown,
  ) {}
}
