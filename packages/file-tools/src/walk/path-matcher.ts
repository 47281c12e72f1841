import { compileGlobs, type GlobProgram, type GlobState } from "@toolrail/validators";

/**
 * Gives the state of `globs` after a path. It remembers the state at each folder, so that in a
 * walk each entry costs only its name, however deep it lies.
 */
export function pathMatcher(globs: readonly GlobProgram[]): (path: string) => GlobState {
  const above: { path: string; state: GlobState }[] = [];
  let folder = { path: "", state: compileGlobs(globs) };
  return (path) => {
    // This is several times as fast as `startsWith`.
    while (path.slice(0, folder.path.length) !== folder.path) folder = above.pop() ?? folder;
    for (
      let slash = path.indexOf("/", folder.path.length);
      slash !== -1;
      slash = path.indexOf("/", slash + 1)
    ) {
      above.push(folder);
      const state = folder.state.after(path.slice(folder.path.length, slash + 1));
      folder = { path: path.slice(0, slash + 1), state };
    }
    return folder.state.after(path.slice(folder.path.length));
  };
}
