import { invalidSetting } from "./schema-source.ts";

// Nothing can interrupt V8 while it compiles a pattern, and classes that reach beyond ASCII take
// it long: milliseconds each, where they name a Unicode property.
const MAX_PATTERN_CHARS = 20_000;
const MAX_WIDE_CLASSES = 200;
const MAX_PROPERTY_CLASSES = 16;
const CLASS_OR_ESCAPE = /\[(?:\\.|[^\]\\])*\]?|\\.|\./gs;
const WIDE_CLASS = /^\.|^\[\^|\\[SDW]|^\[.*(?:\\u|\P{ASCII})/su;

export function compilePattern(pattern: string, pointer: string): RegExp {
  if (isSlowToCompile(pattern)) {
    throw invalidSetting(
      pointer,
      `a pattern of at most ${MAX_PATTERN_CHARS} characters, ${MAX_WIDE_CLASSES} classes like . or [^a], and ${MAX_PROPERTY_CLASSES} with \\p`,
    );
  }
  try {
    return new RegExp(pattern, "u");
  } catch (error) {
    // Unicode mode forbids spellings such as `\-` and `[\w-.]`, which many schemas have. The older
    // mode takes those, but would take these escapes for plain letters.
    const needsUnicode = /\\(?:[^\W\d_bBcdDfknrsStuvwWx]|u\{)/.test(pattern.replaceAll("\\\\", ""));
    if (!needsUnicode && isPattern(pattern)) return new RegExp(pattern);
    throw invalidSetting(pointer, `a pattern. ${(error as Error).message}`);
  }
}

function isSlowToCompile(pattern: string): boolean {
  if (pattern.length > MAX_PATTERN_CHARS) return true;
  const parts = pattern.match(CLASS_OR_ESCAPE) ?? [];
  return (
    parts.filter((part) => WIDE_CLASS.test(part)).length > MAX_WIDE_CLASSES ||
    parts.filter((part) => /\\p/i.test(part)).length > MAX_PROPERTY_CLASSES
  );
}

export function isPattern(text: string): boolean {
  try {
    return new RegExp(text) instanceof RegExp;
  } catch {
    return false;
  }
}
