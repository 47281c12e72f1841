import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createToolkit, Pacer } from "@toolrail/core";
import { createWorkspace } from "@toolrail/workspace";
import { tempFolder } from "../../../test/temp-folder.ts";
import { archiveTools } from "../src/archive/index.ts";
import { Block, BlockText } from "../src/edit/text/block-text.ts";
import { Draft } from "../src/edit/text/draft.ts";
import { fileTools } from "../src/file-tools.ts";

/** A folder holding `files`, and a run of the tools that read, edit, patch, pack and undo in it. */
export function editWorkspace(files = {}, options = {}) {
  const root = tempFolder(files);
  const settings = { roots: [root], ...options };
  const workspace = createWorkspace(settings);
  const tools = [...fileTools(workspace), ...archiveTools(settings)];
  return {
    root,
    run: createToolkit({ tools }).startRun(),
    at: (name) => join(root, name),
    bytes: (name) => readFileSync(join(root, name)),
    text: (name) => readFileSync(join(root, name), "utf8"),
    names: (folder = ".") => readdirSync(join(root, folder), { recursive: true }).sort(),
  };
}

/** A draft of `text`. Tiny blocks put a seam into every match. */
export function draftOf(text, blockSize = 4096) {
  const lineBreak = text.includes("\n") || !text.includes("\r") ? "\n" : "\r";
  const parts = text.match(new RegExp(`.{1,${blockSize}}`, "gs")) ?? [];
  const blocks = parts.map((part) => new Block(part, lineBreak));
  return new Draft(new BlockText(blocks, lineBreak), new Pacer());
}

/** `text` with replacements that are in order. */
export function replaced(text, replacements) {
  return replacements.reduceRight(
    (result, each) => result.slice(0, each.start) + each.text + result.slice(each.end),
    text,
  );
}
