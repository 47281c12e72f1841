const TIME_DIGITS = 9;
let lastTime = 0;
let sequence = 0;

/**
 * The time, a count within that millisecond and a random part, all in base 36. It sorts after
 * `earlier` even if the clock has been set back.
 */
export function newChangeId(earlier = ""): string {
  const now = Date.now();
  sequence = now === lastTime ? sequence + 1 : 0;
  lastTime = now;
  let start = digits(now, TIME_DIGITS) + digits(sequence, 2);
  const earlierStart = earlier.slice(0, start.length);
  if (start <= earlierStart) {
    const count = Number.parseInt(earlierStart.slice(TIME_DIGITS), 36) + 1;
    start = digits(timeOf(earlier) + count / 36 ** 2, TIME_DIGITS) + digits(count % 36 ** 2, 2);
  }
  return start + digits(Math.random() * 36 ** 6, 6);
}

export function timeOf(changeId: string): number {
  return Number.parseInt(changeId.slice(0, TIME_DIGITS), 36);
}

export function isoTimeOf(changeId: string): string {
  return new Date(timeOf(changeId)).toISOString();
}

function digits(value: number, count: number): string {
  return Math.floor(value).toString(36).padStart(count, "0");
}
