import type { IncomingMessage } from "node:http";
import { finished } from "node:stream/promises";
import { createParser } from "eventsource-parser";
import { type Link, pauseUntil } from "../messages/link.ts";
import { MAX_MESSAGE_BYTES, parseMessage } from "../messages/message.ts";

/** Where an event stream can be taken up again, and after how long. */
export interface StreamPosition {
  lastEventId?: string;
  retryMs?: number;
}

/** Hands on the message in a JSON body, or each in an event stream. True if it was cut short. */
export async function readBody(
  response: IncomingMessage,
  link: Link,
  position: StreamPosition,
): Promise<boolean> {
  const isStream = /^text\/event-stream/i.test(response.headers["content-type"] ?? "");
  let body = "";
  let unfinishedChars = 0;
  const deliver = (text: string): void => {
    const message = parseMessage(text);
    if (message.json) link.send(message);
  };
  const events = createParser({
    onEvent({ id, event = "message", data }) {
      unfinishedChars = 0;
      if (id) position.lastEventId = id;
      if (event === "message") deliver(data);
    },
    onRetry(milliseconds) {
      position.retryMs = milliseconds;
    },
  });

  response.setEncoding("utf8").on("data", (chunk: string) => {
    unfinishedChars += chunk.length;
    if (unfinishedChars > MAX_MESSAGE_BYTES) response.destroy();
    else if (isStream) events.feed(chunk);
    else body += chunk;
    pauseUntil(response, link.drained());
  });
  try {
    await finished(response);
  } catch {
    return true;
  }
  if (!isStream) deliver(body);
  return false;
}
