export { fromLangChainTool } from "./from-langchain-tool.ts";
export { toLangChainTools } from "./to-langchain-tools.ts";
