const QUIET_MS = 1000;
const QUIET_BYTES = 8_000_000;
const REDRAW_MS = 200;
const CLEAR_LINE = "\r\x1b[K";

/** One line on stderr about a long transfer, when stderr is a terminal. */
export class Progress {
  readonly #started = Date.now();
  #nextDraw = this.#started + QUIET_MS;
  #input = 0;
  #output = 0;
  #visible = false;

  addInput(bytes: number): void {
    this.#input += bytes;
    this.#draw();
  }

  addOutput(bytes: number): void {
    this.#output += bytes;
    this.#draw();
  }

  /** Erases the line, for good. */
  stop(): void {
    if (this.#visible) process.stderr.write(CLEAR_LINE);
    this.#visible = false;
    this.#nextDraw = Number.POSITIVE_INFINITY;
  }

  // Driven by the transfer and not by a timer, which blocking reads would starve.
  #draw(): void {
    const bytes = Math.max(this.#input, this.#output);
    if (bytes < QUIET_BYTES || Date.now() < this.#nextDraw || !process.stderr.isTTY) return;
    const megabytes = bytes / 1e6;
    const rate = megabytes / ((Date.now() - this.#started) / 1000);
    process.stderr.write(`${CLEAR_LINE}${megabytes.toFixed(0)} MB, ${rate.toFixed(0)} MB/s`);
    this.#visible = true;
    this.#nextDraw = Date.now() + REDRAW_MS;
  }
}
