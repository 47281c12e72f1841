import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface Link {
  readonly url: string;
  /** Of the server at the far end. Without one, connections are closed at once. */
  port: number | undefined;
  /** How long each reply is held back. `Infinity` loses it. */
  delayMs: number;
  /** Closes every connection, and lets no new one through until `port` is set again. */
  cut(): void;
  close(): void;
}

/** A network path to a local server that can be slowed, cut or pointed at another. */
export async function startLink(port: number): Promise<Link> {
  const sockets = new Set<Socket>();
  const listener = createServer({ noDelay: true }, (near) => {
    if (link.port === undefined) return void near.destroy();
    const far = connect({ host: "127.0.0.1", port: link.port, noDelay: true });
    near.pipe(far).on("data", (reply: Buffer) => {
      if (Number.isFinite(link.delayMs)) setTimeout(() => near.write(reply), link.delayMs);
    });
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on("error", () => {});
      socket.on("close", () => {
        sockets.delete(socket);
        near.destroy();
        far.end();
      });
    }
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");

  const link: Link = {
    url: `redis://127.0.0.1:${(listener.address() as AddressInfo).port}`,
    port,
    delayMs: 0,
    cut() {
      link.port = undefined;
      for (const socket of sockets) socket.destroy();
    },
    close() {
      link.cut();
      listener.close();
    },
  };
  return link;
}
