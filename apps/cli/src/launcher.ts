#!/usr/bin/env node
// Built once for each bin: `file.read x` is `toolrail file.read x`.
import { basename, join } from "node:path";
import { requireCached } from "./code-cache.ts";

const bin: string = basename(__filename, ".cjs");
const argv: string[] = [...(bin === "toolrail" ? [] : [bin]), ...process.argv.slice(2)];
const command: string = /^[a-z][\w.]*$/.exec(argv[0] ?? "")?.[0] ?? "toolrail";

void requireCached<typeof import("./main.ts")>(join(__dirname, "main.cjs"), command).main(argv);
