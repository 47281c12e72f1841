import type { ServerResponse } from "node:http";
import { drainOf } from "../messages/link.ts";

/** A reader that takes nothing for this long is cut off, as it holds up the server. */
const STALLED_MS = 30_000;
const KEEP_ALIVE_MS = 15_000;

/** An HTTP response: plain JSON if the answer is all there is, and otherwise an event stream. */
export class ResponseStream {
  readonly #response: ServerResponse;
  readonly #keepAlive: NodeJS.Timeout;

  /** `onClose` hears of its end, for whatever reason. */
  constructor(response: ServerResponse, onClose: () => void) {
    this.#response = response;
    let wasBehind = 0;
    this.#keepAlive = setInterval(() => {
      wasBehind = response.writableNeedDrain ? wasBehind + KEEP_ALIVE_MS : 0;
      if (wasBehind > STALLED_MS) response.destroy();
      else this.#write(": keep-alive\n\n");
    }, KEEP_ALIVE_MS);
    response.on("drain", () => {
      wasBehind = 0;
    });
    response.on("close", () => {
      clearInterval(this.#keepAlive);
      onClose();
    });
  }

  open(): void {
    this.#write(": open\n\n");
  }

  send(json: string): void {
    this.#write(event(json));
  }

  end(json?: string, status = 200): void {
    const response = this.#response;
    clearInterval(this.#keepAlive);
    if (response.writableEnded) return;
    if (json !== undefined && !response.headersSent) {
      response.statusCode = status;
      response.setHeader("content-type", "application/json").end(json);
    } else {
      this.#write(json === undefined ? "" : event(json));
      response.end();
    }
  }

  drained(): Promise<void> | undefined {
    return drainOf(this.#response);
  }

  #write(text: string): void {
    const response = this.#response;
    if (!response.headersSent) {
      response.writeHead(200, {
        "content-type": "text/event-stream",
        "cache-control": "no-cache, no-transform",
        "x-accel-buffering": "no",
      });
    }
    if (!response.writableEnded) response.write(text);
  }
}

/** Present while the reader of any of these is behind. */
export function anyDrained(
  streams: Iterable<{ stream: ResponseStream }>,
): Promise<void> | undefined {
  for (const { stream } of streams) {
    const drained = stream.drained();
    if (drained) return drained;
  }
  return undefined;
}

function event(json: string): string {
  return `event: message\ndata: ${json}\n\n`;
}
