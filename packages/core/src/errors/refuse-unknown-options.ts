import { didYouMean } from "./did-you-mean.ts";
import { ToolError } from "./tool-error.ts";

/** Every option's name. As a record, so that the compiler notices one that is left out. */
export type OptionNames<Options> = Record<keyof Options, true>;

/** A misspelt option must not pass for one left at its default: `readonly` would allow writes. */
export function refuseUnknownOptions(
  subject: string,
  options: object,
  known: Record<string, true>,
): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new ToolError({
      code: "INVALID_CONFIG",
      message: `${subject} takes its options as an object.`,
      suggestion: `It takes { ${Object.keys(known).join(", ")} }.`,
    });
  }
  for (const name of Object.keys(options)) {
    if (Object.hasOwn(known, name)) continue;
    const names = Object.keys(known);
    throw new ToolError({
      code: "INVALID_CONFIG",
      message: `${subject} has no option named ${JSON.stringify(name)}.`,
      suggestion: didYouMean(name, names) || `It takes ${names.join(", ")}.`,
    });
  }
}
