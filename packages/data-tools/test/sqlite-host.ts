// An application that makes one call and prints its text: sqlite-host TOOL SQL
import { createToolkit } from "@toolrail/core";
import { createSandbox } from "@toolrail/validators";
import { sqliteTools } from "../src/sqlite/sqlite-tools.ts";

const [tool, sql] = process.argv.slice(2);
const run = createToolkit({ tools: sqliteTools(createSandbox({ roots: ["."] })) }).startRun();
run.call(tool, { path: "app.db", sql }).then(({ text }) => console.log(text));
