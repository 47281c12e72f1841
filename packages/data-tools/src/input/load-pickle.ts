type Pickle = typeof import("@toolrail/codecs/pickle");

let pickle: Promise<Pickle> | undefined;

/** Most commands never meet a pickle, and start sooner without its code. */
export function loadPickle(): Promise<Pickle> {
  pickle ??= import("@toolrail/codecs/pickle");
  return pickle;
}
