export type { CreateResult } from "./archive-create-tool.ts";
export type { ExtractResult } from "./archive-extract-tool.ts";
export type { ListResult } from "./archive-list-tool.ts";
export { archiveTools } from "./archive-tools.ts";
