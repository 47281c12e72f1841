import type { Middleware } from "@toolrail/core";
import type { PathValidator } from "@toolrail/validators";

/** The arguments through which tools take paths to read. */
const PATH_ARGUMENTS = [
  "path",
  "paths",
  "file",
  "source",
  "sources",
  "relativeTo",
  "from",
  "to",
  "schema",
];

/** `validate` knows nothing of calls, so each call asks afterwards about the paths it was given. */
export function noticeLookAlikes(paths: PathValidator): Middleware {
  return async ({ args, context }, next) => {
    const output = await next();
    if (paths.lookAlikesRead.size === 0) return output;
    for (const path of PATH_ARGUMENTS.flatMap((name) => args[name] as string)) {
      const notice = paths.lookAlikesRead.get(path);
      if (notice) context.notice(notice);
    }
    return output;
  };
}
