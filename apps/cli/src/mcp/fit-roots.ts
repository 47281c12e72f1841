import { createSandbox } from "@toolrail/validators";

/** A client's folders, less those that the sandbox refuses. If that is all, its refusal is thrown. */
export function fitRoots(folders: string[]): string[] {
  let refusal: unknown;
  const roots = folders.flatMap((folder) => {
    try {
      return createSandbox({ roots: [folder] }).paths.roots;
    } catch (error) {
      refusal ??= error;
      return [];
    }
  });
  if (roots.length === 0) throw refusal;
  return roots;
}
