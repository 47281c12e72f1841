import { ToolError } from "./tool-error.ts";

/**
 * ```ts
 * const { Redis } = await importOptional("ioredis", () => import("ioredis"));
 * ```
 * Loads an optional peer, or fails with the command that installs it. Add
 * `.catch((error) => Promise.reject(error))` to the import, and a bundler lets the peer be missing.
 */
export async function importOptional<Module>(
  packageName: string,
  load: () => Promise<Module>,
): Promise<Module> {
  try {
    return await load();
  } catch (cause) {
    if (!(cause as NodeJS.ErrnoException).code?.endsWith("MODULE_NOT_FOUND")) throw cause;
    throw new ToolError({
      code: "MISSING_DEPENDENCY",
      message: `This needs the package ${packageName}, which is not installed.`,
      suggestion: `Run: npm install ${packageName}`,
      cause,
    });
  }
}
