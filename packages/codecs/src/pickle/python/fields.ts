import { type Item, isCollection } from "../format/nodes.ts";

/** An object's field names and values in turn, or nothing if its class invented its own state. */
export function fieldsOf(state: Item | undefined): readonly Item[] | undefined {
  if (isCollection(state, "tuple")) {
    // A class with __slots__ stores its __dict__ and its slots.
    return state.items.length === 2 ? joinDicts(state.items[0], state.items[1]) : undefined;
  }
  const items = dictItems(state);
  // Pydantic wraps the fields in its bookkeeping, which `model_dump` leaves out too.
  if (
    items?.[0] === "__dict__" &&
    PYDANTIC_MARKS.some((mark) => field(items, mark) !== undefined)
  ) {
    return joinDicts(items[1], field(items, "__pydantic_extra__"));
  }
  return items;
}

const PYDANTIC_MARKS = ["__pydantic_fields_set__", "__fields_set__"];

export function field(fields: readonly Item[] | undefined, name: string): Item | undefined {
  const index = fields?.findIndex((item, place) => place % 2 === 0 && item === name) ?? -1;
  return index === -1 ? undefined : fields?.[index + 1];
}

function joinDicts(first: Item | undefined, second: Item | undefined): Item[] | undefined {
  const [head, tail] = [dictItems(first), dictItems(second)];
  return head && tail && head.concat(tail);
}

function dictItems(item: Item | undefined): readonly Item[] | undefined {
  if (item === undefined || item === null) return [];
  return isCollection(item, "dict") ? item.items : undefined;
}
