import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import { commandError, outage } from "./errors.ts";
import type { Census } from "./replicas.ts";
import { sentinelClient } from "./sentinel-client.ts";
import type { Socket } from "./socket.ts";

/** How long the other Sentinels have after the first has answered. */
const STRAGGLER_MS = 200;

type Fields = Record<string, string | undefined>;

/** What one Sentinel knows. */
interface View {
  readonly primary: Fields;
  readonly replicas: Fields[];
}

/** Asks every Sentinel, since only the one that leads a failover knows of it from the start. */
export async function askSentinels(
  template: Redis,
  primary: Socket,
  timeoutMs: number,
): Promise<Census> {
  const { sentinels = [], name = "" } = template.options;
  const clients = sentinels.map((each) => sentinelClient(template, each, timeoutMs));
  const views: View[] = [];
  try {
    const asking = clients.map(async (client) => views.push(await viewOf(client, name)));
    await Promise.any(asking).catch(({ errors }: AggregateError) => {
      throw commandError(errors[0]);
    });
    await Promise.race([Promise.allSettled(asking), sleep(STRAGGLER_MS, null, { ref: false })]);
  } finally {
    for (const client of clients) client.disconnect();
  }

  const epoch = Math.max(...views.map(epochOf));
  const latest = views.filter((view) => epochOf(view) === epoch);
  if (!latest.every((view) => vouchesFor(view, primary))) throw outage("A failover is under way");
  const known = Math.max(...latest.map(({ replicas }) => replicas.length));
  // The majority that is out of reach may be promoting the very replica that seems down from here.
  if (views.length < sentinels.length / 2) return { known, live: known };
  return { known, live: Math.max(...latest.map(({ replicas }) => replicas.filter(isLive).length)) };
}

async function viewOf(client: Redis, name: string): Promise<View> {
  let cause: unknown;
  client.on("error", (error) => {
    cause ??= error;
  });
  await client.connect().catch((error) => Promise.reject(cause ?? error));
  const [primary, replicas] = await Promise.all([
    client.call("SENTINEL", "MASTER", name),
    client.call("SENTINEL", "REPLICAS", name),
  ]);
  return { primary: toFields(primary), replicas: (replicas as unknown[]).map(toFields) };
}

/** Each failover raises it. */
function epochOf({ primary }: View): number {
  return Number(primary["config-epoch"]);
}

/** Until a failover has ended, its leader lists the new primary as a replica. */
function vouchesFor({ primary, replicas }: View, socket: Socket): boolean {
  const named = hasFlag(primary, "failover_in_progress")
    ? replicas.find((replica) => hasFlag(replica, "promoted"))
    : primary;
  if (!named) return false;
  // An address may be a name, or translated. The id comes only with a Sentinel's first `INFO`.
  const { remoteAddress, remotePort } = socket.client.stream;
  const hasAddress = named.ip === remoteAddress && Number(named.port) === remotePort;
  return hasAddress || named.runid === socket.processId;
}

function isLive(replica: Fields): boolean {
  const isDown = ["s_down", "disconnected", "promoted"].some((flag) => hasFlag(replica, flag));
  return !isDown && replica["master-link-status"] === "ok";
}

function hasFlag({ flags = "" }: Fields, flag: string): boolean {
  return flags.split(",").includes(flag);
}

/** A map comes as a list of names and values, unless the client has `replyMapping: "resp3"`. */
function toFields(reply: unknown): Fields {
  if (!Array.isArray(reply)) return reply as Fields;
  const fields: Fields = {};
  for (let at = 0; at < reply.length; at += 2) fields[reply[at]] = reply[at + 1];
  return fields;
}
