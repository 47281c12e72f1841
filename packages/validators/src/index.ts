export { fileError, withFileErrors } from "./errors/file-error.ts";
export {
  FileNotFoundError,
  FilePermissionError,
  FileSizeError,
  FileToolError,
  PathDeniedError,
  PathTraversalError,
} from "./errors/file-errors.ts";
export { BINARY_SAMPLE_BYTES, binaryFileError, isBinary } from "./files/is-binary.ts";
export { OpenFile, requireRegularFile, withFile } from "./files/open-file.ts";
export { compileGlobs, type GlobState } from "./glob/compile-globs.ts";
export { anyOf, type GlobProgram } from "./glob/glob-program.ts";
export { invalidGlob, parseGlob } from "./glob/parse-glob.ts";
export { POSIX_CLASSES } from "./glob/posix-classes.ts";
export { tokenizeGlob } from "./glob/tokenize-glob.ts";
export {
  foldersAbove,
  isWithin,
  isWithinAny,
  outermost,
  outermostAbove,
  overlap,
} from "./paths/path-nesting.ts";
export { checkOptions, type OptionTypes } from "./policy/check-options.ts";
export { globMatcher } from "./policy/glob-matcher.ts";
export { PathPolicy, type PolicyData } from "./policy/path-policy.ts";
export { createSandbox, type Sandbox, type SandboxOptions } from "./sandbox/create-sandbox.ts";
export { commandRoots } from "./sandbox/default-roots.ts";
export {
  PathValidator,
  type PathValidatorOptions,
  type ValidateOptions,
} from "./sandbox/path-validator.ts";
