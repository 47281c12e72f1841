import { FileToolError } from "@toolrail/validators";

/** A path that ends in a slash means a folder, and must not become a file of that name. */
export function requireFileName(path: string): void {
  if (!path.endsWith("/")) return;
  throw new FileToolError({
    code: "NOT_A_FILE",
    message: `${path} names a folder, not a file.`,
    suggestion: "Give the whole path, including the file's name.",
    path,
  });
}
