import { createToolkit } from "@toolrail/core";
import { createWorkspace } from "@toolrail/workspace";
import { tempFolder } from "../../../test/temp-folder.ts";
import { fileTools } from "../src/file-tools.ts";

/** A run of the reading and writing tools, in a folder that holds `files`. */
export function reading(files, { maxOutputChars, cache, ...options } = {}) {
  const root = options.roots?.[0] ?? tempFolder(files);
  const workspace = createWorkspace({ roots: [root], ...options });
  const tools = fileTools(workspace);
  const run = createToolkit({ tools, maxOutputChars, cache }).startRun();
  return { root, run, read: (args) => run.call("read_file", { path: "a", ...args }) };
}

/** Takes a model's view of a read apart. */
export function pageOf(text) {
  const end = text.lastIndexOf("\n");
  const closing = text.slice(end + 1);
  const settings = [...closing.matchAll(/`(line|offset|tail|column)` (\d+)/g)];
  const next = Object.fromEntries(settings.map(([, name, value]) => [name, Number(value)]));
  return { content: text.slice(0, end), closing, next: settings.length > 0 ? next : undefined };
}

/** Reads as a model does: by the text alone, going on as each page says. */
export async function pagesOf(read, first = {}, always = {}) {
  const pages = [];
  for (let next = first; next; next = pages.at(-1).next) {
    const result = await read({ ...always, ...next });
    if (!result.ok) throw result.error;
    pages.push({ ...pageOf(result.text), length: result.text.length });
  }
  return pages;
}
