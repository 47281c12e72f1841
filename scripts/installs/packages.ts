import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { repository, scratchFolder, sh } from "../shell.ts";

export interface Packed {
  name: string;
  tarball: string;
  bin?: Record<string, string>;
  exports?: Record<string, unknown>;
  dependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, unknown>;
}

export function packAll(): Packed[] {
  const destination = scratchFolder();
  return sh("ls -d packages/* apps/cli", repository)
    .trim()
    .split("\n")
    .map((folder) => {
      const cwd = join(repository, folder);
      const { filename } = JSON.parse(
        sh(`pnpm pack --json --pack-destination "${destination}"`, cwd),
      );
      return { ...JSON.parse(readFileSync(join(cwd, "package.json"), "utf8")), tarball: filename };
    });
}

export function lintPackage({ tarball, exports }: Packed): void {
  sh(`tar tzf "${tarball}" package/LICENSE package/README.md`, repository);
  sh(`node_modules/.bin/publint run --strict "${tarball}"`, repository);
  if (exports) sh(`node_modules/.bin/attw --profile esm-only "${tarball}"`, repository);
}

/** A new project with these installed. */
export function projectWith(specs: string[], flags = ""): string {
  const folder = scratchFolder();
  sh(`echo '{ "private": true, "type": "module" }' > package.json`, folder);
  install(folder, specs, flags);
  return folder;
}

export function install(folder: string, specs: string[], flags = ""): void {
  sh(
    `npm install --no-audit --no-fund --prefer-offline ${flags} ${specs.map((spec) => `"${spec}"`).join(" ")}`,
    folder,
  );
}

/** Gives the folder of its bins. */
export function installCommand(tarball: string): string {
  return join(projectWith([tarball], "--omit=optional"), "node_modules/.bin");
}

export function withSiblings(library: Packed, all: Packed[]): Packed[] {
  const siblings = all.filter(({ name }) => library.dependencies?.[name]);
  return [library, ...siblings.flatMap((sibling) => withSiblings(sibling, all))];
}

/** As the manual says to. CommonJS packages need the `require` that an ES module lacks. */
export function bundle(entry: string, outfile: string, format: "esm" | "cjs"): void {
  const js = 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);';
  const banner = { js: format === "esm" ? js : "" };
  buildSync({ entryPoints: [entry], outfile, format, banner, bundle: true, platform: "node" });
}
