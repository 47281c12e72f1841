import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { decodePickle, encodePickle } from "@toolrail/codecs/pickle";
import { Parser } from "pickleparser";
import type { Bench } from "../harness/bench.ts";
import type { Contender } from "../harness/measure.ts";
import { peerProgram } from "../harness/programs.ts";

/** Python expressions, each a list of `LENGTH` items. */
const LENGTH = 100_000;
const ITEMS = {
  records: `{"id": i, "name": f"user {i}", "score": i / 7, "tags": ["a", f"t{i % 50}"], "active": i % 2 == 0}`,
  "lists of floats": "[i / 7 + j + 0.01 for j in range(16)]",
  paragraphs: `f"Paragraph {i} of the café's story. " * 6`,
};

export async function run(bench: Bench): Promise<void> {
  for (const [shape, item] of Object.entries(ITEMS)) {
    const program = `pickle.dump([${item} for i in range(${LENGTH})], open(sys.argv[1], "wb"), 4)`;
    const name = `${shape.replaceAll(" ", "-")}.pickle`;
    const file = await bench.input(name, (path) => python(program, path));
    const bytes = readFileSync(file);
    const subject = { via: "library", input: `100,000 ${shape}` } as const;

    await bench.compare({
      ...subject,
      feature: "decodePickle",
      headline: subject.input === "100,000 records",
      target: { speedup: { pickleparser: 2 } },
      contenders: [
        { name: "Toolrail", run: () => decodePickle(bytes) },
        { name: "pickleparser", run: () => new Parser().parse(bytes) },
        cpython(file, { given: "data", work: "pickle.loads(given)", value: "result" }),
      ],
    });

    const value = decodePickle(bytes);
    await bench.compare({
      ...subject,
      feature: "encodePickle",
      contenders: [
        {
          name: "Toolrail",
          run: () => encodePickle(value),
          answer: (pickle) => decodePickle(pickle as Buffer),
        },
        cpython(file, {
          given: "pickle.loads(data)",
          work: "pickle.dumps(given, 4)",
          value: "pickle.loads(result)",
        }),
      ],
    });
  }
}

/**
 * Python's C implementation, timed from inside so that its start-up does not count. Each step is
 * an expression, and only `work` is timed.
 */
function cpython(file: string, steps: Record<"given" | "work" | "value", string>): Contender {
  const program = `
data = open(sys.argv[1], "rb").read()
given = ${steps.given}
started = time.perf_counter()
result = ${steps.work}
elapsed = (time.perf_counter() - started) * 1000`;
  let timeMs = 0;
  return {
    name: "CPython",
    run() {
      timeMs = Number(python(`${program}\nprint(elapsed)`, file));
    },
    answer: () => JSON.parse(python(`${program}\nprint(json.dumps(${steps.value}))`, file)),
    ownTimeMs: () => timeMs,
  };
}

function python(program: string, path: string): string {
  const args = ["-c", `import json, pickle, sys, time\n${program}`, path];
  return execFileSync(peerProgram("python3"), args, { encoding: "utf8", maxBuffer: 2 ** 28 });
}
