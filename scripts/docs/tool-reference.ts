import type { AnyTool } from "@toolrail/core";
import { loadTools } from "../../apps/cli/src/tool-sets.ts";
import { commandOf } from "../../packages/cli/src/arguments/command.ts";
import {
  type Flag,
  placeholder,
  spelling,
  typesOf,
} from "../../packages/cli/src/arguments/flag.ts";
import { exampleLines } from "../../packages/cli/src/help/examples.ts";
import { choicesOf } from "../../packages/cli/src/help/flag-rows.ts";

export const REFERENCE_PAGE = "docs/tools.md";

export async function toolReference(): Promise<string> {
  const tools = (await loadTools())({});
  const rows = tools.map(
    (tool) =>
      `| [\`${tool.name}\`](#${tool.name}) | \`${tool.command?.name}\` | ${tool.tags?.join(", ")} | ${effectOf(tool)} |`,
  );
  return `# Tool reference

Generated from the definitions by \`pnpm docs:write\`. The defaults are those of the library and MCP;
the command line lifts the caps on results.

| Tool | Command | Group | Effect |
|---|---|---|---|
${rows.join("\n")}

${tools.map(sectionOf).join("\n")}`;
}

function effectOf({ effect, idempotent }: AnyTool): string {
  if (effect === "read") return "reads";
  return idempotent ? "writes, safe to repeat" : "writes";
}

function sectionOf(tool: AnyTool): string {
  const command = commandOf(tool, []);
  const rows = command.flags.map((flag) => {
    const onCommandLine = command.positionals.includes(flag) ? placeholder(flag) : spelling(flag);
    const orStdin = flag.field === tool.command?.stdin?.field ? " or stdin" : "";
    const cells = [
      `\`${flag.field}\``,
      `\`${onCommandLine}\`${orStdin}`,
      typeOf(flag),
      flag.schema.description ?? "",
    ];
    return `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |\n`;
  });
  const table = `| Argument | Command line | Type | Meaning |\n|---|---|---|---|\n${rows.join("")}\n`;
  return `## ${tool.name}

${tool.description}

${rows.length > 0 ? table : ""}\`\`\`sh no-run
${exampleLines(`toolrail ${command.name}`, command).join("\n")}
\`\`\`
`;
}

function typeOf(flag: Flag): string {
  const { schema, element, required } = flag;
  const fields = element?.properties && `{ ${Object.keys(element.properties).join(", ")} }`;
  const type = fields
    ? `list of ${fields}`
    : choicesOf(flag)
        .map((choice) => `\`${choice}\``)
        .join(" ") || typesOf(schema).join(" or ");
  if (required) return `${type}; required`;
  return schema.default === undefined
    ? type
    : `${type}; default \`${JSON.stringify(schema.default)}\``;
}
