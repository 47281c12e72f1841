import { isDeepStrictEqual } from "node:util";
import { parseJson } from "@toolrail/codecs/json";
import { toJson } from "@toolrail/core";
import type { JsonObject } from "../messages/message.ts";
import { difference, readPins, writePins } from "./pin-file.ts";

/** Trusts a server's first list of tools, and after that only what the owner accepts. */
export class Pins {
  readonly #file: string;
  readonly #warn: (message: string) => void;
  readonly #reported = new Set<string>();
  #isFirstList: boolean;

  constructor(file: string, warn: (message: string) => void) {
    this.#file = file;
    this.#warn = warn;
    const pins = readPins(file);
    this.#isFirstList = pins.accepted.size === 0;
    // A file that cannot be written should fail now, and not at the first list.
    if (this.#isFirstList) writePins(file, pins);
  }

  /** The names to withhold from one page of a list. The file is read anew, for what was accepted since. */
  review(tools: readonly JsonObject[], isLastPage: boolean): Set<string> {
    const pins = readPins(this.#file);
    const before = toJson(pins);
    const withheld = new Set<string>();
    for (const tool of tools) {
      const name = `${tool.name}`;
      const offered = parseJson(toJson(tool));
      if (this.#isFirstList && !pins.accepted.has(name)) pins.accepted.set(name, offered);
      if (!isDeepStrictEqual(pins.accepted.get(name), offered)) {
        if (!isDeepStrictEqual(pins.withheld.get(name), offered)) this.#reported.delete(name);
        pins.withheld.set(name, offered);
        withheld.add(name);
      } else if (!withheld.has(name)) pins.withheld.delete(name);
    }
    if (isLastPage && pins.accepted.size > 0) this.#isFirstList = false;
    if (toJson(pins) !== before) writePins(this.#file, pins);

    for (const name of withheld) {
      if (this.#reported.has(name)) continue;
      this.#reported.add(name);
      const state = pins.accepted.has(name) ? "has changed" : "is new";
      // The server chose the name, and the owner may paste this line into a shell.
      const word = /^\w[\w.-]*$/.test(name) ? name : "NAME";
      const wayOut = `To accept it: toolrail proxy --pin ${this.#file} --accept ${word}`;
      void difference(name, pins).then((diff) =>
        this.#warn(`The tool ${toJson(name)} ${state}, and is withheld.\n${diff}${wayOut}`),
      );
    }
    return withheld;
  }
}
