/** Whose rules for schemas and media a model follows. */
export type Provider = "openai" | "anthropic" | "gemini";

export const PROVIDERS: readonly Provider[] = ["openai", "anthropic", "gemini"];

const IMAGES = /^image\/(png|jpeg|gif|webp)$/;
const GEMINI_MEDIA =
  /^(image\/(png|jpeg|webp|heic|heif)|audio\/(wav|mp3|mpeg|aiff|aac|ogg|flac)|application\/pdf)$/;

/** A provider refuses the whole request, and so each later one, for one item of another type. */
export function takesMedia(provider: Provider | undefined, mimeType: string): boolean {
  return (provider === "gemini" ? GEMINI_MEDIA : IMAGES).test(mimeType);
}
