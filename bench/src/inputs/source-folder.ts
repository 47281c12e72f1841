import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { seededRandom, sourceText } from "../harness/sample-data.ts";

const FILES_PER_FOLDER = 20;

/** Source files of 0.2 to 16 KB, twenty to a folder. */
export function writeSourceFolder(path: string, files: number): void {
  const random = seededRandom();
  for (let index = 0; index < files; index++) {
    const folder = join(path, `module-${Math.floor(index / FILES_PER_FOLDER)}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(
      join(folder, `file-${index}.ts`),
      sourceText(200 + random() ** 2 * 16_000, index + 1),
    );
  }
}
