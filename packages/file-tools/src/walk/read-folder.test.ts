import { Pacer } from "@toolrail/core";
import { expect, it } from "vitest";
import { searchScene } from "../../test/searching.ts";
import { sortPaced } from "./sort-paced.ts";

it("lists a large folder in the same order as a small one", async () => {
  const names = Array.from({ length: 400 }, (_, index) => `${(index * 7) % 400}`.padEnd(200, "x"));
  const { list } = searchScene(Object.fromEntries(names.map((name) => [name, ""])));
  expect(await list()).toEqual(names.toSorted());
});

it("sorts many items stably, and stops once the call is cancelled", async () => {
  const items = Array.from({ length: 30_000 }, (_, index) => ({
    index,
    key: (index * 7919) % 100,
  }));
  const byKey = (a, b) => a.key - b.key;
  const indexes = (sorted) => sorted.map(({ index }) => index).join();
  expect(indexes(await sortPaced(items, byKey, new Pacer()))).toBe(indexes(items.toSorted(byKey)));

  const cancelled = new Pacer(AbortSignal.abort(new Error("Stop")));
  while (!cancelled.due);
  await expect(sortPaced(items, byKey, cancelled)).rejects.toThrow("Stop");
});
