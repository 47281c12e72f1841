import { type Descriptor, descriptorNamed } from "./descriptor.ts";

export interface PipedFile {
  /** The argument that names it, alone or in a list. */
  readonly field: string;
  readonly descriptor: Descriptor;
}

/** The files to read that are really pipes. A redirected file is left to the tool's sandbox. */
export function pipedFiles(
  args: Record<string, unknown>,
  inputFiles: readonly string[],
): PipedFile[] {
  return inputFiles.flatMap((field) =>
    [args[field]].flat().flatMap((name) => {
      const descriptor = descriptorNamed(name);
      return descriptor && !descriptor.hasPath ? [{ field, descriptor }] : [];
    }),
  );
}
