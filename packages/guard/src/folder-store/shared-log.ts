import { parseLine } from "@toolrail/validators/state";
import { type Claim, claimToJson, reviveClaim } from "../store/claims.ts";
import { Ledger, Ledgers, takeFrom } from "../store/ledger.ts";
import type { Answer, Step } from "../store/store.ts";
import { LogFile } from "./log-file.ts";

/** A generation ends once it has grown by this much and doubled, or is this old. */
const MIN_GROWTH_BYTES = 512 * 1024;
const MAX_AGE_MS = 3_600_000;

type LoggedStep = [scope: string, run: string, keepMs: number, claims: readonly Claim[]];

type Line =
  | { id?: string; time: number; steps: LoggedStep[] }
  /** Follows the state that a generation begins with. */
  | { begun: number; bytes: number }
  /** Ends a generation. Whatever follows it counts for nothing. */
  | { sealed: true };

/**
 * State that processes share without a lock. Each appends its steps to one file, and replays the
 * file into ledgers of its own: a step's place in the file decides it, the same for everybody. So
 * a process that is killed or suspended at any point holds nobody up.
 */
export class SharedLog {
  #file: LogFile | undefined;
  #scopes = new Ledgers();
  /** By scope and run, with a line break between. */
  #runs = new Ledgers();
  /** Never goes back, so that what has lapsed stays so. */
  #time = 0;
  #start = { begun: 0, bytes: 0 };

  constructor(private readonly folder: string) {}

  take(steps: readonly Step[]): Answer[] {
    try {
      for (;;) {
        const answers = this.#tryToTake(steps);
        if (answers) return answers;
      }
    } catch (error) {
      this.close();
      throw error;
    }
  }

  async flush(): Promise<void> {
    await this.#file?.flush();
  }

  close(): void {
    this.#file?.close();
    this.#file = undefined;
    this.#scopes = new Ledgers();
    this.#runs = new Ledgers();
    this.#time = 0;
  }

  /** Gives nothing if the generation ended before the steps' turn. */
  #tryToTake(steps: readonly Step[]): Answer[] | undefined {
    this.#file ??= LogFile.open(this.folder, this.#snapshot());
    const file = this.#file;
    this.#replay(file);
    if (this.#file !== file) return undefined;

    // A step that is denied already, or only asks, needs no place in the file.
    const now = Math.max(this.#time, Date.now());
    const answers = steps.map((step) => this.#preview(step, now));
    const first = steps.findIndex((step, at) => !step.isDryRun && !answers[at]?.denials.length);
    if (first < 0) return answers;

    const { begun, bytes } = this.#start;
    if (file.size > 2 * bytes + MIN_GROWTH_BYTES || now > begun + MAX_AGE_MS) {
      file.append(JSON.stringify({ sealed: true }));
      return undefined;
    }
    const id = crypto.randomUUID();
    const rest = steps.slice(first);
    const logged = rest.flatMap(({ owner, keepMs, claims, isDryRun }) =>
      isDryRun ? [] : stepToJson([owner.scope, owner.run, keepMs, claims]),
    );
    file.append(`{"id":"${id}","time":${now},"steps":[${logged}]}`);
    const taken = this.#replay(file, { id, steps: rest });
    return taken && [...answers.slice(0, first), ...taken];
  }

  /** Catches up, and answers this process's `own` steps if it comes to them. */
  #replay(file: LogFile, own?: { id: string; steps: Step[] }): Answer[] | undefined {
    const { lines, isIntact } = file.readLines();
    let answers: Answer[] | undefined;
    for (const text of lines) {
      const line = parseLine<Line>(text);
      if (!line) continue;
      if ("sealed" in line) {
        file.succeed(() => this.#snapshot());
        this.close();
        return answers;
      }
      if ("begun" in line) {
        this.#start = line;
        continue;
      }
      this.#time = Math.max(this.#time, line.time);
      if (own && line.id === own.id) {
        answers = own.steps.map((step) => this.#apply(step.owner.scope, step.owner.run, step));
        continue;
      }
      for (const [scope, run, keepMs, claims] of line.steps) {
        this.#apply(scope, run, { claims: claims.map(reviveClaim), keepMs, isDryRun: false });
      }
    }
    if (!isIntact) this.close();
    return answers;
  }

  #preview(step: Step, now: number): Answer {
    const { scope, run } = step.owner;
    const runLedger = this.#runs.get(`${scope}\n${run}`) ?? new Ledger();
    const scopeLedger = this.#scopes.get(scope) ?? new Ledger();
    return takeFrom(runLedger, scopeLedger, { ...step, isDryRun: true }, now);
  }

  #apply(scope: string, run: string, step: Omit<Step, "owner">): Answer {
    const now = this.#time;
    const runLedger = this.#runs.open(`${scope}\n${run}`, now);
    return takeFrom(runLedger, this.#scopes.open(scope, now), step, now);
  }

  /** The lines that rebuild all that has not lapsed. */
  #snapshot(): string {
    const time = Math.max(this.#time, Date.now());
    let lines = "";
    for (const per of ["scope", "run"] as const) {
      for (const [key, ledger] of per === "run" ? this.#runs : this.#scopes) {
        const [scope = "", run = ""] = key.split("\n");
        const { claims, keepMs } = ledger.toStep(per, time);
        if (claims.length === 0) continue;
        lines += `{"time":${time},"steps":[${stepToJson([scope, run, keepMs, claims])}]}\n`;
      }
    }
    return `${lines}${JSON.stringify({ begun: time, bytes: Buffer.byteLength(lines) })}\n`;
  }
}

function stepToJson([scope, run, keepMs, claims]: LoggedStep): string {
  return `[${JSON.stringify(scope)},${JSON.stringify(run)},${keepMs},[${claims.map(claimToJson)}]]`;
}
