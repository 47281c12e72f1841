import type { WithText } from "../result/with-text.ts";
import type { SchemaInput } from "../schema/input-schema.ts";
import type { AnyTool } from "../tool/tool.ts";

/** The tool called `Name`, loosely typed where no tool has that literal name. */
export type ToolNamed<Tools extends AnyTool, Name> = [Extract<Tools, { name: Name }>] extends [
  never,
]
  ? AnyTool
  : Extract<Tools, { name: Name }>;

export type ArgsOf<Tool extends AnyTool> = SchemaInput<Tool["input"]>;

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
