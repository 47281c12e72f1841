import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { describe, expect, it } from "vitest";

const repository = fileURLToPath(new URL("..", import.meta.url));
const manifestOf = (folder) =>
  JSON.parse(readFileSync(join(repository, folder, "package.json"), "utf8"));

/** The packages that a package's source imports. A relative path out of it counts as its own kind. */
function importsOf(name) {
  const source = join(repository, "packages", name, "src");
  const files = readdirSync(source, { recursive: true }).filter((file) =>
    /(?<!\.test(-d)?)\.ts$/.test(file),
  );
  const imports = files.flatMap((file) =>
    ts
      .preProcessFile(readFileSync(join(source, file), "utf8"))
      .importedFiles.flatMap(({ fileName }) => {
        if (isBuiltin(fileName) || fileName.startsWith("#")) return [];
        if (!fileName.startsWith(".")) return fileName.match(/^(@[^/]+\/)?[^/]+/)[0];
        const target = relative(source, resolve(source, file, "..", fileName));
        return target.startsWith("..") ? target : [];
      }),
  );
  return [...new Set(imports)].sort();
}

describe.each(readdirSync(join(repository, "packages")))("%s", (name) => {
  it("declares exactly what it imports", () => {
    const { dependencies = {}, peerDependencies = {} } = manifestOf(`packages/${name}`);
    const imports = importsOf(name);
    expect(Object.keys({ ...dependencies, ...peerDependencies })).toEqual(
      expect.arrayContaining(imports),
    );
    // A package may also install an optional peer for codecs.
    const used = [...imports, ...Object.keys(manifestOf("packages/codecs").peerDependencies)];
    expect(used).toEqual(expect.arrayContaining(Object.keys(dependencies)));
  });
});

it("installs the same commands from a git URL as from the package", () => {
  const [root, cli] = [manifestOf("."), manifestOf("apps/cli")];
  const bins = Object.entries(cli.bin).map(([name, path]) => [name, `apps/cli/${path}`]);
  expect(root.bin).toEqual(Object.fromEntries(bins));
  expect([root.dependencies, root.optionalDependencies]).toEqual([
    cli.dependencies,
    cli.optionalDependencies,
  ]);
});
