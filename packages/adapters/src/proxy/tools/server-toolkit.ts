import {
  type AnyTool,
  createToolkit,
  type JsonSchema,
  ToolError,
  type Toolkit,
  type ToolkitOptions,
  uncheckedInput,
} from "@toolrail/core";
import { failureOf, textOf } from "../../mcp/failure-of.ts";
import { type JsonObject, type Message, objectOf, resultOf } from "../messages/message.ts";
import type { ResultCache } from "./result-cache.ts";
import { folded, type ToolList } from "./tool-list.ts";

export type Pipeline = Omit<ToolkitOptions<AnyTool>, "tools">;

/** A client's call, as the tool that stands for the server's sees it. */
export interface Forwardable {
  /** Its result is the answer to these arguments alone, so it may be cached. */
  readonly isPlain: boolean;
  /** Sends the client's own text to the server. */
  forward(tool: JsonObject): Promise<Message>;
}

/** One connection's tools as a toolkit, made anew whenever the list changes. */
export class ServerToolkit {
  /** By the arguments, which pass through the pipeline as one object. */
  readonly calls = new WeakMap<object, Forwardable>();
  readonly #list: ToolList;
  readonly #pipeline: Pipeline;
  readonly #cache: ResultCache;
  #latest: { offered: ToolList["offered"]; toolkit: Toolkit } | undefined;

  constructor(list: ToolList, pipeline: Pipeline, cache: ResultCache) {
    this.#list = list;
    this.#pipeline = pipeline;
    this.#cache = cache;
  }

  /** It lacks the tool if calls of that are refused. */
  toolkitFor(name: string): Toolkit {
    const { offered } = this.#list;
    if (!offered.has(name) && this.#list.admitsUnlisted(name)) {
      return this.#create([...offered.values(), { name }]);
    }
    if (this.#latest?.offered !== offered) {
      this.#latest = { offered, toolkit: this.#create([...offered.values()]) };
    }
    return this.#latest.toolkit;
  }

  #create(definitions: JsonObject[]): Toolkit {
    // A server may give each connection other results, and so may each version of its tools.
    const cacheKey = crypto.randomUUID();
    const tools = definitions.map((definition) => this.#toolFor(definition, cacheKey));
    return createToolkit({ ...this.#pipeline, tools });
  }

  /** It declares no `effect`, so every rule treats it as a writer, whatever the server says. */
  #toolFor(definition: JsonObject, cacheKey: string): AnyTool {
    const name = `${definition.name}`;
    const schema = objectOf(definition.inputSchema);
    const cache = this.#cache.policyFor(name, (args) =>
      this.calls.get(args)?.isPlain ? cacheKey : undefined,
    );
    const changesNothing = cache || objectOf(definition.annotations).readOnlyHint === true;
    const declared = objectOf(schema.properties);
    return {
      name,
      description: typeof definition.description === "string" ? definition.description : "",
      input: uncheckedInput(schema as JsonSchema),
      cache,
      toText: textOf,
      execute: async (args: object) => {
        refuseLookAlikes(args, declared);
        const call = this.calls.get(args) as Forwardable;
        const forward = (): Promise<Message> => call.forward(definition);
        const response = await (changesNothing ? forward() : this.#cache.duringChange(forward));
        const result = resultOf(response);
        const { error } = response.json ?? {};
        if (error || result.isError) throw failureOf(result, objectOf(error).message);
        return result;
      },
    };
  }
}

/** A server that ignores case, as Go's do, would act on an `Amount` that no rule has seen. */
function refuseLookAlikes(args: object, declared: JsonObject): void {
  for (const given of Object.keys(args)) {
    if (Object.hasOwn(declared, given)) continue;
    const meant = Object.keys(declared).find((name) => folded(name) === folded(given));
    if (meant === undefined) continue;
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: `Invalid arguments: "${given.slice(0, 100)}" is not an argument.`,
      suggestion: `Did you mean \`${meant}\`?`,
    });
  }
}
