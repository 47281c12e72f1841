import { type Flag, flagsOf } from "./flag.ts";

export interface StandardOptions {
  format?: "json" | "text" | "pickle";
  pickle?: boolean;
  newline?: boolean;
  json?: string;
  stdin?: boolean;
  timeout?: number;
  help?: boolean;
  version?: boolean;
}

/** Every command has these, unless its tool has an argument of the same name. */
export const standardFlags: Flag[] = flagsOf(
  {
    properties: {
      format: {
        type: "string",
        enum: ["json", "text", "pickle"],
        description:
          "How to print. Default: text on a terminal; in a pipe, raw bytes or strings, else JSON.",
      },
      pickle: { type: "boolean", description: "Short for --format pickle." },
      newline: { type: "boolean", default: true, description: "Add no line break to the output." },
      json: { type: "string", description: "All arguments, as a JSON object." },
      stdin: { type: "boolean", description: "Read the arguments from stdin, as JSON or pickle." },
      timeout: {
        type: "number",
        minimum: 0,
        description: "Stop after this many seconds; 0 is never.",
      },
      help: { type: "boolean", description: "Show this help." },
      version: { type: "boolean", description: "Show the version." },
    },
  },
  "standard",
);
