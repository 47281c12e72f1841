import { FileToolError, type Sandbox } from "@toolrail/validators";

type ArchiveLimits = Pick<Sandbox, "maxArchiveBytes" | "maxArchiveEntries">;

/** Counts one archive's entries and bytes, and refuses it as soon as it passes a limit. */
export class Budget {
  #entries = 0;
  #bytes = 0;

  constructor(
    private readonly path: string,
    private readonly limits: ArchiveLimits,
  ) {}

  spend(entries: number, bytes: number): void {
    this.#entries += entries;
    this.#bytes += bytes;
    if (this.#entries > this.limits.maxArchiveEntries)
      throw this.#passed("maxArchiveEntries", "entries");
    if (this.#bytes > this.limits.maxArchiveBytes)
      throw this.#passed("maxArchiveBytes", "bytes unpacked");
  }

  #passed(option: keyof ArchiveLimits, unit: string): FileToolError {
    return new FileToolError({
      code: "LIMIT_EXCEEDED",
      message: `${this.path} comes to more than ${this.limits[option]} ${unit}.`,
      suggestion: `Split it into smaller archives, or raise ${option}.`,
      path: this.path,
    });
  }
}
