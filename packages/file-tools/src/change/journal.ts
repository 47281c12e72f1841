import { closeSync, existsSync, fsyncSync, openSync, renameSync, writeFileSync } from "node:fs";
import {
  parseStored,
  readStored,
  removeStored,
  type Store,
  writeToStore,
} from "../history/store.ts";
import { NOBODY } from "./owner.ts";
import { keepFresh, pendingFile } from "./pending.ts";
import type { Step } from "./steps.ts";

/** How far a change got: all that is needed to finish it or to take it back. */
export interface Progress {
  readonly id: string;
  /** Files to remove in the end, either way. */
  readonly temporaries: string[];
  readonly steps: Step[];
  /** Every step was made. */
  landed: boolean;
}

type Line = { temporaries: string[] } | { steps: Step[] } | { landed: true };

const STEPS_PER_LINE = 1000;

/** Says what a change is about to do before it does it, for whoever finds it interrupted. */
export class Journal implements Progress {
  readonly temporaries: string[] = [];
  readonly steps: Step[] = [];
  landed = false;
  readonly #file: string;
  #open: { descriptor: number; heartbeat: NodeJS.Timeout } | undefined;

  constructor(
    private readonly store: Store,
    readonly id: string,
  ) {
    this.#file = pendingFile(store, id, "journal");
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  expectTemporary(path: string): void {
    this.#write({ temporaries: [path] });
    this.temporaries.push(path);
  }

  expectSteps(steps: readonly Step[]): void {
    for (let start = 0; start === 0 || start < steps.length; start += STEPS_PER_LINE) {
      const batch = steps.slice(start, start + STEPS_PER_LINE);
      this.#write({ steps: batch });
      this.steps.push(...batch);
    }
  }

  markLanded(): void {
    this.#write({ landed: true });
    this.flush();
  }

  flush(): void {
    writeToStore(this.store, () => this.#open && fsyncSync(this.#open.descriptor));
  }

  /** The change is settled. */
  remove(): void {
    this.#close();
    removeStored(this.store, this.#file);
  }

  /** The change could not be settled now, so the next one is to try again. */
  abandon(): void {
    this.#close();
    if (!existsSync(this.#file)) return;
    renameSync(this.#file, pendingFile(this.store, this.id, "journal", NOBODY));
  }

  #write(line: Line): void {
    writeToStore(this.store, () => {
      this.#open ??= {
        descriptor: openSync(this.#file, "ax", 0o600),
        heartbeat: keepFresh(this.#file),
      };
      writeFileSync(this.#open.descriptor, `${JSON.stringify(line)}\n`);
    });
  }

  #close(): void {
    if (!this.#open) return;
    clearInterval(this.#open.heartbeat);
    closeSync(this.#open.descriptor);
    this.#open = undefined;
  }
}

/** Nothing, if somebody has settled that change meanwhile. */
export function readJournal(store: Store, id: string, file: string): Progress | undefined {
  const lines = readStored(store, file)
    ?.split("\n")
    .map((text) => parseStored<Partial<Progress>>(text) ?? {});
  return (
    lines && {
      id,
      temporaries: lines.flatMap((line) => line.temporaries ?? []),
      steps: lines.flatMap((line) => line.steps ?? []),
      landed: lines.some((line) => line.landed),
    }
  );
}
