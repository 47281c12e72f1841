import { defineTool, type Tool } from "@toolrail/core";
import { type Path, parsePath } from "@toolrail/object-path";
import type { Sandbox } from "@toolrail/validators";
import * as z from "zod";
import { fromArgument, INPUT_FROM_STDIN, inputArguments } from "../input/input-arguments.ts";
import { objectQueryTool, type QueryTool } from "./query-tool.ts";
import { readPath } from "./read-path.ts";
import { streamPath } from "./stream-path.ts";

type PathInput<PathSchema extends z.ZodType> = z.ZodObject<
  { path: PathSchema } & ReturnType<typeof inputArguments> & {
      from: typeof fromArgument;
      default: z.ZodOptional<z.ZodUnknown>;
      strict: z.ZodDefault<z.ZodBoolean>;
    }
>;
type Key = string | number;
type GetattrTool = Tool<"object_getattr", PathInput<z.ZodString>, unknown, unknown, "input">;
type GetitemTool = Tool<
  "object_getitem",
  PathInput<z.ZodType<Key, Key>>,
  unknown,
  unknown,
  "input"
>;

const SHARED = {
  effect: "read",
  openWorld: false,
  tags: ["data"],
  whenCut: "Make `path` longer to see one part.",
} as const;

export function objectTools(sandbox: Sandbox): [GetattrTool, GetitemTool, QueryTool] {
  return [objectGetattrTool(sandbox), objectGetitemTool(sandbox), objectQueryTool(sandbox)];
}

function objectGetattrTool(sandbox: Sandbox): GetattrTool {
  return defineTool({
    ...SHARED,
    name: "object_getattr",
    description:
      "Get the value at a path in JSON or JSON Lines of any size, YAML, TOML or pickle. Several documents give one value each. A missing path lists the keys that exist.",
    input: pathInput(
      z
        .string()
        .describe(
          "Such as .items[0].name, .items[].name, .a[-1], .a[1:3] or .a['b.c']; . is the whole.",
        ),
    ),
    ...behaviour(sandbox, (path: string) => path),
    command: {
      name: "object.getattr",
      positionals: ["path", "file"],
      stdin: INPUT_FROM_STDIN,
      examples: [
        { path: ".name", file: "package.json" },
        { path: ".items[-1].price", input: '{"items":[{"price":1.10}]}' },
        { path: ".services[].image", file: "compose.yaml" },
        { path: ".port", input: "{}", default: 8080 },
      ],
    },
  });
}

function objectGetitemTool(sandbox: Sandbox): GetitemTool {
  // Typed as a string, so that the command line hands over keys such as `true` as they are.
  const key = z
    .custom<Key>(
      (value) => typeof value === "string" || Number.isSafeInteger(value),
      "expected a key or an index",
    )
    .meta({ type: "string" });
  return defineTool({
    ...SHARED,
    name: "object_getitem",
    description: "Like object_getattr, for one element or key. The key needs no quoting.",
    input: pathInput(key.describe("An index such as 0 or -1, a key as it is, [0] or ['key'].")),
    ...behaviour(sandbox, itemPath),
    command: {
      name: "object.getitem",
      positionals: ["path", "file"],
      stdin: INPUT_FROM_STDIN,
      examples: [
        { path: "0", input: '["first","second"]' },
        { path: "example.com", input: '{"example.com":443}' },
      ],
    },
  });
}

function itemPath(key: Key): Path {
  return typeof key === "string" && key.startsWith("[") ? parsePath(key) : [key];
}

function pathInput<PathSchema extends z.ZodType>(path: PathSchema): PathInput<PathSchema> {
  return z.object({
    path,
    ...inputArguments(),
    from: fromArgument,
    default: z.unknown().optional().describe("What to give where the path is missing."),
    strict: z.boolean().default(true).describe("Fail on a missing path instead of giving null."),
  });
}

/** The two tools differ only in how they read `path`. */
function behaviour<Given>(
  sandbox: Sandbox,
  toPath: (given: Given) => Path,
): Pick<Tool<string, PathInput<z.ZodType<Given, Given>>>, "execute" | "stream"> {
  return {
    execute: (args, context) => readPath({ ...args, path: toPath(args.path) }, sandbox, context),
    stream: {
      formats: ["raw", "text", "json", "pickle"],
      execute: (args, context, sink) =>
        streamPath({ ...args, path: toPath(args.path) }, sandbox, sink, context),
    },
  };
}
