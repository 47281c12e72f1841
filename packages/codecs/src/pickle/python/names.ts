import { needsPython } from "../format/errors.ts";
import { Global, Instance, type Item } from "../format/nodes.ts";

const MAX_NAME_LENGTH = 1024;
const MAX_NESTED_CLASSES = 16;

/** The dotted name of what an instance calls. */
export function calleeName({ callee }: Instance): string {
  const name = nameOf(callee, 0);
  if (name === undefined) throw needsPython("the result of a computed call");
  return name;
}

/** The dotted name that `getattr(Class, "name")` stands for, if `instance` is such a call. */
export function attributeName({ callee, args }: Instance, depth = 0): string | undefined {
  if (!(callee instanceof Global) || callee.name !== "builtins.getattr") return undefined;
  const [owner, attribute] = args;
  const ownerName = nameOf(owner, depth + 1);
  if (ownerName === undefined || typeof attribute !== "string") return undefined;
  return `${ownerName}.${attribute}`;
}

function nameOf(item: Item | undefined, depth: number): string | undefined {
  let name: string | undefined;
  if (item instanceof Global) name = item.name;
  else if (item instanceof Instance && depth < MAX_NESTED_CLASSES)
    name = attributeName(item, depth);
  return name !== undefined && name.length <= MAX_NAME_LENGTH ? name : undefined;
}
