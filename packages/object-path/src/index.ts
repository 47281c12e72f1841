export { deletePath, type EditOptions, setPath } from "./edit-path.ts";
export { type ExtractOptions, extractPath } from "./extract-path.ts";
export { formatPath } from "./path/format-path.ts";
export { type GetPathOptions, getPath } from "./path/get-path.ts";
export { namesManyValues, type Path, type PathSegment, parsePath } from "./path/parse-path.ts";
export { type QueryOptions, queryJson } from "./query-json.ts";
