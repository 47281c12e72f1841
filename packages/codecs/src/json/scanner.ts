import type { ToolError } from "@toolrail/core";
import { Byte } from "./byte.ts";
import * as errors from "./json-errors.ts";
import { NO_BYTES, ScanWindow } from "./scan-window.ts";
import { skipEscape, skipPlainText, skipScalar, skipText } from "./tokens.ts";

/** What may come next. */
enum Next {
  Value,
  FirstElement,
  RestOfString,
  Key,
  FirstKey,
  Colon,
  CommaOrClose,
}

const DOCUMENT_STARTS = '{["-0123456789tfn\xef';

/**
 * Validates JSON documents chunk by chunk, and builds nothing. A subclass hears of the values that
 * lie no deeper than `watchDepth`; a document is at depth 0. Positions are in `window`.
 */
export abstract class JsonScanner {
  protected readonly window: ScanWindow = new ScanWindow();
  protected watchDepth = 0;
  /** Where scanning has stopped. A token that the chunk cut short is read again from here. */
  protected position = 0;

  #next: Next = Next.Value;
  #depth = 0;
  /** For each depth, the byte that closes the container around it. */
  readonly #closers: number[] = [0];
  #isEmpty = true;

  protected abstract onValueStart(depth: number, at: number, firstByte: number): void;
  protected abstract onValueEnd(depth: number, end: number): void;
  /** The range includes the quotes. The depth is that of the value which follows. */
  protected onKey(_depth: number, _start: number, _end: number, _hasEscapes: boolean): void {}
  protected onDocumentEnd(): void {}

  /** Scans as much of `chunk` as the window holds, and says how much that was. */
  protected feed(chunk: Uint8Array, endsInput = false): number {
    const { window } = this;
    const taken = window.slide(this.position, chunk);
    if (taken === 0 && chunk.length > 0) throw errors.tokenTooLong(window.placeOf(0));
    const isLast = endsInput && taken === chunk.length;
    this.position = this.#scan(isLast);
    if (window.isMalformed || (isLast && window.endsInCharacter)) {
      throw errors.notUtf8(window.placeOf(window.end));
    }
    if (isLast) this.#checkComplete();
    return taken;
  }

  /** Scans the rest of the input. */
  protected finish(rest: Uint8Array = NO_BYTES): void {
    let taken = this.feed(rest, true);
    while (taken < rest.length) taken += this.feed(rest.subarray(taken), true);
  }

  // One function with its state in locals, because this loop sets the speed of everything above.
  #scan(isLast: boolean): number {
    const { window } = this;
    const { view, end } = window;
    const closers = this.#closers;
    let next = this.#next;
    let depth = this.#depth;
    let closer = closers[depth];
    let at = 0;

