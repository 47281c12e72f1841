import { lazy } from "@toolrail/core";
import { iconvCodec, loadIconv } from "./codecs.ts";
import { TextEncoding } from "./text-encoding.ts";

const DEFAULT_GUESS = "windows-1252";
/** chardet gives this much to any encoding that merely could hold the bytes. */
const NO_EVIDENCE = 10;
/** The default is a superset of the first. The others are never guessed without a mark. */
const NOT_TAKEN = /^(?:iso-8859-1$|utf-16|utf-32|iso-2022)/;

type Guesser = (sample: Buffer) => TextEncoding;

/** Names the encoding of bytes that are not valid UTF-8. */
export const loadGuesser: () => Promise<Guesser> = lazy(async () => {
  const [chardet, iconv] = await Promise.all([import("chardet"), loadIconv()]);
  return (sample: Buffer): TextEncoding => {
    const [best] = chardet.default.analyse(sample);
    const named = best && best.confidence > NO_EVIDENCE ? best.name.toLowerCase() : DEFAULT_GUESS;
    const name = NOT_TAKEN.test(named) ? DEFAULT_GUESS : named;
    return new TextEncoding(name, iconvCodec(iconv, name), { guessed: true });
  };
});
