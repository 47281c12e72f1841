/**
 * A parsed glob: the instructions of a nondeterministic automaton. Each leads on to the next, and
 * jumps are relative, so programs are joined by concatenation.
 */
export type GlobProgram = readonly Instruction[];

export type Instruction =
  /** The character with this code point. */
  | number
  /** One character that `members` matches, and never a slash. */
  | { readonly kind: "set"; readonly members: RegExp }
  /** Any number of characters. */
  | { readonly kind: "star"; readonly crossesSlashes: boolean }
  /** Goes on at all of these places at once. */
  | { readonly kind: "jump"; readonly offsets: readonly number[] }
  /** Any text within a name that the instructions after it, up to their `end`, do not match. */
  | { readonly kind: "not"; readonly length: number }
  | { readonly kind: "end"; readonly glob: number };

export const SLASH = 0x2f;
export const ANY_CHARACTER: Instruction = { kind: "set", members: /./su };
export const STAR: Instruction = { kind: "star", crossesSlashes: false };
export const GLOBSTAR: Instruction = { kind: "star", crossesSlashes: true };
export const ANY_FOLDERS: GlobProgram = optional([GLOBSTAR, SLASH]);
/** Matches nothing, not even the empty text. */
export const NEVER: GlobProgram = [jump()];

export function anyOf(options: readonly GlobProgram[]): GlobProgram {
  if (options.length === 1) return options[0] as GlobProgram;
  const end = options.reduce((length, option) => length + option.length + 1, 1);
  const offsets: number[] = [];
  const program: Instruction[] = [{ kind: "jump", offsets }];
  for (const option of options) {
    offsets.push(program.length);
    append(program, option);
    program.push(jump(end - program.length));
  }
  return program;
}

export function optional(body: GlobProgram): GlobProgram {
  return [jump(1, body.length + 1), ...body];
}

export function oneOrMore(body: GlobProgram): GlobProgram {
  // The first jump keeps the loop from leading back into a start that programs share.
  return [jump(1), ...body, jump(-body.length, 1)];
}

export function anythingBut(body: GlobProgram): GlobProgram {
  return [{ kind: "not", length: body.length + 2 }, ...body, { kind: "end", glob: 0 }];
}

/** `push(...more)` would overflow the stack for a long program. */
export function append(program: Instruction[], more: GlobProgram): void {
  for (const instruction of more) program.push(instruction);
}

function jump(...offsets: number[]): Instruction {
  return { kind: "jump", offsets };
}
