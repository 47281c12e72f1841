export type { CliOptions, ToolkitLoader } from "./arguments/program.ts";
export { runCli } from "./run-cli.ts";
