export { type FileTool, fileTools } from "./file-tools.ts";
export { commandHistory } from "./history/command-history.ts";
