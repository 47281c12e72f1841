import { type Middleware, ToolError } from "@toolrail/core";
import { FileToolError, type Sandbox } from "@toolrail/validators";

const STATE_FOLDER = "the state folder";
/** What only the owner of a workspace can set or reach. */
const FOR_OWNER =
  /\bmax[A-Z][a-z]+(?:Bytes|Entries)|allowAbsolute|TOOLRAIL_|Whoever starts|the state folder/;
const ASK_USER = "Only the user can change that.";

/** Keeps the owner's settings and the state folder's place out of the errors that a model reads. */
export function adviseModel({ stateDir }: Sandbox): Middleware {
  const withoutPlace = (text: string): string =>
    text.replaceAll(stateDir, STATE_FOLDER).replace(/(?<=the state folder)[\\/][^\s:]*/g, "");
  const reword = (error: unknown): never => {
    if (!ToolError.isInstance(error)) throw error;
    // Such an error names the path that the caller gave.
    const message = error instanceof FileToolError ? error.message : withoutPlace(error.message);
    const suggestion =
      message === error.message ? withoutOwnerAdvice(withoutPlace(error.suggestion)) : ASK_USER;
    // In place, so that it keeps its class and its fields.
    throw Object.assign(error, { message, suggestion });
  };
  return ({ fromModel }, next) => (fromModel ? next().catch(reword) : next());
}

/**
 * ```ts
 * withoutOwnerAdvice("Raise `maxReadBytes`, or split it."); // "Split it."
 * ```
 * Drops each sentence, or each alternative after ", or", that names a setting of the owner's.
 */
export function withoutOwnerAdvice(suggestion: string): string {
  if (!FOR_OWNER.test(suggestion)) return suggestion;
  const sentences = suggestion.split(/(?<=[.?]) /).flatMap((sentence) => {
    if (!FOR_OWNER.test(sentence)) return sentence;
    const ways = sentence.replace(/\.$/, "").split(", or ");
    const kept = ways.filter((way) => !FOR_OWNER.test(way)).join(", or ");
    return kept ? `${kept.charAt(0).toUpperCase()}${kept.slice(1)}.` : [];
  });
  return sentences.join(" ") || ASK_USER;
}
