import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Options } from "tsup";

export type EsbuildPlugin = NonNullable<Options["esbuildPlugins"]>[number];

/** Writes the licence of every package that the builds using this plugin have bundled. */
export function collectLicenses(outputFile: string): EsbuildPlugin {
  const notices = new Set<string>();
  return {
    name: "collect-licenses",
    setup(build) {
      build.initialOptions.metafile = true;
      build.onEnd(({ metafile }) => {
        const folders = Object.keys(metafile?.inputs ?? {}).flatMap(
          (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? [],
        );
        for (const folder of new Set(folders)) notices.add(noticeOf(folder));
        mkdirSync(dirname(outputFile), { recursive: true });
        writeFileSync(outputFile, [...notices].sort().join("\n\n"));
      });
    },
  };
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^licen[cs]e/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8"));
  return [`===== ${name} ${version} (${license}) =====`, ...texts].join("\n\n");
}
