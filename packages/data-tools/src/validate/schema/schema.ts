import type { Rule } from "./visit.ts";

/** Without `$schema` there is none, and the keywords of both count. */
export type Draft = "draft-07" | "2020-12" | undefined;

/** A file's schema, or one with an `$id`: what references and anchors inside it are relative to. */
export class Resource {
  /** Null where two schemas claim the name. */
  readonly anchors = new Map<string, Schema | null>();
  readonly dynamicAnchors = new Map<string, Schema>();

  constructor(
    readonly url: string,
    readonly draft: Draft,
  ) {}
}

/** A schema, or one of the schemas inside it. */
export class Schema {
  /** The keywords that its draft knows. Each has the right shape, with `Schema`s for schemas. */
  readonly settings = new Map<string, unknown>();
  /** The schemas among its settings that it applies, which leaves out `$defs`. */
  readonly applied: Schema[] = [];
  /** What its keywords ask of a value, once it is compiled. */
  rules: readonly Rule[] = [];

  constructor(
    /** All that it holds, unknown keywords too, since a reference may point into one. */
    readonly source: Map<string, unknown> | boolean,
    public resource: Resource,
    /** Its place, for messages, such as `#/properties/id`. */
    readonly pointer: string,
  ) {}
}
