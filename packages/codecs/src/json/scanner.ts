import { Byte } from "./byte.ts";
import { checkStop, mayStartDocument, Next } from "./check-stop.ts";
import { blankComment, commaBefore } from "./comments.ts";
import { skipEscapedText } from "./escaped-text.ts";
import { empty, MAX_DEPTH, notUtf8, tokenTooLong, truncated } from "./json-errors.ts";
import { NO_BYTES, ScanWindow } from "./scan-window.ts";
import { skipLiteral, skipNonFinite, skipNumber, skipPlainText, Token } from "./tokens.ts";

/**
 * Validates JSON documents chunk by chunk, and builds nothing. A subclass hears of the values that
 * lie no deeper than `watchDepth`; a document is at depth 0. Positions are in `window`.
 */
export abstract class JsonScanner {
  protected readonly window: ScanWindow = new ScanWindow();
  protected watchDepth = 0;
  protected allowNan = true;
  /** Takes comments and trailing commas, as in tsconfig.json. */
  protected allowComments = false;
  /** The bytes before this are final, and leave the window with the next chunk. */
  protected keepFrom = 0;
  /** Set it to stop after the current value. Then call `resume`, not `feed`, until it stays false. */
  protected isPaused = false;

  /** Where scanning has stopped. A token that the chunk cut short is read again from here. */
  #position = 0;
  #waitsForComment = false;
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
    const taken = window.slide(this.keepFrom, chunk);
    this.#position -= this.keepFrom;
    if (taken === 0 && chunk.length > 0) throw tokenTooLong(window.placeOf(this.#position));
    this.resume(endsInput && taken === chunk.length);
    return taken;
  }

  /** Scans the rest of the window. */
  protected resume(hasEnded = false): void {
    const { window } = this;
    this.isPaused = false;
    const isMalformed = window.isMalformed || (hasEnded && window.endsInCharacter);
    const isLast = hasEnded && !isMalformed;

    // A number that touches the end of the window may go on in the next one.
    const numberLimit = hasEnded ? window.end + 1 : window.end;
    do {
      this.#scan(numberLimit);
      if (this.isPaused) return;
    } while (
      this.#takeNonFinite(numberLimit) ||
      this.#skipByteOrderMark() ||
      (this.allowComments && this.#blankExtra(isLast))
    );

    const at = this.#position;
    // A comma stays in the window until it is known whether it trails.
    const isUndecided = this.allowComments && (this.#waitsForComment || at === window.end);
    this.keepFrom = (isUndecided ? this.#lastComma() : undefined) ?? at;
    if (!this.#waitsForComment) {
      checkStop(window, { at, next: this.#next, closer: this.#closers[this.#depth], isLast });
    } else if (isLast) throw truncated(window.placeOf(at), "a comment");
    if (isMalformed) throw notUtf8(window.placeOf(window.end));
    if (isLast && this.#isEmpty) throw empty(window.placeOf(window.end));
  }

  /** Scans the rest of the input. */
  protected finish(rest: Uint8Array = NO_BYTES): void {
    let taken = this.feed(rest, true);
    while (taken < rest.length) taken += this.feed(rest.subarray(taken), true);
  }

  /**
   * This loop sets the speed of everything above it, so it is one function with its state in locals.
   * It just stops at whatever it cannot take, be it a fault or the window's end: a branch that had
   * work to do for such rare cases would make V8 throw away its optimised code.
   */
  #scan(numberLimit: number): void {
    const { window } = this;
    const { view } = window;
    const closers = this.#closers;
    let next = this.#next;
    let depth = this.#depth;
    let closer = closers[depth];
    let at = this.#position;

    for (;;) {
      if (next === Next.FirstOrClose) {
        if (isSpace(view.getUint8(at))) at = window.skipSpace(at);
        const byte = view.getUint8(at);
        if (byte === 0 || byte === Byte.Slash) break;
        if (byte === closer) next = Next.CommaOrClose;
        else next = closer === Byte.CloseBrace ? Next.Key : Next.Value;
      }

      if (next === Next.Key) {
        if (isSpace(view.getUint8(at))) at = window.skipSpace(at);
        if (view.getUint8(at) !== Byte.Quote) break;
        let stop = skipPlainText(view, at + 1);
        const hasEscapes = view.getUint8(stop) === Byte.Backslash;
        if (hasEscapes) stop = skipEscapedText(view, stop);
        if (view.getUint8(stop) !== Byte.Quote) break;
        if (depth <= this.watchDepth) this.onKey(depth, at, stop + 1, hasEscapes);
        at = stop + 1;
        next = Next.Colon;
      }

      if (next === Next.Colon) {
        if (isSpace(view.getUint8(at))) at = window.skipSpace(at);
        if (view.getUint8(at) !== Byte.Colon) break;
        at++;
        // Nearly every colon that has white space after it has just this one.
        if (view.getUint8(at) === Byte.Space) {
          window.gaps++;
          at++;
        }
        next = Next.Value;
      }

      if (next === Next.Value) {
        if (isSpace(view.getUint8(at))) at = window.skipSpace(at);
        const byte = view.getUint8(at);
        let stop = at + 1;
        if (byte === Byte.Quote) next = Next.RestOfString;
        else if ((byte | 0x20) === Byte.OpenBrace) {
          if (depth === MAX_DEPTH) break;
          next = Next.FirstOrClose;
        } else {
          stop = byte <= Byte.Nine ? skipNumber(view, at) : skipLiteral(view, at);
          if (stop === Token.Bad || stop === numberLimit) break;
          // Or else 2024-10-12 would pass for three documents.
          if (depth === 0 && view.getUint8(stop) > Byte.Space) break;
          next = Next.EndOfValue;
        }
        if (depth <= this.watchDepth) this.onValueStart(depth, at, byte);
        at = stop;
        if (next === Next.FirstOrClose) {
          // In ASCII, each closing bracket stands two after its opening one.
          closer = byte + 2;
          closers[++depth] = closer;
          continue;
        }
      }

      if (next === Next.RestOfString) {
        at = skipPlainText(view, at);
        if (view.getUint8(at) === Byte.Backslash) at = skipEscapedText(view, at);
        if (view.getUint8(at) !== Byte.Quote) break;
        at++;
        next = Next.EndOfValue;
      }

      if (next === Next.EndOfValue) {
        if (depth <= this.watchDepth) this.onValueEnd(depth, at);
        if (depth === 0) {
          at = this.#endDocument(at);
          next = Next.Value;
          continue;
        }
        next = Next.CommaOrClose;
        if (this.isPaused) break;
      }

      if (isSpace(view.getUint8(at))) at = window.skipSpace(at);
      const byte = view.getUint8(at);
      if (byte === Byte.Comma) next = closer === Byte.CloseBrace ? Next.Key : Next.Value;
      else if (byte === closer) {
        closer = closers[--depth];
        next = Next.EndOfValue;
      } else break;
      at++;
    }

    this.#next = next;
    this.#depth = depth;
    this.#position = at;
  }

  /** Stray text on a document's last line, where the scan stops next, is a fault of that document. */
  #endDocument(end: number): number {
    const { window } = this;
    const { line } = window;
    const at = window.skipSpace(end);
    const mayBeComment = this.allowComments && window.bytes[at] === Byte.Slash;
    if (window.line > line || mayBeComment || mayStartDocument(window, at)) this.onDocumentEnd();
    this.#isEmpty = false;
    return at;
  }

  /** Python's `NaN` and `Infinity` stop the scan. */
  #takeNonFinite(numberLimit: number): boolean {
    if (!this.allowNan || this.#next !== Next.Value) return false;
    const { view } = this.window;
    const at = this.#position;
    const depth = this.#depth;
    const stop = skipNonFinite(view, at);
    if (stop === Token.Bad || stop === numberLimit) return false;
    if (depth === 0 && view.getUint8(stop) > Byte.Space) return false;
    if (depth <= this.watchDepth) this.onValueStart(depth, at, view.getUint8(at));
    this.#position = stop;
    this.#next = Next.EndOfValue;
    return true;
  }

  /** Files that were joined have one before each. */
  #skipByteOrderMark(): boolean {
    const isBetweenDocuments = this.#depth === 0 && this.#next === Next.Value;
    if (!isBetweenDocuments || !this.window.discountByteOrderMark(this.#position)) return false;
    this.#position += 3;
    return true;
  }

  /** Blanks the comment or the trailing comma that stopped the scan, if it was one. */
  #blankExtra(isLast: boolean): boolean {
    const { window } = this;
    const comment = blankComment(window, this.#position, isLast);
    this.#waitsForComment = comment === "unfinished";
    if (comment === "blanked") return true;
    const closes = this.#depth > 0 && window.bytes[this.#position] === this.#closers[this.#depth];
    const comma = closes ? this.#lastComma() : undefined;
    if (comma === undefined) return false;
    window.bytes[comma] = Byte.Space;
    window.gaps++;
    this.#next = Next.CommaOrClose;
    return true;
  }

  #lastComma(): number | undefined {
    const mayFollowComma = this.#next === Next.Key || this.#next === Next.Value;
    return mayFollowComma ? commaBefore(this.window, this.#position) : undefined;
  }
}

/** Control characters pass too, for `skipSpace` to stop at. NUL does not. */
function isSpace(byte: number): boolean {
  return ((byte - 1) & 0xff) < Byte.Space;
}
