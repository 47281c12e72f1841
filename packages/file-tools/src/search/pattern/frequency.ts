import type { Atom, AtomRun } from "./required-runs.ts";

/** ASCII from common to rare in source code and prose, with both cases of a letter as one. */
const BY_FREQUENCY = " e_tisrnac0dolmpu\tfx,h()g1;b.v*=-/2k\"w#y3:{}4>8'65<q[]&79z+j|!\\%@$?`~^";

/** Roughly the share of a text that a character makes up. It guides speed, never results. */
function characterFrequency(character: string): number {
  const rank = BY_FREQUENCY.indexOf(character.toLowerCase());
  return rank === -1 ? 0.0001 : 0.07 * 0.93 ** rank;
}

export function textFrequency(text: string): number {
  return [...text].reduce((product, character) => product * characterFrequency(character), 1);
}

export function runFrequency(run: AtomRun): number {
  return run.reduce((product, atom) => product * atomFrequency(atom), 1);
}

const setFrequencies: WeakMap<Atom, number> = new WeakMap();

function atomFrequency(atom: Atom): number {
  if (atom.type === "Character") return characterFrequency(String.fromCodePoint(atom.value));
  let frequency = setFrequencies.get(atom);
  if (frequency === undefined) {
    const members = BY_FREQUENCY.match(new RegExp(atom.raw, "giu")) ?? [];
    frequency = members.reduce((sum, member) => sum + characterFrequency(member), 0.0001);
    setFrequencies.set(atom, frequency);
  }
  return frequency;
}
