import { appendFileSync } from "node:fs";
import { parseLine } from "@toolrail/validators/state";
import { contentHash } from "../disk/content-hash.ts";
import type { RunLine, RunName } from "./format.ts";
import type { Store } from "./store.ts";

export function appendToRunLog(store: Store, line: RunLine): void {
  const file = `${store.runs}/${runFileName(line.run)}`;
  store.write(() => appendFileSync(file, asLine(line), { mode: 0o600 }));
}

/** Oldest first, and each line once: recovery may have added one again. */
export function readRunLog(store: Store, fileName: string): RunLine[] {
  const texts = store.read(`${store.runs}/${fileName}`)?.split("\n") ?? [];
  const lines = texts.flatMap((text) => parseLine<RunLine>(text) ?? []);
  const once = new Map(lines.map((line) => [line.id, line]));
  return [...once.values()].sort((left, right) => (left.id < right.id ? -1 : 1));
}

export function runFileName({ id, scope }: RunName): string {
  return `${runFilePrefix(id)}${hashedName(JSON.stringify([scope]))}.jsonl`;
}

/** What the files of the runs with this id start with, in any scope. */
export function runFilePrefix(id: string): string {
  return `${hashedName(id)}-`;
}

/** The first line break ends whatever a killed process left half written. */
export function asLine(value: object): string {
  return `\n${JSON.stringify(value)}\n`;
}

function hashedName(text: string): string {
  return contentHash(text).slice(0, 24);
}
