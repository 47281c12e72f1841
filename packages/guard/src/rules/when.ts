import * as z from "zod";
import { argumentAt, toAmount } from "./amount.ts";
import { nameSchema, oneOrMore } from "./selection.ts";
import { listed } from "./wording.ts";

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);

/** A test of one argument. It holds if any of its parts does. */
export const whenSchema = z
  .strictObject({
    argument: nameSchema,
    above: z.number().optional(),
    below: z.number().optional(),
    equals: oneOrMore(scalar, "a value").optional(),
  })
  .refine(
    ({ above, below, equals }) => (above ?? below ?? equals) !== undefined,
    "Expected `above`, `below` or `equals`",
  );

export type When = z.output<typeof whenSchema>;

/** What cannot be compared with a bound, such as a missing amount, counts as beyond it. */
export function holds(when: When, args: Readonly<Record<string, unknown>>): boolean {
  const { argument, above, below, equals = [] } = when;
  const value = argumentAt(args, argument);
  const amount = toAmount(value);
  const isSame = (each: unknown): boolean =>
    amount === undefined ? each === value : toAmount(each) === amount;
  if (equals.some(isSame)) return true;
  // A server behind the proxy may read "true" or 1 as true.
  const type = amount === undefined ? typeof value : "number";
  const types = equals.flatMap((each) => (each === null ? [] : typeof each));
  if (value != null && types.length > 0 && !types.some((each) => each === type)) return true;
  if (amount === undefined) return (above ?? below) !== undefined;
  return amount > (toAmount(above) ?? amount) || amount < (toAmount(below) ?? amount);
}

/** "`amount` is above 100". */
export function whenInWords({ argument, above, below, equals = [] }: When): string {
  const parts = [
    ...(above === undefined ? [] : [`above ${above}`]),
    ...(below === undefined ? [] : [`below ${below}`]),
    ...equals.map((each) => JSON.stringify(each)),
  ];
  return `\`${argument}\` is ${listed(parts, "or")}`;
}
