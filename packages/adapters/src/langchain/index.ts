export type { ApprovalInterrupt } from "./approval-interrupt.ts";
export { fromLangChainTool } from "./from-langchain-tool.ts";
export { toLangChainTools } from "./to-langchain-tools.ts";
