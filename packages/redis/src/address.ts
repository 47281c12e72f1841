import { importOptional, ToolError } from "@toolrail/core";
import type { Cluster, Redis } from "ioredis";

/** An ioredis `Redis` or `Cluster`, described by its shape so that types do not need that package. */
export interface RedisClient {
  readonly options: { readonly keyPrefix?: string | undefined };
  readonly isCluster: boolean;
  duplicate(): unknown;
}

export interface Address {
  readonly isCluster: boolean;
  readonly keyPrefix: string;
  /** A client that only lends its settings to the connections that are made. */
  template(): Promise<Redis | Cluster>;
}

const SEVERAL_HOSTS = /^(rediss?)\+(sentinel|cluster):\/\/([^/]*@)?([^/?]+)(.*)$/;

/** Reads the `redis` option. */
export function parseAddress(redis: string | RedisClient | undefined): Address {
  if (typeof redis === "object" && typeof redis?.isCluster === "boolean") {
    const template = async (): Promise<Redis | Cluster> => redis as Redis | Cluster;
    return { isCluster: redis.isCluster, keyPrefix: redis.options.keyPrefix ?? "", template };
  }
  const address = typeof redis === "string" && (singleServer(redis) ?? severalHosts(redis));
  if (address) return address;
  // The URL is not repeated, since it may hold a password.
  throw new ToolError({
    code: "INVALID_CONFIG",
    message: "The redis option is missing, or is neither a Redis URL nor an ioredis client.",
    suggestion:
      'Pass "redis://host:port", "redis+sentinel://host:port,host:port/name", "redis+cluster://host:port,host:port" (rediss for TLS), a socket\'s path, or a client.',
  });
}

function singleServer(url: string): Address | undefined {
  if (!url.startsWith("/") && !(/^rediss?:\/\/[^/?]/.test(url) && URL.canParse(url))) return;
  const template = async (): Promise<Redis> =>
    new (await loadIoredis()).Redis(url, { lazyConnect: true });
  return { isCluster: false, keyPrefix: "", template };
}

function severalHosts(url: string): Address | undefined {
  const [, scheme, kind, credentials = "", hosts = "", path] = SEVERAL_HOSTS.exec(url) ?? [];
  const urls = hosts.split(",").map((host) => `${scheme}://${credentials}${host}${path}`);
  if (!kind || !urls.every((each) => URL.canParse(each))) return;

  const isCluster = kind === "cluster";
  const { username, password, pathname, searchParams } = new URL(urls[0] as string);
  const [, name, db = "0"] = /^\/([^/]+)(?:\/(\d+))?$/.exec(pathname) ?? [];
  const sentinelPassword = searchParams.get("sentinelPassword") ?? undefined;
  if (isCluster ? pathname.length > 1 : !name) return;
  if (searchParams.size > (sentinelPassword && !isCluster ? 1 : 0)) return;

  const nodes = urls.map((each) => {
    const { hostname, port } = new URL(each);
    const host = hostname.replace(/^\[|\]$/g, "");
    return { host, port: Number(port || (isCluster ? 6379 : 26379)) };
  });
  const { unescape: decode } = process.getBuiltinModule("node:querystring");
  const tls = scheme === "rediss" ? {} : undefined;
  const redisOptions = { username: decode(username), password: decode(password), tls };
  const template = async (): Promise<Redis | Cluster> => {
    const { Cluster, Redis } = await loadIoredis();
    if (isCluster) return new Cluster(nodes, { redisOptions, lazyConnect: true });
    return new Redis({
      ...redisOptions,
      sentinels: nodes,
      name,
      db: Number(db),
      sentinelPassword,
      sentinelTLS: tls,
      enableTLSForSentinelMode: tls !== undefined,
      lazyConnect: true,
    });
  };
  return { isCluster, keyPrefix: "", template };
}

function loadIoredis(): Promise<{ Redis: typeof Redis; Cluster: typeof Cluster }> {
  // Bundlers let a package be missing only where its import visibly handles the failure.
  return importOptional("ioredis", () => import("ioredis").catch((error) => Promise.reject(error)));
}
