import type * as z from "zod";
import type { OutputFormat, OutputSink } from "../bytes/output-sink.ts";
import type { WithText } from "../result/with-text.ts";
import type { InputSchema, SchemaInput, SchemaOutput } from "../schema/input-schema.ts";
import type { Middleware } from "./middleware.ts";
import type { ChangeReviewer } from "./planned-change.ts";
import type { RunState } from "./run-state.ts";

/** Everything there is to say about a tool. Each interface is derived from it. */
export interface Tool<
  Name extends string = string,
  Input extends InputSchema = z.ZodObject,
  Value = unknown,
  Deps = unknown,
  StdinField extends string = string,
> {
  /** Letters, digits, `_` and `-`, at most 64: what every model provider accepts. */
  readonly name: Name;
  readonly description: string;
  /** A zod object, any other Standard Schema of an object, or plain JSON Schema. */
  readonly input: Input;
  execute(
    args: SchemaOutput<Input>,
    context: ToolContext<Deps>,
  ): Value | WithText<Value> | Promise<Value | WithText<Value>>;

  /** Raise it when the same arguments start to give another value; cached results then lapse. */
  readonly version?: string;
  /** A tool that does not say is treated as a writer, but can opt in to the cache. */
  readonly effect?: "read" | "write";
  /** For a writer: repeating a call changes nothing more. Default: false. */
  readonly idempotent?: boolean;
  /** For a writer whose process died in mid-call: finds out whether that call took effect. */
  reconcile?(
    args: SchemaOutput<Input>,
    context: ToolContext<Deps>,
  ): Reconciliation<NoInfer<Value>> | Promise<Reconciliation<NoInfer<Value>>>;
  /** For a writer: it may replace or remove what exists. Default: true. */
  readonly destructive?: boolean;
  /** It reaches beyond a closed domain, as a web search does. Default: true. */
  readonly openWorld?: boolean;
  /** The groups it belongs to, such as `files`. */
  readonly tags?: readonly string[];
  /** Arguments that say how safe a call is. A model neither sees nor sets them. */
  readonly ownerOnly?: readonly (keyof SchemaInput<Input> & string)[];
  /**
   * Shortens the schema that a model pays for in every request. An argument gets another
   * description, or none with `""`. `false` leaves an optional one out, though it still works.
   */
  readonly forModel?: { readonly [Argument in keyof SchemaInput<Input> & string]?: string | false };
  /** The deadline of calls that name none. */
  readonly timeoutMs?: number;

  /** How the value reads. It may run late or never, so it changes nothing. Default: a string as it is, anything else as JSON. */
  toText?(value: Value, context: TextContext<SchemaOutput<Input>>): string;
  /** How to get the rest of a text that was cut, such as "Narrow `pattern`." */
  readonly whenCut?: string;
  /** The images or audio in the value, for the interfaces that can show them to a model. */
  toMedia?(value: Value): readonly Media[];
  /** Runs after each success, cached or not: the place to note something in the run's state. */
  onValue?(value: Value, args: SchemaOutput<Input>, state: RunState, reader: Reader): void;

  readonly command?: CommandSpec<SchemaInput<Input>, Value, StdinField>;
  readonly stream?: StreamSpec<SchemaOutput<Input>, Deps>;
  readonly cache?: CachePolicy<SchemaOutput<Input>> | undefined;
  /** Wraps this tool alone, inside the toolkit's guard and cache. */
  readonly middleware?: readonly Middleware[];
  /** Wraps every tool of the toolkit that this one is in, inside the guard and the cache. */
  readonly toolkitMiddleware?: Middleware;
}

// biome-ignore lint/suspicious/noExplicitAny: only `any` admits every tool's own argument types.
export type AnyTool = Tool<string, any, any, any, string>;

/** The call took effect and would have given `value`, or it certainly did not and can run again. */
export type Reconciliation<Value> =
  { readonly done: true; readonly value: Value } | { readonly done: false };

