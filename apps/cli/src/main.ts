import { runCli } from "@toolrail/cli";
import manifest from "../package.json" with { type: "json" };
import { inputFiles } from "./input-files.ts";
import { loadToolkit } from "./load-toolkit.ts";
import { settings } from "./toolkit/settings.ts";

export function main(argv: string[]): Promise<void> {
  const { name, version, description } = manifest;
  const bins = Object.keys(manifest.bin).filter((bin) => bin !== name);
  return runCli(
    { settings, inputFiles, load: loadToolkit },
    { name, version, description, bins, argv },
  );
}
