import { isDeepStrictEqual } from "node:util";
import { filterAt } from "../messages/json-spans.ts";
import {
  isModern,
  type JsonObject,
  type Message,
  MetaKey,
  metaOf,
  objectOf,
  parseMessage,
  resultOf,
} from "../messages/message.ts";
import type { ServerConnection } from "../upstream/server-connection.ts";
import type { Pins } from "./pins.ts";

/** A server whose cursors never end must not hold a call up for ever. */
const MAX_PAGES = 1000;

export interface ToolFilter {
  /** The only tools to offer. Default: all. */
  readonly selection: ReadonlySet<string> | undefined;
  readonly pins: Pins | undefined;
  /** Hears the names in each whole list. */
  onList(names: ReadonlySet<string>): void;
}

/** What one connection's server offers now, less what the owner hides. */
export class ToolList {
  /** Definitions by name. A new map for each change. */
  offered: ReadonlyMap<string, JsonObject> = new Map();
  readonly withheld = new Set<string>();
  readonly #server: ServerConnection;
  readonly #filter: ToolFilter;
  #announcedChanges = 0;
  /** How many changes had been announced when the latest whole list was asked for. */
  #knownChanges = -1;
  #loading: Promise<void> | undefined;

  constructor(server: ServerConnection, filter: ToolFilter) {
    this.#server = server;
    this.#filter = filter;
  }

  onListChanged(): void {
    this.#announcedChanges++;
  }

  /** Gives the function that learns from the response to a client's `tools/list`, and filters it. */
  expect(request: Message): (response: Message) => Message {
    const changes = this.#announcedChanges;
    return (response) => {
      const { tools, nextCursor } = resultOf(response);
      if (!Array.isArray(tools)) return response;
      const definitions = tools.map(objectOf);
      const isWhole = request.params.cursor === undefined && !nextCursor;
      this.#learn(definitions, !nextCursor, isWhole ? changes : undefined);
      const shown = definitions.map(({ name }) => this.offered.has(`${name}`));
      if (!shown.includes(false)) return response;
      return parseMessage(
        filterAt(response.text, ["result", "tools"], (_, at) => shown[at] === true),
      );
    };
  }

  /** Asks the server for its list if `call` needs that. A client may call without listing. */
  loadFor(call: Message, name: string): Promise<void> | undefined {
    const isHidden = this.#filter.selection?.has(name) === false;
    const isCurrent = this.#knownChanges === this.#announcedChanges;
    if (!this.#loading && isCurrent && (isHidden || this.offered.has(name))) return undefined;
    this.#loading ??= this.#load(call).finally(() => {
      this.#loading = undefined;
    });
    return this.#loading;
  }

  /**
   * Whether the server gets to answer a call of a tool that it does not list. Not if it may take
   * the name for a listed one, as that would get around the rules on that tool.
   */
  admitsUnlisted(name: string): boolean {
    const { selection, pins } = this.#filter;
    if (pins || selection?.has(name) === false) return false;
    return ![...this.offered.keys()].some((listed) => folded(listed) === folded(name));
  }

  async #load(call: Message): Promise<void> {
    const changes = this.#announcedChanges;
    const envelope = [MetaKey.version, MetaKey.clientInfo, MetaKey.capabilities];
    const _meta = isModern(call)
      ? Object.fromEntries(envelope.map((key) => [key, metaOf(call)[key]]))
      : undefined;
    const definitions: JsonObject[] = [];
    let cursor: unknown;
    for (let page = 0; page < MAX_PAGES && (page === 0 || cursor); page++) {
      const { tools, nextCursor } = resultOf(
        await this.#server.ask("tools/list", { cursor, _meta }),
      );
      // Whatever is wrong, the call itself is about to hear of it.
      if (!Array.isArray(tools)) return;
      for (const tool of tools) definitions.push(objectOf(tool));
      cursor = nextCursor;
    }
    this.#learn(definitions, true, changes);
  }

  /** `changes` is given for a whole list, which replaces what was known. */
  #learn(definitions: JsonObject[], isLastPage: boolean, changes: number | undefined): void {
    const { selection, pins, onList } = this.#filter;
    const selected = definitions.filter(({ name }) => selection?.has(`${name}`) ?? true);
    const withheld = pins?.review(selected, isLastPage);
    const offered = new Map(changes === undefined ? this.offered : []);
    if (changes !== undefined) {
      this.#knownChanges = changes;
      this.withheld.clear();
      onList(new Set(definitions.map(({ name }) => `${name}`)));
    }
    for (const definition of selected) offered.set(`${definition.name}`, definition);
    for (const name of withheld ?? []) {
      offered.delete(name);
      this.withheld.add(name);
    }
    if (!isDeepStrictEqual(offered, this.offered)) this.offered = offered;
  }
}

/** Some servers ignore case, spaces or separators in names. */
export function folded(name: string): string {
  return name
    .toUpperCase()
    .toLowerCase()
    .replace(/[\s._-]/g, "");
}
