export interface Scene {
  /** The sandbox's root and the working directory. */
  folder: string;
  size: number;
  /** Counts up with each call, so that a writer never repeats itself. */
  round: number;
}

/** One tool's typical call, at any size. Arguments are JSON, so large input goes in a file. */
export interface Workload {
  tool: string;
  /** A small and a large size. Ten times the large one is run too. */
  sizes: [small: number, large: number];
  /** What a size counts: "bytes", or a plural such as "files" or "rows". */
  unit: string;
  /** Fills the folder, once for each interface and size. */
  prepare(scene: Scene): unknown;
  /** Puts the folder back, before each call. Untimed. */
  reset?(scene: Scene): unknown;
  args(scene: Scene): object;
  /** The same work for the official MCP filesystem server, where it has such a tool. */
  officialCall?(scene: Scene): { tool: string; args: object };
  /** The same work as a command line, where a standard program does it. */
  program?: { name: string; line(scene: Scene): string };
  /**
   * Needed with a peer: something that must be equal for both sides, taken from the output (the
   * reply's text, or stdout) or from the folder. `round` is the same for both.
   */
  answer?(output: string, scene: Scene): unknown;
}
