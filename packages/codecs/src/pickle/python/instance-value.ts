import type { Builder } from "../read/builder.ts";
import { needsPython, notRepresentable } from "../read/errors.ts";
import { type Instance, isCollection } from "../read/nodes.ts";
import { fieldsOf } from "./fields.ts";
import { attributeName, calleeName } from "./names.ts";
import { standardType } from "./standard-types.ts";

/** Libraries whose one-argument calls are no Enum members, and whose fields are internals. */
const OPAQUE = /^(?:builtins|subprocess|ipaddress|numpy|pandas|torch)\./;
const CLASS_NAME = /\._*\p{Lu}[^.]*$/u;

/**
 * What a recorded call stands for. A pickle names a class without describing it, so a class
 * that is not known here is judged by the shape that Python gives to each kind of object.
 */
export function instanceValue(instance: Instance, builder: Builder): unknown {
  const { kind, args, keywords, state, list, dict } = instance;
  const name = calleeName(instance);
  const convert = standardType(name);
  if (convert) {
    const value = convert(instance, builder);
    if (value === undefined) throw needsPython(name);
    return value;
  }
  // Early releases of Python 3.11 store an Enum member by name, and leave its value out.
  const member = attributeName(instance);
  if (member) return builder.value(member.slice(member.lastIndexOf(".") + 1));
  if (OPAQUE.test(name) || keywords !== undefined) throw needsPython(name);
  if (kind === "call" && !CLASS_NAME.test(name)) throw needsPython(name);

  if (dict) return builder.dict(instance, dict.items);
  if (list) return builder.list(instance, list.items);
  if (args.length === 0) {
    const fields = fieldsOf(state);
    if (fields) return builder.dict(instance, fields);
    throw isCollection(state, "list") ? namelessFields(name) : needsPython(name);
  }
  if (state !== undefined) throw needsPython(name);
  // An Enum member is a call with its value, and a subclass of str or int is made from its own.
  if (args.length === 1) return builder.value(args[0] ?? null);
  if (kind === "new") return builder.list(instance, args); // A named tuple.
  throw needsPython(name);
}

function namelessFields(name: string): Error {
  return notRepresentable(
    `the values of ${name} without their names, as Python stores a dataclass that is both frozen and slotted`,
    "Pickle dataclasses.asdict(value) instead.",
  );
}
