/** A number as it is spelled, where a JavaScript number would lose that: Python's `1.0`. */
export class NumberLiteral {
  constructor(readonly text: string) {}
}
