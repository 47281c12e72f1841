import type { AnyTool } from "@toolrail/core";
import { loadTools } from "../../apps/cli/src/tool-sets.ts";
import { commandOf } from "../../packages/cli/src/arguments/command.ts";
import { type Flag, placeholder } from "../../packages/cli/src/arguments/flag.ts";
import { choicesOf } from "../../packages/cli/src/help/flag-rows.ts";

export const REFERENCE_PAGE = "docs/tools.md";

export async function toolReference(): Promise<string> {
  const tools = (await loadTools())({});
  const groups = [...new Set(tools.map(groupOf))].map((group) => {
    const sections = tools.filter((tool) => groupOf(tool) === group).map(sectionOf);
    return `## Group \`${group}\`\n\n${sections.join("\n")}`;
  });
  return `# Tool reference

Each tool is listed with its command, its description and its arguments. Required arguments are in
bold, and choices and defaults follow in parentheses. On the command line, \`maxResults\` is
\`--max-results\`, and the caps on results are lifted. \`toolrail COMMAND --help\` explains every
argument and gives examples. \`toolrail mcp --tools\` takes the names of groups and of tools.

\`pnpm docs:write\` generates this page from the definitions.

${groups.join("\n")}`;
}

function groupOf(tool: AnyTool): string {
  return tool.tags?.[0] ?? "other";
}

function sectionOf(tool: AnyTool): string {
  const { name, positionals, flags } = commandOf(tool, []);
  const usage = [name, ...positionals.map(placeholder)].join(" ");
  const list =
    flags.length > 0 ? `\n${flags.map((flag) => argumentOf(flag, tool)).join(", ")}\n` : "";
  return `### ${tool.name}\n\n\`${usage}\`${effectOf(tool)}. ${tool.description}\n${list}`;
}

function effectOf({ effect, idempotent }: AnyTool): string {
  if (effect === "read") return "";
  return idempotent ? " (writes, safe to repeat)" : " (writes)";
}

function argumentOf(flag: Flag, tool: AnyTool): string {
  const { field, schema, element, required } = flag;
  const notes = [
    element?.properties && `a list of \`{${Object.keys(element.properties).join(", ")}}\``,
    choicesOf(flag).join("/"),
    schema.default && `default \`${JSON.stringify(schema.default)}\``,
    field === tool.command?.stdin?.field && "or stdin",
  ].filter(Boolean);
  const name = required ? `**\`${field}\`**` : `\`${field}\``;
  return notes.length > 0 ? `${name} (${notes.join("; ")})` : name;
}
