const POSIX_SYSTEM =
  /^\/(?:$|(?:(?:private\/)?etc|s?bin|boot|dev|proc|sys|lib(?:32|64|x32)?|run(?!\/(?:media|user)\/)|usr\/(?:s?bin|lib(?:32|64|exec)?|local\/(?:s?bin|etc))|System)(?:\/|$))/;
const WINDOWS_SYSTEM =
  /^(?:c:\/$|[a-z]:\/(?:windows|program files(?: \(x86\))?|programdata)(?:\/|$))/i;

/** For a real path with forward slashes. No sandbox allows it, and no MCP server takes it for a root. */
export function isSystemPath(path: string, windows: boolean): boolean {
  return (windows ? WINDOWS_SYSTEM : POSIX_SYSTEM).test(path);
}
