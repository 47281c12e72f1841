// Packs every package and uses it as a stranger would: from an empty folder outside the checkout.

import { repository, scratchFolder, sh } from "../shell.ts";
import { checkBundle } from "./check-bundle.ts";
import { checkCommand } from "./check-command.ts";
import { checkLibrary } from "./check-library.ts";
import { checkVersioning } from "./check-versioning.ts";
import { installCommand, lintPackage, packAll } from "./packages.ts";

const packed = packAll();
for (const each of packed) {
  step(`${each.name}: publint and attw`, () => lintPackage(each));
  if (each.bin)
    step(`${each.name}: from its tarball`, () => checkCommand(installCommand(each.tarball)));
  else step(`${each.name}: alone`, () => checkLibrary(each, packed));
}
step("an application bundled with esbuild", () => checkBundle(packed));
step("toolrail: from a git URL", () => {
  const prefix = scratchFolder();
  sh(
    `npm install --global --install-links --prefix "${prefix}" "git+file://${repository}"`,
    prefix,
  );
  checkCommand(`${prefix}/bin`);
  // Only this installation has the optional dependency.
  sh(`bin/toolrail sqlite.execute check.db 'create table notes (text)'`, prefix);
});
step("changeset version", checkVersioning);

/** Goes on after a failure, since a second run takes minutes. */
function step(name: string, check: () => void): void {
  try {
    check();
    console.log(`ok  ${name}`);
  } catch (error) {
    console.error(`FAILED  ${name}\n${(error as Error).message}`);
    process.exitCode = 1;
  }
}
