import { lazy } from "@toolrail/core";
import { Byte, ESCAPED_BYTE, hexValue } from "./byte.ts";
import { skipPlainText } from "./tokens.ts";

/**
 * The states of a string's text. Each is also the bit at which its successor stands in a
 * transition, so that a step is one shift: `transition >> state`, of which five bits count.
 */
enum State {
  Stop = 0,
  Plain = 5,
  AfterBackslash = 10,
}

const pairTransitions: () => Uint16Array = /* @__PURE__ */ lazy(tabulatePairs);

/** Skips text and whole escapes. Where it stops is the closing quote, unless something is amiss. */
export function skipEscapedText(view: DataView, start: number): number {
  for (let at = start; ; ) {
    const stop = skipPlainText(view, at);
    if (view.getUint8(stop) !== Byte.Backslash) return stop;
    const letter = view.getUint8(stop + 1);
    if (letter === Byte.LowerU && isHex(view, stop + 2)) at = stop + 6;
    else if (ESCAPED_BYTE[letter]) at = skipShortEscapes(view, stop + 2);
    else return stop;
  }
}

function isHex(view: DataView, start: number): boolean {
  for (let at = start; at < start + 4; at++) if (hexValue(view.getUint8(at)) < 0) return false;
  return true;
}

/**
 * Skips text and one-letter escapes, eight bytes at a time. Source code has an escape every few
 * bytes, and a branch on each would mostly be mispredicted.
 */
function skipShortEscapes(view: DataView, start: number): number {
  const transitions = pairTransitions();
  let state: number = State.Plain;
  for (let at = start; ; at += 8) {
    const before = state;
    const first = view.getInt32(at, true);
    const second = view.getInt32(at + 4, true);
    state = (transitions[first & 0xffff] as number) >> state;
    state = (transitions[first >>> 16] as number) >> state;
    state = (transitions[second & 0xffff] as number) >> state;
    state = ((transitions[second >>> 16] as number) >> state) & 31;
    if (state === State.Stop) return at - Number(before === State.AfterBackslash);
  }
}

/** The transition of every two bytes. Most bytes act alike, so most rows are copies. */
function tabulatePairs(): Uint16Array {
  const singles = Uint16Array.from({ length: 256 }, (_, byte) => transitionOf(byte));
  const pairs = new Uint16Array(256 * 256);
  singles.forEach((second, byte) => {
    const twin = singles.indexOf(second);
    if (twin < byte) pairs.copyWithin(byte * 256, twin * 256, (twin + 1) * 256);
    else
      pairs.set(
        singles.map((first) => chain(first, second)),
        byte * 256,
      );
  });
  return pairs;
}

function transitionOf(byte: number): number {
  const fromEscape = ESCAPED_BYTE[byte] ? State.Plain : State.Stop;
  if (byte === Byte.Backslash) return transition(State.AfterBackslash, fromEscape);
  return transition(
    byte < Byte.Space || byte === Byte.Quote ? State.Stop : State.Plain,
    fromEscape,
  );
}

function chain(first: number, second: number): number {
  const after = (state: State): State => (second >> (first >> state)) & 31;
  return transition(after(State.Plain), after(State.AfterBackslash));
}

function transition(fromPlain: State, fromEscape: State): number {
  return (fromPlain << State.Plain) | (fromEscape << State.AfterBackslash);
}
