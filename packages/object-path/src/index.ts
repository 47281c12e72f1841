export { type ExtractOptions, extractPath } from "./extract-path.ts";
export { formatPath } from "./format-path.ts";
export { type GetPathOptions, getPath } from "./get-path.ts";
export { type Path, type PathSegment, parsePath } from "./parse-path.ts";
