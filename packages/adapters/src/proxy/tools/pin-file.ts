import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { diffTexts } from "@toolrail/codecs/diff";
import { parseJson } from "@toolrail/codecs/json";
import { hasErrno, Pacer, ToolError, toJson } from "@toolrail/core";
import { invalidConfig } from "../../mcp/server-options.ts";
import { isObject, type JsonObject, objectOf } from "../messages/message.ts";

const VERSION = 1;

/** Definitions by tool name. */
export interface PinnedTools {
  readonly accepted: Map<string, unknown>;
  /** What the server offered last, where that differs. */
  readonly withheld: Map<string, unknown>;
}

/** A file that is missing or empty pins nothing yet. */
export function readPins(file: string): PinnedTools {
  let content: JsonObject = { version: VERSION, accepted: {} };
  try {
    const bytes = readFileSync(file);
    if (bytes.length > 0) content = objectOf(parseJson(bytes));
  } catch (cause) {
    if (!hasErrno(cause, "ENOENT")) throw unusable(file, ToolError.from(cause).message, cause);
  }
  if (content.version !== VERSION || !isObject(content.accepted)) {
    throw unusable(file, `It is no pin file of version ${VERSION}.`);
  }
  const byName = (tools: unknown): Map<string, unknown> => new Map(Object.entries(objectOf(tools)));
  return { accepted: byName(content.accepted), withheld: byName(content.withheld) };
}

export function writePins(file: string, pins: PinnedTools): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, `${toJson({ version: VERSION, ...pins }, { indent: 2 })}\n`, {
      flush: true,
    });
    renameSync(draft, file);
  } catch (cause) {
    throw unusable(file, ToolError.from(cause).message, cause);
  }
}

/**
 * ```ts
 * console.log(await acceptPinned("pins.json", ["search"]));
 * ```
 * Accepts the withheld definitions of these tools, or of `all`, and gives their differences.
 */
export async function acceptPinned(file: string, names: readonly string[]): Promise<string> {
  const pins = readPins(file);
  const waiting = [...pins.withheld.keys()];
  let diffs = "";
  for (const name of names.includes("all") && waiting.length > 0 ? waiting : names) {
    if (!pins.withheld.has(name)) {
      throw invalidConfig(
        `${file} withholds no tool${name === "all" ? "" : ` named ${name}`}.`,
        waiting.length > 0 ? `Name one of: ${waiting.join(", ")}.` : "There is nothing to accept.",
      );
    }
    diffs += await difference(name, pins);
    pins.accepted.set(name, pins.withheld.get(name));
    pins.withheld.delete(name);
  }
  writePins(file, pins);
  return diffs;
}

/** From a tool's accepted definition to its withheld one. */
export async function difference(name: string, pins: PinnedTools): Promise<string> {
  const names = { from: `accepted/${name}`, to: `offered/${name}` };
  const [before, after] = [textOf(pins.accepted.get(name)), textOf(pins.withheld.get(name))];
  return (await diffTexts(names, before, after, new Pacer(undefined))).patch;
}

function textOf(definition: unknown): string {
  return definition === undefined ? "" : `${toJson(definition, { indent: 2 })}\n`;
}

function unusable(file: string, problem: string, cause?: unknown): ToolError {
  return invalidConfig(
    `The pin file ${file} cannot be used. ${problem}`,
    "Repair it, or name a new file in a folder that exists.",
    cause,
  );
}
