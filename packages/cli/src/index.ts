export type { CliOptions, ToolkitLoader } from "./program.ts";
export { runCli } from "./run-cli.ts";
