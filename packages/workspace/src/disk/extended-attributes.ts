import type * as Xattr from "@napi-rs/xattr";
import { lazy } from "@toolrail/core";
import { FilePermissionError } from "@toolrail/validators";

/** Values in base64, by name. On Linux, a file's ACL is one of them. */
export type ExtendedAttributes = Readonly<Record<string, string>>;

const ACLS = ["system.posix_acl_access", "system.posix_acl_default"];
/** The kernel computes these from the content, so the old ones would be wrong. */
const SIGNATURES = ["security.ima", "security.evm"];

/** The addon is missing on Windows, and beside an application that was bundled without it. */
const xattr = lazy((): typeof Xattr | null => {
  try {
    const { createRequire } = process.getBuiltinModule("node:module");
    // A CommonJS bundle has no `import.meta`.
    return createRequire(import.meta.url ?? __filename)("@napi-rs/xattr");
  } catch {
    return null;
  }
});

/** Whether a new file could be given all that the file it replaces may have. */
export function canCopyAttributes(): boolean {
  return process.platform === "win32" || xattr() !== null;
}

export function readAttributes(path: string): ExtendedAttributes | undefined {
  const names = listAttributes(path).filter((name) => !SIGNATURES.includes(name));
  if (names.length === 0) return undefined;
  return Object.fromEntries(
    names.flatMap((name) => {
      const value = xattr()?.getAttributeSync(path, name);
      return value ? [[name, value.toString("base64")]] : [];
    }),
  );
}

/** What a copy takes along: like the set-user-id bit, privileges stay with the original. */
export function withoutPrivileges(attributes: ExtendedAttributes): ExtendedAttributes {
  const entries = Object.entries(attributes);
  return Object.fromEntries(entries.filter(([name]) => !/^(?:security|trusted)\./.test(name)));
}

/** Gives a new file these attributes, and takes away an ACL that it only inherited. */
export function writeAttributes(path: string, wanted: ExtendedAttributes, shownPath: string): void {
  const present = readAttributes(path) ?? {};
  // ACLs last, since one may take away the permission to set the others.
  const names = [...Object.keys(wanted).filter((name) => !ACLS.includes(name)), ...ACLS];
  for (const name of names) {
    const value = wanted[name];
    if (value === present[name]) continue;
    try {
      if (value === undefined) xattr()?.removeAttributeSync(path, name);
      else xattr()?.setAttributeSync(path, name, Buffer.from(value, "base64"));
    } catch (cause) {
      const what = ACLS.includes(name) ? "ACL" : `extended attribute ${name}`;
      throw new FilePermissionError({
        message: `${shownPath} would lose its ${what}: ${(cause as Error).message}.`,
        suggestion: "Nothing was changed. Remove it first, or run as a user who may set it there.",
        path: shownPath,
        cause,
      });
    }
  }
}

function listAttributes(path: string): string[] {
  try {
    return xattr()?.listAttributesSync(path) ?? [];
  } catch (error) {
    // The addon's errors have no code. ENOENT, ENOSYS and ENOTSUP (45 on macOS) mean "none".
    if (/os error (?:2|38|45|95)\)/.test((error as Error).message)) return [];
    throw error;
  }
}
