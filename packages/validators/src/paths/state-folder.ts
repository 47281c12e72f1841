import { homedir } from "node:os";
import { join } from "node:path";

/** The state folder in use, then any other that holds this user's backups. */
export function stateFolders(named: string | undefined): [string, ...string[]] {
  const usual = join(platformStateHome(), "toolrail");
  const shared = process.env.TOOLRAIL_STATE_DIR || usual;
  return [...new Set([named || shared, shared, usual])] as [string, ...string[]];
}

function platformStateHome(): string {
  const { platform, env } = process;
  if (platform === "darwin") return join(homedir(), "Library", "Application Support");
  if (platform === "win32") return env.LOCALAPPDATA || join(homedir(), "AppData", "Local");
  // The XDG specification says to ignore a relative path.
  return env.XDG_STATE_HOME?.[0] === "/" ? env.XDG_STATE_HOME : join(homedir(), ".local", "state");
}
