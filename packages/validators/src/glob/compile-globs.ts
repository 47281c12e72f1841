import {
  ANY_FOLDERS,
  anyOf,
  type GlobProgram,
  type Instruction,
  SLASH,
  STAR,
} from "./glob-program.ts";

/** How most globs begin. Followed once for all of them, these keep the states small. */
const COMMON_STARTS: readonly GlobProgram[] = [[...ANY_FOLDERS, STAR], ANY_FOLDERS, [STAR], []];
const ASCII = 128;
/** What one automaton keeps of the states that it has met, in words: a few megabytes. */
const MAX_CACHE_SIZE = 500_000;

/** How far a set of globs has got in a path. */
export interface GlobState {
  /** The globs that match the text so far, by their positions in the set, in rising order. */
  readonly matches: readonly number[];
  /** No glob matches this text, or any that starts with it. */
  readonly isDead: boolean;
  after(text: string): GlobState;
}

/**
 * ```ts
 * const start = compileGlobs([parseGlob("src/*.ts"), parseGlob("*.md")]);
 * start.after("src/").after("a.ts").matches; // [0]
 * ```
 * Matches any number of globs in one pass over a path. It follows all their possibilities side by
 * side and never backtracks, so a character costs at most the globs' length (inside `!(…)`, times
 * the name's). Each step is remembered, which makes the usual cost one lookup.
 */
export function compileGlobs(globs: readonly GlobProgram[]): GlobState {
  const groups = COMMON_STARTS.map((start) => ({ start, rests: [] as GlobProgram[] }));
  globs.forEach((program, glob) => {
    const group = groups.find(({ start }) => start.every((each, at) => each === program[at]));
    group?.rests.push([...program.slice(group.start.length), { kind: "end", glob }]);
  });
  const program = anyOf(
    groups
      .filter(({ rests }) => rests.length > 0)
      .map(({ start, rests }) => start.concat(anyOf(rests))),
  );
  return new Automaton(program).stateAt([0], []);
}

/** A `!(…)` under way: where it stands, and how its body fares on the text since it began. */
interface Negation {
  readonly at: number;
  readonly body: State;
}

class State implements GlobState {
  readonly isDead: boolean;
  #afterAscii: (State | undefined)[] = new Array(ASCII);
  #afterOthers: Map<number, State> | undefined;

  constructor(
    private readonly automaton: Automaton,
    readonly id: number,
    /** The instructions that wait for a character, in rising order. */
    readonly waiting: Int32Array,
    readonly negations: readonly Negation[],
    readonly matches: readonly number[],
  ) {
    this.isDead = waiting.length + negations.length + matches.length === 0;
  }

  after(text: string): State {
    let state: State = this;
    for (let at = 0; at < text.length && !state.isDead; at++) {
      const code = text.codePointAt(at) as number;
      if (code > 0xffff) at++;
      state = state.afterCharacter(code);
    }
    return state;
  }

  afterCharacter(code: number): State {
    const known = code < ASCII ? this.#afterAscii[code] : this.#afterOthers?.get(code);
    return known ?? this.#learn(code);
  }

  forgetSteps(): void {
    this.#afterAscii.fill(undefined);
    this.#afterOthers = undefined;
  }

  #learn(code: number): State {
    const next = this.automaton.step(this, code);
    if (code < ASCII) this.#afterAscii[code] = next;
    else this.#afterOthers = (this.#afterOthers ?? new Map()).set(code, next);
    return next;
  }
}

/** Makes a deterministic automaton's states out of a program, as texts come to need them. */
class Automaton {
  readonly #states = new Map<string, State>();
  readonly #statesWithSteps = new Set<State>();
  #cacheSize = 0;
  #lastId = 0;
  /** For each instruction, the id of the latest state that reached it. */
  readonly #reachedBy: Float64Array;

  constructor(private readonly program: GlobProgram) {
    this.#reachedBy = new Float64Array(program.length);
  }

  step(state: State, code: number): State {
    const character = String.fromCodePoint(code);
    const places: number[] = [];
    for (const at of state.waiting) {
      const instruction = this.program[at] as Instruction;
      if (typeof instruction === "number") {
        if (instruction === code) places.push(at + 1);
      } else if (instruction.kind === "star") {
        if (instruction.crossesSlashes || code !== SLASH) places.push(at);
      } else if (instruction.kind === "set") {
        if (code !== SLASH && instruction.members.test(character)) places.push(at + 1);
      }
    }
    const negations = (code === SLASH ? [] : state.negations).map(({ at, body }) => ({
      at,
      body: body.afterCharacter(code),
    }));
    if (++this.#cacheSize > MAX_CACHE_SIZE) this.#forgetStates();
    this.#statesWithSteps.add(state);
    return this.stateAt(places, negations);
  }

  stateAt(places: number[], negations: readonly Negation[]): State {
    const distinct = new Map(negations.map((each) => [`${each.at}:${each.body.id}`, each]));
    const key = `${places.join()} ${[...distinct.keys()].sort().join()}`;
    let state = this.#states.get(key);
    if (!state) {
      state = this.#follow(places, [...distinct.values()]);
      this.#states.set(key, state);
      this.#cacheSize += ASCII + state.waiting.length + key.length;
    }
    return state;
  }

  /** The state that holds all that can be reached from `pending` without taking a character. */
  #follow(pending: number[], negations: Negation[]): State {
    const id = ++this.#lastId;
    const waiting: number[] = [];
    const matches: number[] = [];
    const leave = ({ at, body }: Negation): void => {
      const { length } = this.program[at] as Extract<Instruction, { kind: "not" }>;
      if (body.matches.length === 0) pending.push(at + length);
    };
    negations.forEach(leave);
    for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
      if (this.#reachedBy[at] === id) continue;
      this.#reachedBy[at] = id;
      const instruction = this.program[at] as Instruction;
      if (typeof instruction === "number" || instruction.kind === "set") {
        waiting.push(at);
      } else if (instruction.kind === "star") {
        waiting.push(at);
        pending.push(at + 1);
      } else if (instruction.kind === "jump") {
        for (const offset of instruction.offsets) pending.push(at + offset);
      } else if (instruction.kind === "not") {
        const negation = { at, body: this.stateAt([at + 1], []) };
        negations.push(negation);
        leave(negation);
      } else {
        matches.push(instruction.glob);
      }
    }
    matches.sort((a, b) => a - b);
    return new State(this, id, new Int32Array(waiting).sort(), negations, matches);
  }

  /** A state that somebody still holds goes on working, and learns its steps anew. */
  #forgetStates(): void {
    for (const state of this.#statesWithSteps) state.forgetSteps();
    this.#statesWithSteps.clear();
    this.#states.clear();
    this.#cacheSize = 0;
  }
}
