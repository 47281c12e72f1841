/** Reads exact amounts from borrowed chunks. What it gives is valid until the next read. */
export class ByteReader {
  /** How many bytes have been read or skipped. */
  position = 0;
  #chunk: Buffer = Buffer.alloc(0);

  constructor(
    private readonly nextChunk: (position: number) => Promise<Buffer | undefined>,
    private readonly isSeekable: boolean,
  ) {}

  /** At most `length` bytes, and none only at the end. */
  async some(length: number): Promise<Buffer> {
    if (this.#chunk.length === 0)
      this.#chunk = (await this.nextChunk(this.position)) ?? this.#chunk;
    const piece = this.#chunk.subarray(0, length);
    this.#chunk = this.#chunk.subarray(piece.length);
    this.position += piece.length;
    return piece;
  }

  /** `length` bytes, and fewer only at the end. */
  async read(length: number): Promise<Buffer> {
    if (length <= this.#chunk.length) return length === 0 ? Buffer.alloc(0) : this.some(length);
    const whole = Buffer.allocUnsafe(length);
    let filled = 0;
    while (filled < length) {
      const piece = await this.some(length - filled);
      if (piece.length === 0) break;
      filled += piece.copy(whole, filled);
    }
    return whole.subarray(0, filled);
  }

  async skipTo(position: number): Promise<void> {
    if (this.isSeekable || position - this.position <= this.#chunk.length) {
      this.#chunk = this.#chunk.subarray(position - this.position);
      this.position = position;
    }
    while (this.position < position && (await this.some(position - this.position)).length > 0);
  }
}
