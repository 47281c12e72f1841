import type { AnyTool } from "@toolrail/core";
import { loadTools } from "../../apps/cli/src/toolkit/tool-sets.ts";
import { commandOf } from "../../packages/cli/src/arguments/command.ts";
import { type Flag, placeholder } from "../../packages/cli/src/arguments/flag.ts";
import { choicesOf } from "../../packages/cli/src/help/flag-rows.ts";

export const REFERENCE_PAGE = "docs/tools.md";

export async function toolReference(): Promise<string> {
  const tools = (await loadTools())({});
  const explained = new Set<string>();
  const groups = [...new Set(tools.map(groupOf))].map((group) => {
    const members = tools.filter((tool) => groupOf(tool) === group);
    return `## Group \`${group}\`\n\n${members.map((tool) => sectionOf(tool, explained)).join("\n")}`;
  });
  return `# Tool reference

Each tool is listed with its command and its arguments. Required arguments are in bold, and an
option that takes a value is explained where it first appears. On the command line, \`maxResults\` is
\`--max-results\`, and the caps on results are lifted. \`toolrail COMMAND --help\` explains every
argument and gives examples.

\`pnpm docs:write\` generates this page from the definitions.

${groups.join("\n")}`;
}

function groupOf(tool: AnyTool): string {
  return tool.tags?.[0] ?? "other";
}

/** `explained` holds the options that the page has explained so far, and gains this tool's. */
function sectionOf(tool: AnyTool, explained: Set<string>): string {
  const { name, positionals, flags } = commandOf(tool, []);
  const usage = [name, ...positionals.map(placeholder)].join(" ");
  const plain: string[] = [];
  const items: string[] = [];
  for (const flag of flags) {
    const { description } = flag.schema;
    const key = `${flag.field}: ${description}`;
    if (!description || flag.isSwitch || positionals.includes(flag) || explained.has(key)) {
      plain.push(argumentOf(flag, tool));
    } else {
      items.push(`- ${argumentOf(flag, tool)}: ${description}`);
      explained.add(key);
    }
  }
  const paragraphs = [
    `### ${tool.name}`,
    `\`${usage}\`${effectOf(tool)}. ${tool.description}`,
    plain.join(", "),
    items.join("\n"),
  ];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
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
