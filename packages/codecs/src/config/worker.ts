import { parentPort, workerData } from "node:worker_threads";
import { ToolError } from "@toolrail/core";
import { doConfigJob } from "./config-job.ts";

doConfigJob(workerData).then(
  (result) => parentPort?.postMessage({ result }),
  (error: unknown) => {
    const { code, message, suggestion } = ToolError.from(error);
    parentPort?.postMessage({ error: { code, message, suggestion } });
  },
);
