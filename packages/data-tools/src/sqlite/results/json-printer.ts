import type { OutputSink } from "@toolrail/core";
import { distinctNames } from "../../rows/distinct-names.ts";
import type { Cell, RowBatch } from "../protocol/messages.ts";
import { cellJson } from "./cell-json.ts";

/** Prints batches as they come, as the JSON of one `SqliteTable`. */
export class JsonPrinter {
  #keys: string[] | undefined;
  #separator = "";
  #truncated = false;

  constructor(private readonly sink: OutputSink) {}

  async add({ columns, cells, truncated }: RowBatch): Promise<void> {
    let json = "";
    if (!this.#keys) {
      const names = distinctNames(columns);
      this.#keys = names.map((name, index) => `${index > 0 ? "," : "{"}${JSON.stringify(name)}:`);
      json = `{"columns":${JSON.stringify(names)},"rows":[`;
    }
    for (let at = 0; at < cells.length; this.#separator = ",") {
      json += this.#separator;
      for (const key of this.#keys) json += key + cellJson(cells[at++] as Cell);
      json += "}";
    }
    this.#truncated = truncated;
    await this.sink.write(Buffer.from(json));
  }

  async end(): Promise<void> {
    const ending = `],"truncated":${this.#truncated}}${this.sink.newline ? "\n" : ""}`;
    await this.sink.write(Buffer.from(ending));
  }
}
