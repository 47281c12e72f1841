// npm runs this when Toolrail is installed from a git URL. It bundles the command from source,
// with the versions in the lockfile. pnpm runs it too, on every install in the workspace.
if (!/pnpm[^\\/]*$/.test(process.env.npm_execpath ?? "")) {
  // npm hands down the settings of the outer install, and the inner one is neither global nor partial.
  for (const setting of ["global", "prefix", "location", "omit", "install_links"]) {
    delete process.env[`npm_config_${setting}`];
  }
  process.argv[2] = "bundle";
  await import("./workspace.mjs");
}
