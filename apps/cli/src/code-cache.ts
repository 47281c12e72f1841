import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";

/**
 * Loads a bundle (ASCII, and wrapped as a function) with the bytecode that an earlier run of
 * `command` left beside it. Compiling is half of a short command's own time, and Node 20 has no
 * compile cache of its own.
 */
export function requireCached<Exports>(bundle: string, command: string): Exports {
  const engine = `${process.version}-${process.platform}-${process.arch}`;
  const builtAt = statSync(bundle).ctimeMs;
  const cacheFile = join(dirname(bundle), "code-cache", `${command}-${engine}`);
  const cachedData = readCache(cacheFile, builtAt);
  const script = new Script(readFileSync(bundle, "latin1"), { filename: bundle, cachedData });

  if (!cachedData || script.cachedDataRejected) {
    // At the end, when it includes every function that this command needed.
    process.once("exit", (code) => {
      // A server can outlive an upgrade, and its bytecode would then pass for the new bundle's.
      const isCurrent = statSync(bundle, { throwIfNoEntry: false })?.ctimeMs === builtAt;
      if (code === 0 && isCurrent) writeCache(cacheFile, script);
    });
  }
  const loaded = { exports: {} as Exports };
  script.runInThisContext()(loaded, require, bundle);
  return loaded.exports;
}

function readCache(cacheFile: string, builtAt: number): Buffer | undefined {
  try {
    // V8 compares only the length of the source, so it would accept an older build's bytecode.
    return statSync(cacheFile).mtimeMs > builtAt ? readFileSync(cacheFile) : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(cacheFile: string, script: Script): void {
  try {
    const draft = `${cacheFile}.${process.pid}`;
    mkdirSync(dirname(cacheFile), { recursive: true });
    writeFileSync(draft, script.createCachedData(), { flush: true });
    renameSync(draft, cacheFile);
  } catch {
    // A read-only installation compiles each time.
  }
}
