import type { WithText } from "../result/with-text.ts";
import type { SchemaInput } from "../schema/input-schema.ts";
import type { AnyTool } from "../tool/tool.ts";

/** The tool called `Name`, or else those whose name is any string. */
export type ToolNamed<Tools extends AnyTool, Name> = [Extract<Tools, { name: Name }>] extends [
  never,
]
  ? WithAnyName<Tools>
  : Extract<Tools, { name: Name }>;

type WithAnyName<Tools extends AnyTool> = Tools extends unknown
  ? Record<never, never> extends Record<Tools["name"], unknown>
    ? Tools
    : never
  : never;

/** A parameter that can be left out only where an empty object would do. */
export type OptionalIfEmpty<Given, Rest extends unknown[] = []> =
  Record<never, never> extends Given ? [given?: Given, ...Rest] : [given: Given, ...Rest];

export type ArgsOf<Tool extends AnyTool> = Tool extends { input: infer Input }
  ? SchemaInput<Input>
  : never;

export type ValueOf<Tool extends AnyTool> = Exclude<
  Awaited<ReturnType<Tool["execute"]>>,
  WithText<unknown>
>;

type DepsConsumer<Tools extends AnyTool> = Tools extends unknown
  ? (deps: Parameters<Tools["execute"]>[1]["deps"]) => void
  : never;

/** What all the tools together need as `deps`. */
export type DepsOf<Tools extends AnyTool> =
  DepsConsumer<Tools> extends (deps: infer Deps) => void ? Deps : never;

/** Makes `deps` a required option where a tool needs some. */
export type RequiredDeps<Deps> = undefined extends Deps ? unknown : { deps: Deps };
