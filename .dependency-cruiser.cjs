/** The packages that each package may import. */
const LAYERS = {
  core: [],
  codecs: ["core"],
  validators: ["core"],
  redis: ["core"],
  workspace: ["core", "validators", "codecs"],
  cache: ["core", "redis"],
  guard: ["core", "redis", "validators"],
  "object-path": ["core", "codecs"],
  "file-tools": ["core", "validators", "codecs", "workspace"],
  "data-tools": ["core", "validators", "codecs", "workspace", "object-path"],
  cli: ["core", "codecs"],
  adapters: ["core", "codecs"],
};

const rules = [
  {
    name: "no-circle-of-files",
    comment: "Files may refer to each other only for types.",
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
  },
  {
    name: "no-circle-of-folders",
    comment: "Folders import one way, types included.",
    scope: "folder",
    from: {},
    to: { circular: true },
  },
  // The rule above counts a subfolder as part of its parent, so it sees no circle between the two.
  ...[1, 2, 3].map((depth) => ({
    name: "no-import-from-above",
    comment: "A folder imports its subfolders. What they share goes in a subfolder too.",
    from: { path: `^(.+/)${"[^/]+/".repeat(depth)}[^/]+$` },
    to: { path: "^$1[^/]+$" },
  })),
  ...Object.entries(LAYERS).map(([name, below]) => ({
    name: `layers-of-${name}`,
    from: { path: `^packages/${name}/` },
    to: { pathNot: `^packages/(${[name, ...below].join("|")})/` },
  })),
  {
    name: "every-package-has-a-layer",
    from: { path: "^packages/", pathNot: `^packages/(${Object.keys(LAYERS).join("|")})/` },
    to: {},
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ severity: "error", ...rule })),
  options: {
    includeOnly: "^(packages|apps)/[^/]+/src/",
    exclude: "\\.test(-d)?\\.ts$",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    skipAnalysisNotInRules: true,
  },
};
