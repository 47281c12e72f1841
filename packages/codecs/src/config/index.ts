export { CONFIG_FORMATS, type ConfigFormat, configFormatOf } from "./config-format.ts";
export { editConfig, readConfig } from "./run-job.ts";
export type { ConfigEdit } from "./syntax/config-file.ts";
export { tomlLines } from "./toml/write-toml.ts";
export { yamlLines } from "./yaml/write-yaml.ts";
