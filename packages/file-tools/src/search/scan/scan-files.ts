import { fileStamp, stampAt } from "../../freshness/file-stamp.ts";
import type { Entry } from "../../walk/entry.ts";
import type { SkipReason } from "../../walk/skipped.ts";
import type { CompiledPattern } from "../pattern/compile-pattern.ts";
import type { FileRecord } from "../trigrams/file-record.ts";
import type { TrigramIndex } from "../trigrams/trigram-index.ts";
import { collectMatches, countMatches, type LineMatch } from "./collect-matches.ts";
import { Matcher } from "./matcher.ts";
import { type Block, MAX_TEXT_LENGTH, TextFile } from "./text-file.ts";
import { skipReasonOf, Unsearchable } from "./unsearchable.ts";

export interface Query {
  readonly pattern: CompiledPattern;
  readonly mode: "lines" | "files" | "count";
  readonly context: number;
}

export type FileReport = { skipped: SkipReason } | { count: number; matches?: LineMatch[] };

export interface Scan {
  /** By position among the paths. Files without a match have none. */
  readonly reports: Map<number, FileReport>;
  /** Some file is missing from the index, or has changed. */
  needsIndexing: boolean;
}

export interface ScanOptions {
  /** Stop at so many results: matches, or files in the other modes. */
  readonly limit: number;
  readonly index?: TrigramIndex;
  /** Is called before each block is searched, and may throw to end the scan. */
  checkpoint(length: number): void;
}

/** Searches files in order. */
export function scanFiles(paths: readonly string[], query: Query, options: ScanOptions): Scan {
  const { index } = options;
  const { trigrams, multiline } = query.pattern;
  const matcher = new Matcher(query.pattern);
  const scan: Scan = { reports: new Map(), needsIndexing: false };
  const now = Date.now();
  let room = options.limit;

  function scanFile(path: string): FileReport | undefined {
    const record = index?.find(path);
    const isRuledOut = record && (record.isBinary || !record.mayMatch(trigrams, multiline));
    if (isRuledOut && record.describes(stampAt(path, now))) {
      return record.isBinary ? { skipped: "binary" } : undefined;
    }
    return TextFile.use(path, (file) => {
      const current = record?.describes(fileStamp(file.stats, now)) ? record : undefined;
      if (!current) scan.needsIndexing = true;
      if (current?.isBinary ?? file.isBinary()) return { skipped: "binary" };
      return searchFile(file, current);
    });
  }

  function searchFile(file: TextFile, record: FileRecord | undefined): FileReport | undefined {
    const everything = multiline
      ? once(() => wholeText(watched(file.blocks()), query.pattern))
      : () => watched(file.blocks());
    const seeks = record?.isSeekable && !multiline;
    const candidates = seeks ? () => watched(record.candidates(trigrams, file)) : everything;

    if (query.mode !== "lines") {
      const count = countMatches(candidates(), matcher, query.mode === "files" ? 1 : Infinity);
      return count > 0 ? { count } : undefined;
    }
    const knowsLines = seeks && query.context === 0;
    // Counting lines costs as much as searching, so it waits until the file is known to match.
    if (!knowsLines && countMatches(candidates(), matcher, 1) === 0) return undefined;
    const blocks = knowsLines ? candidates() : everything();
    const matches = collectMatches(blocks, matcher, query.context, room);
    return matches.length > 0 ? { count: matches.length, matches } : undefined;
  }

  function* watched(blocks: Iterable<Block>): Generator<Block> {
    for (const block of blocks) {
      options.checkpoint(block.text.length);
      yield block;
    }
  }

  for (let position = 0; position < paths.length && room > 0; position++) {
    const path = paths[position];
    if (!path) continue;
    try {
      const report = scanFile(path);
      if (!report) continue;
      scan.reports.set(position, report);
      if ("count" in report) room -= report.matches?.length ?? 1;
    } catch (error) {
      const skipped = skipReasonOf(error, path);
      if (skipped) scan.reports.set(position, { skipped });
    }
  }
  return scan;
}

/** What `scanFiles` takes. An empty path holds the place of an entry that is not a file. */
export function filePaths(entries: readonly Entry[]): string[] {
  return entries.map(({ path, type }) => (type === "file" ? path : ""));
}

function wholeText(blocks: Iterable<Block>, { seesCarriageReturns }: CompiledPattern): Block[] {
  let text = "";
  let isAscii = true;
  for (const block of blocks) {
    text += seesCarriageReturns ? block.text : block.text.replaceAll("\r\n", "\n");
    isAscii &&= block.isAscii;
    if (text.length > MAX_TEXT_LENGTH) throw new Unsearchable("tooLarge");
  }
  return [{ text, isAscii, start: 0, end: 0 }];
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => {
    value ??= make();
    return value;
  };
}
