import { lazy } from "@toolrail/core";
import { iconvCodec, loadIconv } from "./codecs.ts";
import { TextEncoding } from "./text-encoding.ts";

/** Left to choose from all that it knows, jschardet often takes one that nobody uses. */
const CANDIDATES = [
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257].map((page) => `windows-${page}`),
  ...["cp932", "gb18030", "big5", "cp949", "euc-jp"],
  ...["koi8-r", "cp866", "cp874", "iso-8859-2", "iso-8859-5"],
];
/** jschardet's own answer where nothing fits. */
const DEFAULT_GUESS = "windows-1252";
/** As browsers and iconv-lite call them. */
const USUAL_NAMES: Readonly<Record<string, string>> = {
  cp932: "shift_jis",
  cp949: "euc-kr",
  cp874: "windows-874",
};
const SPACE = Buffer.from(" ");

type Guesser = (sample: Buffer) => TextEncoding;

/** Names the encoding of bytes that are not UTF-8. */
export const loadGuesser: () => Promise<Guesser> = lazy(async () => {
  const [{ detect }, iconv] = await Promise.all([import("jschardet"), loadIconv()]);
  // Its confidence is tiny even when it is right, so there is no threshold.
  const best = (bytes: Buffer): string | undefined =>
    detect(bytes, { detectEncodings: CANDIDATES }).encoding?.toLowerCase();
  return (sample: Buffer): TextEncoding => {
    // It takes text that starts with "BM" or "ID3" for a picture or a song, and names no encoding.
    const found = best(sample) ?? best(Buffer.concat([SPACE, sample])) ?? DEFAULT_GUESS;
    const name = USUAL_NAMES[found] ?? found;
    return new TextEncoding(name, iconvCodec(iconv, name), { guessed: true });
  };
});
