import { ToolError } from "@toolrail/core";

/** Replies by which a server says that it is not a working primary just now. */
const NOT_SERVING = /(^|-)(LOADING|READONLY|MASTERDOWN|CLUSTERDOWN|BUSY) /;

/** Redis could not be reached or did not answer in time, as opposed to answering with an error. */
export function isOutage(error: unknown): boolean {
  return ToolError.isInstance(error) && error.code === "REDIS_UNAVAILABLE";
}

export function outage(cause: unknown): ToolError {
  if (isOutage(cause)) return cause as ToolError;
  // A refused connection to a name with several addresses has a code and no message.
  const reason = ToolError.from(cause).message || (cause as NodeJS.ErrnoException).code;
  return new ToolError({
    code: "REDIS_UNAVAILABLE",
    message: `Redis is unavailable (${reason}).`,
    suggestion: "Try again shortly. If it lasts, check the server, its address and the password.",
    cause,
  });
}

export function tooSlow(): never {
  throw outage("No answer in time");
}

/** What a command's rejection means for its caller. */
export function commandError(cause: Error): ToolError {
  if (cause.name !== "ReplyError" || NOT_SERVING.test(cause.message)) return outage(cause);
  return new ToolError({
    code: "REDIS_REFUSED",
    message: `Redis refused a command (${cause.message}).`,
    suggestion: /^(MOVED|CROSSSLOT) /.test(cause.message)
      ? "For Redis Cluster, use a redis+cluster:// URL or an ioredis Cluster."
      : "Check the server's free memory and the user's permissions.",
    cause,
  });
}

/** A Cluster node ran nothing, because the key's slot has moved or is moving. */
export function isRedirection(error: unknown): boolean {
  const reply = ToolError.isInstance(error) ? error.cause : undefined;
  return reply instanceof Error && /^(MOVED|ASK|TRYAGAIN) /.test(reply.message);
}

/** An ACL answers `NOPERM`, and a server on which the command is renamed does not know it. */
export function ifDenied(error: Error): string {
  if (isOutage(commandError(error))) throw error;
  return "";
}
