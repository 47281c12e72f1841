import { forEach } from "@toolrail/codecs/diff";
import type { FileLines } from "../edit/file-lines.ts";
import { splitsWord } from "../edit/text/splits-word.ts";
import type { Pattern, SearchOptions } from "../edit/text/text-search.ts";
import { blockEnd } from "./block-end.ts";
import type { Anchor } from "./hunk.ts";

/** The lines that an anchor stands for. */
export interface Region {
  /** The anchor's own line. */
  readonly start: number;
  /** The last line at which a hunk clearly belongs to it. */
  readonly near: number;
  /** The last at which it still may. */
  readonly end: number;
}

export interface Lookup {
  /** Those of the innermost anchor, in order. Undefined if no anchor says anything. */
  readonly regions?: readonly Region[] | undefined;
  /** An anchor that rules the hunk out: it is not in the file, or not inside the one before. */
  readonly missing?: Anchor;
  /** One that is not in the file either, but reads as a remark. */
  readonly remark?: Anchor | undefined;
}

const CODE =
  /\b(?:class|def|fn|func|function|interface|struct|enum|impl|trait|module|namespace) +\w|[({[]|:$|^#/;

/** Git cuts a heading off at 80 bytes, even within a word. */
const MAY_BE_CUT_CHARS = 60;

/** Finds the classes, functions and sections that the anchors of hunks name. */
export class AnchorRegions {
  /** Many hunks share their anchors, and a block may be long. */
  readonly #known = new Map<string, Lookup>();

  constructor(
    private readonly file: FileLines,
    private readonly isMarkdown: boolean,
  ) {}

  async lookUp(anchors: readonly Anchor[]): Promise<Lookup> {
    let lookup: Lookup = {};
    let key = "";
    for (const anchor of anchors) {
      key += JSON.stringify(anchor);
      lookup = this.#known.get(key) ?? (await this.#narrow(lookup, anchor));
      this.#known.set(key, lookup);
      if (lookup.missing) break;
    }
    return lookup;
  }

  async #narrow(outer: Lookup, anchor: Anchor): Promise<Lookup> {
    const regions = await this.#find(anchor, outer.regions);
    if (regions.length > 0) return { ...outer, regions };
    // The file may have changed since git wrote a heading.
    if (anchor.kind === "heading") return outer;
    const isRemark =
      anchor.kind === "label" &&
      !CODE.test(textOf(anchor)) &&
      (await this.#find(anchor, undefined)).length === 0;
    return isRemark ? { ...outer, remark: anchor } : { missing: anchor };
  }

  /** Whole lines count first, then lines that hold the text, then those that hold its name. */
  async #find(anchor: Anchor, outer: readonly Region[] | undefined): Promise<Region[]> {
    const { file } = this;
    const { lines, kind } = anchor;
    const range = outer && rangeOf(outer, "end", 1);
    const limit = range ? range.to - 1 : file.length;
    const isCode = kind === "context" || CODE.test(textOf(anchor));
    let plain: Region[] = [];
    for (const pattern of patternsOf(anchor)) {
      const isWhole = typeof pattern !== "string";
      const found = await (isWhole ? file.find(pattern, range) : this.#linesWith(pattern, range));
      const blocks: Region[] = [];
      const others: Region[] = [];
      for (const place of outer ? await placesWithin(file, outer, "end", found, 1) : found) {
        const start = place + lines.length - 1;
        const end = await blockEnd(file, start, this.isMarkdown);
        // Several lines of context say only that the hunk comes after them.
        if (end) blocks.push({ start, near: end - 1, end: lines.length > 1 ? limit : end });
        else if (isCode || file.line(start).trimStart().startsWith(textOf(anchor))) {
          others.push({ start, near: start + 1, end: limit });
        }
        if (file.pacer.due) await file.pacer.pause();
      }
      // A comment or a call that mentions a name does not count beside its definition.
      if (blocks.length > 0) return blocks;
      if (plain.length === 0) plain = others;
      if (isWhole && plain.length > 0) break;
    }
    return kind === "heading" ? [] : plain;
  }

  async #linesWith(part: string, range: SearchOptions | undefined): Promise<number[]> {
    const { draft, search, pacer } = this.file;
    const isInWord = (at: number): boolean => at > 0 && splitsWord(draft.slice(at - 1, at + 1), 1);
    const lines: number[] = [];
    await forEach(await search.findText(part, { ...range }), pacer, ({ start, end }) => {
      const line = draft.lineAt(start);
      if (
        line !== lines.at(-1) &&
        !isInWord(start) &&
        (part.length > MAY_BE_CUT_CHARS || !isInWord(end))
      )
        lines.push(line);
    });
    return lines;
  }
}

/** Its lines, its text, and that without parameters: `class A:` also names `class A(Base):`. */
export function patternsOf(anchor: Anchor): Pattern[] {
  const { lines, kind } = anchor;
  if (lines.length > 1) return [lines];
  const text = textOf(anchor);
  const name = kind === "label" ? text.replace(/(?:\([^()]*\)[^()]*|[(:{])$/, "").trim() : "";
  return name === "" || name === text ? [lines, text] : [lines, text, name];
}

export function textOf({ lines }: Anchor): string {
  return (lines[0] as string).trim();
}

/** Where `length` lines may start so as to touch one of `regions`, as far as their `edge`. */
export function rangeOf(
  regions: readonly Region[],
  edge: "near" | "end",
  length: number,
): { from: number; to: number } {
  const last = regions.reduce((furthest, region) => Math.max(furthest, region[edge]), 0);
  return { from: (regions[0] as Region).start - length + 1, to: last + 1 };
}

/** Those of `places` at which they do. */
export async function placesWithin(
  { pacer }: FileLines,
  regions: readonly Region[],
  edge: "near" | "end",
  places: readonly number[],
  length: number,
): Promise<number[]> {
  const inside: number[] = [];
  let next = 0;
  let reach = -1;
  await forEach(places, pacer, (at) => {
    for (
      let region = regions[next];
      region && region.start < at + length;
      region = regions[++next]
    ) {
      reach = Math.max(reach, region[edge]);
    }
    if (at <= reach) inside.push(at);
  });
  return inside;
}
