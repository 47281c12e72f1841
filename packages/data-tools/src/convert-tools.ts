import type { Workspace } from "@toolrail/workspace";
import {
  dataConvertTool,
  dataFromBase64Tool,
  dataFromJsonTool,
  dataToBase64Tool,
  dataToJsonTool,
} from "./convert/conversion-tools.ts";
import { csvReadTool } from "./csv/csv-read.ts";
import { dataValidateTool } from "./validate/data-validate.ts";

const FACTORIES = [
  dataToBase64Tool,
  dataFromBase64Tool,
  dataToJsonTool,
  dataFromJsonTool,
  dataConvertTool,
  dataValidateTool,
  csvReadTool,
];

export function convertTools(workspace: Workspace): ReturnType<(typeof FACTORIES)[number]>[] {
  return FACTORIES.map((makeTool) => makeTool(workspace));
}
