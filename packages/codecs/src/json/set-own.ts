const ASSIGNED: PropertyDescriptor = { enumerable: true, writable: true, configurable: true };

/** Assigns as `JSON.parse` does, to which `__proto__` is a key like any other. */
export function setOwn(object: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== "__proto__") object[key] = value;
  else Object.defineProperty(object, key, { ...ASSIGNED, value });
}
