import type { Socket, SocketConstructorOpts } from "node:net";

/** What a pipe holds, and less than any `ByteStream` asks for. */
const PIPE_BYTES = 64 * 1024;

/**
 * Waits for a pipe without blocking the event loop. Opening it makes the pipe
 * non-blocking. Unlike `process.stdin` it never reads ahead, so it can be mixed with direct reads.
 */
export class WaitingReader {
  readonly #socket: Socket;
  readonly #chunk = Buffer.allocUnsafeSlow(PIPE_BYTES);
  #waiter: { resolve(length: number): void; reject(error: Error): void } | undefined;

  constructor(fd: number) {
    // Returning false pauses the socket.
    const callback = (length: number): boolean => {
      this.#waiter?.resolve(length);
      return false;
    };
    // Half open, or the end of the input would close `fd` before its status has been looked at.
    const options = { fd, allowHalfOpen: true, onread: { buffer: this.#chunk, callback } };
    const { Socket } = process.getBuiltinModule("node:net");
    this.#socket = new Socket(options as SocketConstructorOpts)
      .on("end", () => this.#waiter?.resolve(0))
      .on("error", (error) => this.#waiter?.reject(error));
  }

  async readInto(buffer: Buffer): Promise<number> {
    const length = await new Promise<number>((resolve, reject) => {
      this.#waiter = { resolve, reject };
      this.#socket.resume();
    });
    return this.#chunk.copy(buffer, 0, 0, length);
  }

  close(): void {
    this.#socket.destroy();
  }
}
