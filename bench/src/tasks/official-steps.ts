import type { Call, Files } from "./task.ts";

export async function findFiles(call: Call, path: string, pattern: string): Promise<string[]> {
  const found = await call("search_files", { path, pattern });
  // Its paths are absolute. It takes relative ones, which are shorter to send.
  return found.split("\n").map((each) => each.slice(each.indexOf(`/${path}/`) + 1));
}

/** The official server cannot search content, so a folder's sources are read, all in one call. */
export async function readSources(call: Call, folder: string): Promise<Files> {
  const paths = await findFiles(call, folder, "**/*.ts");
  const sections = (await call("read_multiple_files", { paths })).split("\n---\n");
  return new Map(
    paths.map((path, index) => [path, sections[index]?.slice(`${path}:\n`.length, -1) ?? ""]),
  );
}

/** One call for each file. Each edit takes the first match that is left, so it needs no context. */
export async function replaceAll(
  call: Call,
  files: Files,
  oldText: string,
  newText: string,
): Promise<void> {
  for (const [path, content] of files) {
    const edits = Array(content.split(oldText).length - 1).fill({ oldText, newText });
    if (edits.length > 0) await call("edit_file", { path, edits });
  }
}
