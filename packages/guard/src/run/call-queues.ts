import { Semaphore } from "@toolrail/core";
import { SweptMap } from "../store/swept-map.ts";

/** A call's place in a lane or a group. */
export interface Place {
  /** Absent when the call got in at once. */
  readonly turn?: Promise<void> | undefined;
  /** Gives the place up, whether or not its turn has come. Call it once. */
  leave(): void;
}

interface Member {
  earlier: Member | undefined;
  later: Member | undefined;
  /** Settles when this member and all earlier ones have left. */
  cleared: Deferred | undefined;
}

interface Group {
  last: Member | undefined;
  departure: Deferred | undefined;
}

/**
 * How this process's unfinished calls wait for each other. It is never stored. Each operation takes
 * the same time however many calls there are.
 */
export class CallQueues {
  /** How many calls are waiting or running. */
  calls = 0;
  #lanes: SweptMap<Semaphore> | undefined;
  #groups: SweptMap<Group> | undefined;

  /** Joins the lane called `name`, which lets `width` calls in at a time, first come first. */
  queueUp(name: string, width: number): Place {
    this.#lanes ??= new SweptMap(({ isIdle }) => isIdle);
    const lane = this.#lanes.get(name) ?? this.#lanes.put(name, new Semaphore(width), 0);
    const release = (): void => lane.release();
    const turn = lane.acquire();
    return { turn, leave: turn ? () => void turn.then(release) : release };
  }

  /** Joins a group of calls that others may wait for. */
  join(name: string): Place {
    this.#groups ??= new SweptMap(({ last }) => !last);
    const group =
      this.#groups.get(name) ??
      this.#groups.put(name, { last: undefined, departure: undefined }, 0);
    const member: Member = { earlier: group.last, later: undefined, cleared: undefined };
    if (group.last) group.last.later = member;
    group.last = member;
    return {
      leave() {
        const { earlier, later, cleared } = member;
        if (earlier) earlier.later = later;
        if (later) later.earlier = earlier;
        else group.last = earlier;
        cleared?.resolve(earlier && whenCleared(earlier));
        group.departure?.resolve();
        group.departure = undefined;
      },
    };
  }

  /** Settles when those who are in the group now have left. Nothing, if it is empty. */
  allLeft(name: string): Promise<void> | undefined {
    const last = this.#groups?.get(name)?.last;
    return last && whenCleared(last);
  }

  /** Settles when any call next leaves the group. Nothing, if it is empty. */
  oneLeft(name: string): Promise<void> | undefined {
    const group = this.#groups?.get(name);
    if (!group?.last) return undefined;
    group.departure ??= new Deferred();
    return group.departure.promise;
  }
}

function whenCleared(member: Member): Promise<void> {
  member.cleared ??= new Deferred();
  return member.cleared.promise;
}

class Deferred {
  resolve!: (after?: Promise<void>) => void;
  readonly promise = new Promise<void>((resolve) => (this.resolve = resolve));
}
