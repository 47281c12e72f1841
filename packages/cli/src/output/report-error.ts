import { ToolError } from "@toolrail/core";
import type { Command } from "../arguments/command.ts";
import type { Program } from "../arguments/program.ts";
import { inCommandTerms } from "../help/command-terms.ts";
import { usageLine } from "../help/usage-line.ts";
import { OUTPUT_CLOSED } from "./stdout.ts";

const USAGE_CODES: string[] = ["INVALID_ARGUMENTS", "UNKNOWN_TOOL"];

/** Prints an error with its suggestion, and sets the exit code. */
export function reportError(
  error: ToolError,
  program: Program,
  command: Command | undefined,
): void {
  if (error.code === OUTPUT_CLOSED) return;
  const isUsage = USAGE_CODES.includes(error.code);
  const translate = (text: string): string => inCommandTerms(text, program, command);
  // Other messages may quote the user's own data, which must stay as it is.
  const message = isUsage ? translate(error.message) : error.message;
  const suggestion = translate(error.suggestion);
  const text = new ToolError({ code: error.code, message, suggestion }).toText().trimEnd();
  const usage = isUsage && command ? `Usage: ${usageLine(program, command)}\n` : "";
  process.stderr.write(`${command?.name ?? program.options.name}: ${text}\n${usage}`);
  process.exitCode = isUsage ? 2 : 1;
}
