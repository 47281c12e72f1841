import { JsonSelector } from "@toolrail/codecs/json";
import { ToolError } from "@toolrail/core";

export interface JsonRules {
  readonly maxDocuments: number;
  readonly allowNan?: boolean;
  readonly allowComments?: boolean;
}

/** Describes the first fault in JSON, if it has one. */
export async function jsonFault(
  content: readonly Buffer[],
  { maxDocuments, allowNan = false, allowComments = false }: JsonRules,
  signal: AbortSignal,
): Promise<string | undefined> {
  async function* chunks(): AsyncGenerator<Buffer> {
    yield* content;
  }
  let documents = 0;
  try {
    for await (const lines of new DocumentLines(allowNan, allowComments).read(chunks(), signal)) {
      const line = lines[maxDocuments - documents];
      if (line) return `Invalid JSON at line ${line}: a second document starts there.`;
      documents += lines.length;
    }
  } catch (error) {
    signal.throwIfAborted();
    if (!ToolError.isInstance(error)) throw error;
    // Past a limit of the scanner's, nothing is known.
    if (error.code === "INVALID_JSON") return error.message;
  }
  return undefined;
}

/** Gives the line on which each document starts, and keeps nothing else. */
class DocumentLines extends JsonSelector<number> {
  constructor(
    protected override allowNan: boolean,
    protected override allowComments: boolean,
  ) {
    super();
  }

  protected onValueStart(): void {
    this.batch.push(this.window.line);
  }

  protected onValueEnd(): void {}
}