    for (;;) {
      let byte = view.getUint8(at);
      if (byte <= Byte.Space && next !== Next.RestOfString) {
        at = window.skipSpace(at);
        if (at === end) break;
        byte = view.getUint8(at);
      }

      if (next === Next.Key || (next === Next.FirstKey && byte !== Byte.CloseBrace)) {
        if (byte !== Byte.Quote) throw this.#unexpected(at, "a key in double quotes");
        let stop = skipPlainText(view, at + 1);
        const hasEscapes = view.getUint8(stop) !== Byte.Quote;
        if (hasEscapes) {
          stop = skipText(view, stop);
          if (!this.#closesString(stop)) break;
        }
        if (depth <= this.watchDepth) this.onKey(depth, at, stop + 1, hasEscapes);
        const colonFollows = view.getUint8(stop + 1) === Byte.Colon;
        next = colonFollows ? Next.Value : Next.Colon;
        at = colonFollows ? stop + 2 : stop + 1;
        continue;
      }

      if (next === Next.Value || (next === Next.FirstElement && byte !== Byte.CloseBracket)) {
        if (byte === Byte.Quote) {
          if (depth <= this.watchDepth) this.onValueStart(depth, at, byte);
          next = Next.RestOfString;
          at++;
        } else if (byte === Byte.OpenBrace || byte === Byte.OpenBracket) {
          if (depth === errors.MAX_DEPTH) throw errors.tooDeep(window.placeOf(at));
          if (depth <= this.watchDepth) this.onValueStart(depth, at, byte);
          closer = byte === Byte.OpenBrace ? Byte.CloseBrace : Byte.CloseBracket;
          closers[++depth] = closer;
          next = byte === Byte.OpenBrace ? Next.FirstKey : Next.FirstElement;
          at++;
          continue;
        } else {
          const stop = skipScalar(view, at, byte);
          if (stop < 0) {
            if (~stop === end) break;
            at = this.#skipMarkOrFail(depth, at, ~stop);
            continue;
          }
          if (stop === end && !isLast) break;
          // Or else 2024-01-02 would pass for several documents.
          if (depth === 0 && view.getUint8(stop) > Byte.Space) {
            throw this.#unexpected(stop, "the end of the value");
          }
          if (depth <= this.watchDepth) this.onValueStart(depth, at, byte);
          at = stop;
        }
      } else if (next === Next.Colon) {
        if (byte !== Byte.Colon) throw this.#unexpected(at, '":"');
        next = Next.Value;
        at++;
        continue;
      } else if (next !== Next.RestOfString) {
        if (byte === Byte.Comma) {
          next = closer === Byte.CloseBrace ? Next.Key : Next.Value;
          at++;
          continue;
        }
        if (byte !== closer) throw this.#unexpected(at, commaOr(closer));
        closer = closers[--depth];
        at++;
      }

      if (next === Next.RestOfString) {
        at = skipPlainText(view, at);
        if (view.getUint8(at) !== Byte.Quote) {
          at = skipText(view, at);
          if (!this.#closesString(at)) break;
        }
        at++;
      }

      // A value has ended.
      if (depth <= this.watchDepth) this.onValueEnd(depth, at);
      if (depth === 0) {
        at = this.#endDocument(at);
        next = Next.Value;
      } else if (view.getUint8(at) === Byte.Comma) {
        next = closer === Byte.CloseBrace ? Next.Key : Next.Value;
        at++;
      } else next = Next.CommaOrClose;
    }

    this.#next = next;
    this.#depth = depth;
    return at;
  }

  /** False where the chunk ran out first. */
  #closesString(stop: number): boolean {
    const { view, end } = this.window;
    const byte = view.getUint8(stop);
    if (byte === Byte.Quote) return true;
    const fault = byte === Byte.Backslash ? ~skipEscape(view, stop) : stop;
    if (fault === end) return false;
    throw this.#unexpected(fault, fault === stop ? "a closing quote" : "an escape of JSON's");
  }

  #skipMarkOrFail(depth: number, at: number, fault: number): number {
    const afterMark = depth === 0 ? this.window.skipByteOrderMark(at) : at;
    if (afterMark > at) return afterMark;
    const isNumber = fault > at && this.window.view.getUint8(at) <= Byte.Nine;
    throw isNumber ? this.#unexpected(fault, "a digit") : this.#unexpected(at, "a value");
  }

  /** A stray bracket or comma on a document's last line is a fault of that document. */
  #endDocument(end: number): number {
    const { window } = this;
    const { line } = window;
    const at = window.skipSpace(end);
    if (window.line === line && at < window.end) {
      const following = String.fromCharCode(window.view.getUint8(at));
      if (!DOCUMENT_STARTS.includes(following)) throw this.#unexpected(at, "the end of the line");
    }
    this.#isEmpty = false;
    this.onDocumentEnd();
    return at;
  }

  #checkComplete(): void {
    const { window } = this;
    const isInToken = this.position < window.end || this.#next === Next.RestOfString;
    if (!isInToken && this.#depth === 0 && !this.#isEmpty) return;
    const place = window.placeOf(window.end);
    if (isInToken) throw errors.truncated(place, "the rest of a key or value");
    if (this.#depth === 0) throw errors.empty(place);
    throw errors.truncated(place, `the rest of an ${containerName(this.#closers[this.#depth])}`);
  }

  #unexpected(at: number, expected: string): ToolError {
    const { window } = this;
    const rest = window.bytes.toString("utf8", at, Math.min(at + 20, window.end));
    return errors.unexpected(window.placeOf(at), expected, rest);
  }
}

function commaOr(closer: number | undefined): string {
  return closer === Byte.CloseBrace ? '"," or "}"' : '"," or "]"';
}

function containerName(closer: number | undefined): string {
  return closer === Byte.CloseBrace ? "object" : "array";
}
