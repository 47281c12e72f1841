import { appendFileSync, writeFileSync } from "node:fs";
import { seededRandom } from "../harness/sample-data.ts";
import { below } from "./json-shapes.ts";

const CITIES: string[] = ["Oslo", "São Paulo", "Kraków", "New York", "Lagos"];
const ROWS_PER_WRITE = 1000;

export interface CsvShape {
  header: string;
  row(id: number, random: () => number): string;
}

export const CSV_SHAPES = {
  "plain cells": {
    header: "id,email,city,zip,total,date,status",
    row: (id, random) =>
      `${id},user${below(1e6, random)}@example.com,${CITIES[below(5, random)]},0${below(1e4, random)},${below(1e5, random) / 100},2024-03-${10 + below(20, random)},shipped`,
  },
  "quoted text": {
    header: "id,author,comment",
    row: (id, random) =>
      `${id},"Doe, Jane ${below(1e4, random)}","She said ""${below(1e9, random)}"", then left.\n${"More words. ".repeat(below(20, random))}"`,
  },
  "100 numeric columns": {
    header: Array.from({ length: 100 }, (_, column) => `sensor${column}`).join(),
    row: (_id, random) => Array.from({ length: 100 }, () => below(1e5, random) / 100).join(),
  },
} satisfies Record<string, CsvShape>;

/** A table of about `bytes`. */
export function writeCsv(path: string, { header, row }: CsvShape, bytes: number): void {
  const random = seededRandom();
  writeFileSync(path, `${header}\n`);
  for (let id = 0, length = 0; length < bytes; ) {
    let block = "";
    for (let count = 0; count < ROWS_PER_WRITE && length + block.length < bytes; count++) {
      block += `${row(id++, random)}\n`;
    }
    appendFileSync(path, block);
    length += Buffer.byteLength(block);
  }
}
