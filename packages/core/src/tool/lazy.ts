/**
 * ```ts
 * const loadParser = lazy(() => import("./parser.ts"));
 * ```
 * Makes a value on first use and keeps it. Tools load their heavy code this way, because even
 * a repeated `import()` takes longer than a small call.
 */
export function lazy<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}
