/** Each file's content, by its path in the repository. */
export type Files = ReadonlyMap<string, string>;

/** Calls a tool and gives the reply's text. */
export type Call = (tool: string, args: object) => Promise<string>;

/** Does a task, knowing only its wording and the replies. Gives the answer, if it is a question. */
export type Route = (call: Call) => Promise<unknown>;

export interface Task {
  name: string;
  toolrail: Route;
  /** Missing where the official server cannot do it. */
  official?: Route;
  /** For a question: the answer, worked out from the files. */
  answer?(files: Files): unknown;
  /** For a change: makes it in memory. Every other file must stay as it was. */
  change?(files: Map<string, string>): void;
}
