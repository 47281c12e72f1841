import { SAMPLE_RATE } from "./wav.ts";

const NOTE_SAMPLES: number = SAMPLE_RATE / 8;
// Any sequence of pentatonic notes sounds agreeable.
const SEMITONES: number[] = [0, 2, 4, 7, 9, 12, 14, 16];

/** Samples between -1 and 1: a plucked note for each character, and a rest for each blank. */
export function melodyOf(text: string): number[] {
  return [...text].flatMap((character) => {
    const semitone = SEMITONES[(character.codePointAt(0) ?? 0) % SEMITONES.length] ?? 0;
    const hertz = character.trim() === "" ? 0 : 330 * 2 ** (semitone / 12);
    return Array.from({ length: NOTE_SAMPLES }, (_, sample) => {
      const loudness = 0.6 * (1 - sample / NOTE_SAMPLES);
      return loudness * Math.sin((2 * Math.PI * hertz * sample) / SAMPLE_RATE);
    });
  });
}
