import { needsPython, notRepresentable } from "../format/errors.ts";
import { Contents, type Instance, type Item, isCollection } from "../format/nodes.ts";
import { field, fieldsOf } from "./fields.ts";
import { attributeName, calleeName } from "./names.ts";
import { standardType } from "./standard-types.ts";

/** Libraries whose one-argument calls are no Enum members, and whose fields are internals. */
const OPAQUE = /^(?:builtins|subprocess|ipaddress|numpy|pandas|torch)\./;
const CLASS_NAME = /\._*\p{Lu}[^.]*$/u;
/** How Pydantic itself prints a secret. */
const MASK = "**********";

/**
 * What a recorded call stands for. A pickle names a class without describing it, so a class
 * that is not known here is judged by the shape that Python gives to each kind of object.
 */
export function instanceValue(instance: Instance, exact: boolean): Item | Contents {
  const { kind, args, keywords, state, list, dict } = instance;
  const fields = fieldsOf(state);
  // SecretStr, SecretBytes and Secret are told by their field, since a subclass may have any name.
  if (field(fields, "_secret_value") !== undefined) return MASK;

  const name = calleeName(instance);
  const convert = standardType(name);
  if (convert) {
    const value = convert(instance, exact);
    if (value === undefined) throw needsPython(name);
    return value;
  }
  // Early releases of Python 3.11 store an Enum member by name, and leave its value out.
  const member = attributeName(instance);
  if (member) return member.slice(member.lastIndexOf(".") + 1);
  if (OPAQUE.test(name) || keywords !== undefined) throw needsPython(name);
  if (kind === "call" && !CLASS_NAME.test(name)) throw needsPython(name);

  if (dict) return new Contents("dict", dict.items);
  if (list) return new Contents("list", list.items);
  if (args.length === 0) {
    if (fields) return new Contents("dict", fields);
    throw isCollection(state, "list") ? namelessFields(name) : needsPython(name);
  }
  if (state !== undefined) throw needsPython(name);
  // An Enum member is a call with its value, and a subclass of str or int is made from its own.
  if (args.length === 1) return args[0] ?? null;
  if (kind === "new") return new Contents("list", args); // A named tuple.
  throw needsPython(name);
}

function namelessFields(name: string): Error {
  return notRepresentable(
    `the values of ${name} without their names, as Python stores a dataclass that is both frozen and slotted`,
    "Pickle dataclasses.asdict(value) instead.",
  );
}
