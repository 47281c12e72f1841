import { isDeepStrictEqual } from "node:util";

const MIN_ROUNDS = 3;
const MAX_ROUNDS = 2000;

export interface Contender {
  name: string;
  /** The timed work. Its result is the answer, unless `answer` makes one. */
  run(): unknown;
  /** Runs before each `run`, untimed. */
  reset?(): unknown;
  /** Turns the result, or what the run left on disk, into something comparable. Untimed. */
  answer?(result: unknown): unknown;
  /** How many operations one `run` makes. Times are per operation. */
  operations?: number;
  /** For work in another process that times itself: the duration of the last `run`. */
  ownTimeMs?(): number;
  /** Peak resident memory, asked for after the last round. */
  peakMemoryMb?(): number | undefined;
}

export interface Measurement {
  name: string;
  /** The median. */
  timeMs: number;
  memoryMb: number | undefined;
}

/**
 * Checks in a warm-up round that all contenders agree, then lets them take turns, so that a noisy
 * moment hits them all, until the budget is spent.
 */
export async function measure(contenders: Contender[], budgetMs: number): Promise<Measurement[]> {
  await checkAnswers(contenders);
  const timed = contenders.map((contender) => ({ contender, samples: [] as number[] }));
  const end = performance.now() + budgetMs;
  for (
    let round = 0;
    round < MIN_ROUNDS || (round < MAX_ROUNDS && performance.now() < end);
    round++
  ) {
    for (const { contender, samples } of timed) {
      await contender.reset?.();
      const started = performance.now();
      await contender.run();
      samples.push(contender.ownTimeMs?.() ?? performance.now() - started);
    }
  }
  return timed.map(({ contender, samples }) => ({
    name: contender.name,
    timeMs: median(samples) / (contender.operations ?? 1),
    memoryMb: contender.peakMemoryMb?.(),
  }));
}

async function checkAnswers(contenders: Contender[]): Promise<void> {
  const answers: unknown[] = [];
  for (const contender of contenders) {
    await contender.reset?.();
    const result = await contender.run();
    const answer = contender.answer ? await contender.answer(result) : result;
    // Two patterns that both find nothing would agree.
    if (contenders.length > 1 && (answer ?? undefined) === undefined)
      throw new Error(`${contender.name} gave no answer to compare.`);
    answers.push(answer);
    if (!isDeepStrictEqual(answer, answers[0])) {
      const [expected, actual] = [answers[0], answer].map((each) => String(each).slice(0, 300));
      throw new Error(`${contender.name} gave another answer:\n${actual}\ninstead of\n${expected}`);
    }
  }
}

function median(samples: number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1] ?? Number.NaN;
}
