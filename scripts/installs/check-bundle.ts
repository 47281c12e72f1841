import { copyFileSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { repository, scratchFolder, sh } from "../shell.ts";
import { bundle, type Packed, projectWith, withSiblings } from "./packages.ts";

const LIBRARIES = ["@toolrail/file-tools", "@toolrail/data-tools", "@toolrail/cache"];
/** No bundle can hold a native addon. Each is given with the package that installs it here. */
const ADDONS = { "better-sqlite3": "data-tools", "@napi-rs/xattr": "workspace" };

/** An application in one file works away from node_modules, and finds addons that lie beside it. */
export function checkBundle(all: Packed[]): void {
  const libraries = all.filter(({ name }) => LIBRARIES.includes(name));
  const tarballs = libraries
    .flatMap((each) => withSiblings(each, all))
    .map(({ tarball }) => tarball);
  const entry = join(projectWith([...new Set(tarballs)]), "app.js");
  copyFileSync(join(repository, "scripts/installs/bundled-app.mjs"), entry);

  for (const [format, file] of [
    ["esm", "app.mjs"],
    ["cjs", "app.cjs"],
  ] as const) {
    const folder = scratchFolder();
    const app = join(folder, file);
    const env = { TOOLRAIL_STATE_DIR: scratchFolder() };
    bundle(entry, app, format);
    sh(`node "${app}"`, scratchFolder(), env);
    for (const [name, owner] of Object.entries(ADDONS)) {
      const link = join(folder, "node_modules", name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(realpathSync(join(repository, "packages", owner, "node_modules", name)), link);
    }
    sh(`node "${app}" --with-addons`, scratchFolder(), env);
  }
}
