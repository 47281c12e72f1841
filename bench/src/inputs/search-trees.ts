import { realpathSync } from "node:fs";

export interface SearchTree {
  name: string;
  root(): string;
  includeIgnored: boolean;
  /**
   * Identifiers, words, alternations and regexes: one of each, and then another of each. The
   * matches of each fit in one MCP reply.
   */
  patterns: string[];
  /** Without three literal characters in a row, so that no trigram helps. */
  unnarrowable: string[];
  /** Short words on tens of thousands of lines, which few blocks can be ruled out for. */
  common: string[];
  maxMemoryMb?: number;
}

export const kernel: SearchTree = {
  name: "the Linux 6.1 source",
  root() {
    if (process.env.KERNEL_TREE) return realpathSync(process.env.KERNEL_TREE);
    throw new Error(
      "This benchmark needs KERNEL_TREE: Debian's linux-source-6.1, unpacked, without its top-level .gitignore.",
    );
  },
  includeIgnored: false,
  patterns: [
    "copy_from_user_nofault",
    "starvation",
    "kvmalloc_array|kvcalloc|vmalloc_user",
    String.raw`\w+_trylock_irqsave\(`,
    "CONFIG_PREEMPT_RT",
    "throttling",
    "FIXME|HACK",
    String.raw`^static (int|void) \w+_shutdown\(`,
  ],
  unnarrowable: ["([0-9a-f]{2}:){5}[0-9a-f]{2}", String.raw`\b\d{1,3}(\.\d{1,3}){3}\b`],
  common: ["TODO|FIXME|XXX"],
  maxMemoryMb: 300,
};

export const nodeModules: SearchTree = {
  name: "this repository's node_modules",
  root: () => realpathSync(new URL("../../../node_modules/.pnpm", import.meta.url)),
  includeIgnored: true,
  patterns: [
    "pathToFileURL",
    "ambiguous",
    "mkdtempSync|realpathSync|readlinkSync",
    String.raw`class \w+ extends TypeError`,
    "ERR_REQUIRE_ESM",
    "backpressure",
    "FIXME|HACK",
    String.raw`process\.env\.\w+_(DIR|HOME)\b`,
  ],
  unnarrowable: [String.raw`\b[0-9a-f]{64}\b`, String.raw`\b\d{4}-\d\d-\d\d\b`],
  common: ["TODO|FIXME|XXX"],
};
