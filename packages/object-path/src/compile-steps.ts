import type { Step } from "./steps.ts";

/** Gives `undefined` for anything but a hit through plain objects and arrays. */
export type Shortcut = (root: unknown) => unknown;

let compiledCount = 0;

/**
 * A function of its own for one path, in which V8 can specialise each step: a shared loop sees
 * every key and shape, and is several times slower. Keys are passed in, and never become code.
 */
export function compileSteps(steps: readonly Step[]): Shortcut | undefined {
  const names = steps.map((_, level) => `step${level}`);
  const statements = steps.map(({ index }, level) =>
    index === undefined ? keyStatement(`step${level}`) : indexStatement(`step${level}`),
  );
  // The number keeps V8 from sharing one function between paths of the same form.
  const body = `return function path${compiledCount++}(value) { ${statements.join("")} return value; }`;
  try {
    return new Function(...names, body)(...steps.map(({ key, index }) => index ?? key));
  } catch {
    // The process forbids code generation, and does without.
    return undefined;
  }
}

function keyStatement(key: string): string {
  return `
    if (typeof value !== "object" || value === null || !(${key} in value)) return;
    if (Object.getPrototypeOf(value) !== Object.prototype || ${key} in Object.prototype) return;
    value = value[${key}];`;
}

function indexStatement(index: string): string {
  return `
    if (!Array.isArray(value)) return;
    value = value.at(${index});`;
}
