export { type ArchiveToolsOptions, archiveTools } from "./archive-tools.ts";
