import { close, constants, openSync } from "node:fs";

/**
 * Freeing a replaced file's blocks is most of a rename's time. The system puts that off while the
 * file is open, so closing it later, in the background, lets the caller have its answer first.
 * Gives the function that lets go.
 */
export function holdOpen(path: string): () => void {
  const { O_RDONLY, O_NOFOLLOW, O_NONBLOCK } = constants;
  try {
    // Windows does not replace a file that is open.
    if (process.platform === "win32") return () => {};
    const descriptor = openSync(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    return () => void setImmediate(() => close(descriptor, () => {}));
  } catch {
    return () => {};
  }
}
