import { type ByteSource, isByteStream, ToolError } from "@toolrail/core";
import { type Sandbox, withFile } from "@toolrail/validators";
import type { InputArguments } from "./input-arguments.ts";

/** Text, bytes, a stream or a file, not yet read; or else a value that was given as it is. */
export type Source = { bytes: ByteSource; reread?: () => ByteSource } | { value: unknown };

/** Hands `use` a tool's `input` or `file`, whatever its format. A file is open until `use` is done. */
export async function withSource<Result>(
  { input, file }: InputArguments,
  sandbox: Sandbox,
  use: (source: Source) => Promise<Result>,
): Promise<Result> {
  // A model that must fill every field gives an empty or null `input` beside its `file`.
  if (file === undefined ? input === undefined : (input ?? "") !== "") {
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: file === undefined ? "There is no data to read." : "There are two sources of data.",
      suggestion: "Give either `input` or `file`.",
    });
  }
  if (file !== undefined)
    return withFile(sandbox.paths, file, (open) =>
      use({ bytes: open.stream(), reread: () => open.stream() }),
    );
  const isBytes = typeof input === "string" || input instanceof Uint8Array || isByteStream(input);
  return use(isBytes ? { bytes: input } : { value: input });
}
