import { type Answer, type Step, unavailable } from "./store.ts";

/** In the order of the steps. An error fails its step alone. */
export type Answers = readonly (Answer | Error)[];

interface Batch {
  readonly steps: Step[];
  readonly answers: Promise<Answers>;
}

/** Gathers the steps of one turn of the event loop, so that parallel calls share a trip. */
export class Batches {
  readonly #open = new Map<string, Batch>();

  constructor(
    private readonly maxSize: number,
    private readonly send: (steps: Step[], group: string) => Promise<Answers>,
  ) {}

  /** Only steps of the same `group` travel together. */
  add(group: string, step: Step): Promise<Answer> {
    let batch = this.#open.get(group);
    if (!batch || batch.steps.length === this.maxSize) batch = this.#begin(group);
    const index = batch.steps.push(step) - 1;
    return batch.answers.then(
      (answers) => {
        const answer = answers[index] as Answer | Error;
        if (answer instanceof Error) throw unavailable(answer);
        return answer;
      },
      (cause) => Promise.reject(unavailable(cause)),
    );
  }

  #begin(group: string): Batch {
    const steps: Step[] = [];
    const answers = new Promise((resolve) => process.nextTick(resolve)).then(() => {
      if (this.#open.get(group)?.steps === steps) this.#open.delete(group);
      return this.send(steps, group);
    });
    const batch = { steps, answers };
    this.#open.set(group, batch);
    return batch;
  }
}