export interface ToolContext<Deps = unknown> {
  /** Aborts on cancellation and at the deadline. Its `reason` is the error to throw. */
  readonly signal: AbortSignal;
  /** The `performance.now()` at which the call times out, for work that blocks the event loop. */
  readonly deadline: number;
  /** The application's own services. */
  readonly deps: Deps;
  readonly state: RunState;
  readonly toolName: string;
  /** The tenant. */
  readonly scope: string | undefined;
  readonly runId: string;
  readonly callId: string;
  /** 32 hex digits for a service that drops repeats. The same for a retry of this call, and no other. */
  readonly idempotencyKey: string;
  /** The rules on changes, which a workspace asks before anything lands. */
  readonly reviewers: readonly ChangeReviewer[];
  /** Tells the caller something beside the value: it joins `text`, and a command's stderr. */
  notice(text: string): void;
}

/** Who reads a text: a model or a program, or a person at a terminal without or with colour. */
export type Display = "plain" | "terminal" | "color";

/** Who gets a result. A model sees only its text; a program has the whole value. */
export interface Reader {
  readonly fromModel: boolean;
  /** What `toText` gets. */
  readonly maxChars: number;
}

export interface TextContext<Args> {
  readonly args: Args;
  /** Longer text is cut. A tool that can page stops short of this and says how to go on. */
  readonly maxChars: number;
  readonly display: Display;
  /** A model made the call, and so knows its arguments and can act only through tools. */
  readonly fromModel: boolean;
  readonly state: RunState;
}

export interface Media {
  readonly mimeType: string;
  readonly data: Uint8Array;
}

/** How a tool appears on the command line and in a pipe. */
export interface CommandSpec<Args, Value, StdinField extends string = string> {
  /** Such as `file.read`. Default: the tool's name. */
  readonly name?: string;
  /** The arguments that may be given without a flag, in order. A last array takes the rest. */
  readonly positionals?: readonly (keyof Args & string)[];
  /** Arguments of any type that get what was typed as a string, and make sense of it themselves. */
  readonly verbatim?: readonly (keyof Args & string)[];
  /** The argument that the previous stage of a pipe fills, when it is not given. */
  readonly stdin?: {
    readonly field: StdinField;
    /** A `ByteStream`, decoded text, or a value parsed from JSON or pickle. */
    readonly as: "stream" | "text" | "value";
    /** Another argument that makes stdin unnecessary. */
    readonly unless?: keyof Args & string;
  };
  /** The part of the value that goes down a pipe. Default: all of it. */
  output?(value: Value, display: Display): unknown;
  /** Something the user should know even though the output is piped; it goes to stderr. */
  notice?(value: Value): string | undefined;
  /** Where the command line's defaults differ from a model's, as with result caps. */
  readonly defaults?: Partial<Args>;
  /** Arguments of typical calls; help shows them as command lines. */
  readonly examples?: readonly Partial<Args>[];
}

/** A second way to run a tool, which hands its output over piece by piece, at any size. */
export interface StreamSpec<Args, Deps> {
  readonly formats: readonly OutputFormat[];
  execute(args: Args, context: ToolContext<Deps>, sink: OutputSink): Promise<void>;
}

/** What the toolkit's cache needs to know about a tool. */
export interface CachePolicy<Args> {
  /** In seconds; 0 means never. Default: the cache's own. */
  readonly ttl?: number | undefined;
  /** Keeps results in this process's memory, whatever store the cache has. */
  readonly local?: boolean;
  /**
   * Stands for everything besides the arguments that the value depends on. A value is stored if
   * this is the same before and after the tool ran, and a hit must have the same one. `undefined`
   * means "cannot tell": the call then bypasses the cache, as it does when this throws.
   */
  fingerprint?(args: Args, context: ToolContext): string | undefined | Promise<string | undefined>;
}
