export interface PageOfText<Item> {
  /** Read only as far as there is room. */
  readonly items: Iterable<Item>;
  /** An item's text. Default: `String`. */
  readonly show?: (item: Item) => string;
  /** More follow that are not in `items`. */
  readonly truncated: boolean;
  readonly header?: string;
  /** Stands in for the items when the first page has none. */
  readonly whenEmpty: string;
  /** A remark to put under the items, in brackets. */
  readonly note?: string | undefined;
}

/**
 * ```ts
 * toText: ({ rows, truncated }, context) =>
 *   pageText({ items: rows, truncated, whenEmpty: "No rows." }, context),
 * ```
 * As many whole items as fit, one at least, then a line with the `offset` of the next page.
 */
export function pageText<Item>(
  { items, show = String, truncated, header, whenEmpty, note }: PageOfText<Item>,
  { args: { offset }, maxChars }: { args: { offset: number }; maxChars: number },
): string {
  const more = (count: number): string =>
    `[There are more. Continue with \`offset\` ${offset + count}.]`;
  const above = header === undefined ? [] : [header];
  const below = note ? [`[${note}]`] : [];
  const shown: string[] = [];
  let room = maxChars - [...above, ...below, ""].join("\n").length;
  let hasMore = truncated;
  for (const item of items) {
    const text = show(item);
    room -= text.length + 1;
    if (shown.length > 0 && room < more(shown.length + 1).length) {
      hasMore = true;
      break;
    }
    shown.push(text);
  }
  if (hasMore) below.push(more(shown.length));
  if (shown.length === 0) shown.push(offset > 0 ? `[Nothing at \`offset\` ${offset}.]` : whenEmpty);
  return above.concat(shown, below).join("\n");
}
