import { utimes } from "node:fs";
import { listStored, type Store } from "../history/store.ts";
import { LEASE_MS, thisOwner } from "./owner.ts";

/** A lock or a journal: `pending/<change id>.<owner>.<kind>`. No name is ever used twice. */
export interface PendingFile {
  readonly id: string;
  readonly owner: string;
  readonly kind: "lock" | "journal";
  readonly file: string;
}

export function pendingFile(
  store: Store,
  id: string,
  kind: PendingFile["kind"],
  owner: string = thisOwner(),
): string {
  return `${store.pending}/${id}.${owner}.${kind}`;
}

export function listPending(store: Store): PendingFile[] {
  return listStored(store, store.pending).flatMap((name) => {
    const [id = "", owner = "", kind] = name.split(".");
    if (kind !== "lock" && kind !== "journal") return [];
    return { id, owner, kind, file: `${store.pending}/${name}` };
  });
}

/** Shows other machines and containers that the file's owner lives, until the timer is cleared. */
export function keepFresh(file: string): NodeJS.Timeout {
  return setInterval(() => utimes(file, new Date(), new Date(), () => {}), LEASE_MS / 8).unref();
}
