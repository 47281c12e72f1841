import { importOptional, lazy } from "@toolrail/core";
import { iconvCodec, loadIconv } from "./codecs.ts";
import { Sample } from "./sample.ts";
import { TextEncoding } from "./text-encoding.ts";

const MULTI_BYTE = ["cp932", "gb18030", "big5", "cp949", "euc-jp"];
/** Left to choose from all that it knows, jschardet often takes one that nobody uses. */
const CANDIDATES = [
  ...[1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257].map((page) => `windows-${page}`),
  ...MULTI_BYTE,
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

type Guesser = (sample: Buffer, candidates?: string[]) => TextEncoding;

/** Names the encoding of bytes that are not UTF-8. */
export const loadGuesser: () => Promise<Guesser> = lazy(async () => {
  const [{ detect }, iconv] = await Promise.all([
    importOptional("jschardet", () => import("jschardet").catch((error) => Promise.reject(error))),
    loadIconv(),
  ]);
  // Its confidence is tiny even when it is right, so there is no threshold.
  const best = (bytes: Buffer, detectEncodings: string[]): string | undefined =>
    detect(bytes, { detectEncodings }).encoding?.toLowerCase();
  return (sample: Buffer, candidates = CANDIDATES): TextEncoding => {
    // It takes text that starts with "BM" or "ID3" for a picture or a song, and names no encoding.
    const found =
      best(sample, candidates) ?? best(Buffer.concat([SPACE, sample]), candidates) ?? DEFAULT_GUESS;
    const name = USUAL_NAMES[found] ?? found;
    return new TextEncoding(name, iconvCodec(iconv, name), { guessed: true });
  };
});

/**
 * ```ts
 * const name = (await guessMultiByte(allNames))?.decode(oneName);
 * ```
 * For file names from Windows: their encoding, if it is a Chinese, Japanese or Korean one.
 */
export async function guessMultiByte(bytes: Buffer): Promise<TextEncoding | undefined> {
  const sample = new Sample();
  sample.add(bytes);
  // Without the code pages of DOS to choose, their accents would pass for Chinese.
  const guess = (await loadGuesser())(sample.bytes, [...CANDIDATES, "cp437", "cp850"]);
  return MULTI_BYTE.some((name) => guess.name === (USUAL_NAMES[name] ?? name)) ? guess : undefined;
}

/** What a tool tells its caller when it has read text in a guessed encoding. */
export function guessNotice(encoding: string): string {
  return `Read as ${encoding}, a guess: set \`encoding\` if it looks wrong.`;
}
