const DIGITS = 7;
const RANGE = 36 ** DIGITS;

let callPrefix: string | undefined;
let callCount = 0;

/**
 * Fourteen letters and digits: 72 bits. An id is no secret, so `Math.random`, which the system
 * seeds anew for each process, serves; loading `node:crypto` would slow every command's start.
 */
export function newRunId(): string {
  // The clock keeps ids apart in a program that gives `Math.random` a fixed seed.
  const microseconds = Date.now() * 1000 + Math.floor(process.hrtime()[1] / 1000);
  return randomDigits(0) + randomDigits(microseconds % RANGE);
}

/** Not counted for each run, since another process may take up the same run. */
export function newCallId(): string {
  callPrefix ??= `${newRunId()}-`;
  return callPrefix + ++callCount;
}

function randomDigits(offset: number): string {
  const number = (Math.floor(Math.random() * RANGE) + offset) % RANGE;
  return number.toString(36).padStart(DIGITS, "0");
}
