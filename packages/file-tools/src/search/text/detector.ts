import { loadDetector, type TextEncoding } from "@toolrail/codecs/text";

export class DetectorNeeded extends Error {}

let detect: ((chunks: Iterable<Buffer>) => TextEncoding) | undefined;

/**
 * Runs synchronous work that may call `detectEncoding`. The detector is slow to load and seldom
 * needed, so the first work to need it is run a second time.
 */
export async function withDetector<Result>(work: () => Result): Promise<Result> {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof DetectorNeeded)) throw error;
    detect = await loadDetector();
    return work();
  }
}

export function detectEncoding(chunks: Iterable<Buffer>): TextEncoding {
  if (!detect) throw new DetectorNeeded();
  return detect(chunks);
}
