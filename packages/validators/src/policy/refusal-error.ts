import { type FileToolError, PathDeniedError, PathTraversalError } from "../errors/file-errors.ts";
import type { PolicyData, Refusal } from "./path-policy.ts";

const PROTECTED = {
  secret: "it may hold secrets",
  git: "it is part of git's own data",
  state: "it is part of Toolrail's own state",
};

/** Says only what follows from the policy, so never whether anything exists at the path. */
export function refusalError(refusal: Refusal, path: string, policy: PolicyData): FileToolError {
  switch (refusal) {
    case "outside":
    case "system":
      return new PathTraversalError({
        message: `${path} is outside the allowed roots (${policy.roots.join(", ") || "there are none"}).`,
        suggestion:
          "Use a path inside a root. Whoever starts Toolrail can name other roots (the roots " +
          "option, --root or TOOLRAIL_ROOTS); the home folder is a root only when named, and " +
          "system folders never are.",
        path,
      });
    case "deny":
      return new PathDeniedError({
        code: "PATH_DENIED",
        message: `${path} is on this sandbox's deny list.`,
        suggestion: "Work without it, or ask whoever set up the sandbox to take it off the list.",
        path,
      });
    case "readOnly":
      return new PathDeniedError({
        code: "READ_ONLY",
        message: `${path} is read-only in this sandbox.`,
        suggestion: "Describe the change instead, or ask whoever set up the sandbox to permit it.",
        path,
      });
    case "extension":
      return new PathDeniedError({
        code: "EXTENSION_DENIED",
        message: `${path} has an extension that this sandbox does not permit.`,
        suggestion: describeExtensions(policy),
        path,
      });
    default:
      return new PathDeniedError({
        code: "PATH_DENIED",
        message: `${path} is denied, because ${PROTECTED[refusal]}.`,
        suggestion: "Whoever starts Toolrail can permit it with the allow option or --allow GLOB.",
        path,
      });
  }
}

function describeExtensions({ allowedExtensions, blockedExtensions }: PolicyData): string {
  const list = (extensions: readonly string[]): string =>
    extensions.map((extension) => extension || "no extension").join(", ") || "none";
  const allowed = allowedExtensions ? `Allowed: ${list(allowedExtensions)}. ` : "";
  return `${allowed}Blocked: ${list(blockedExtensions)}.`;
}
