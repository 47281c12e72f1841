const BUFFER_BYTES = 1024 * 1024;

/** Joins an archive's pieces. Most are small, and a write each would cost more than the rest. */
export class WriteBuffer {
  /** How many bytes have been added. */
  position = 0;
  readonly #buffer = Buffer.allocUnsafeSlow(BUFFER_BYTES);
  #filled = 0;

  /** Takes a piece of at most a megabyte, after giving what it holds if there is no room. */
  *add(piece: Buffer): Generator<Buffer> {
    if (this.#filled + piece.length > BUFFER_BYTES) {
      yield this.rest();
      this.#filled = 0;
    }
    this.#filled += piece.copy(this.#buffer, this.#filled);
    this.position += piece.length;
  }

  /** Valid until the next piece is added. */
  rest(): Buffer {
    return this.#buffer.subarray(0, this.#filled);
  }
}
