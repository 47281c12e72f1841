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
    const answer = (list: unknown): unknown => (list as unknown[]).at(-1);

    await bench.compare({
      ...subject,
      feature: "decodePickle",
      target: { speedup: { pickleparser: 2 } },
      contenders: [
        { name: "Toolrail", run: () => decodePickle(bytes), answer },
        { name: "pickleparser", run: () => new Parser().parse(bytes), answer },
        cpython("pickle.loads(data)", file),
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
          answer: (pickle) => answer(decodePickle(pickle as Buffer)),
        },
        cpython("pickle.dumps(value, 4)", file),
      ],
    });
  }
}

/** Python's C implementation, timed from inside so that its start-up does not count. */
function cpython(work: string, file: string): Contender {
  const program = `
data = open(sys.argv[1], "rb").read()
value = pickle.loads(data)
started = time.perf_counter()
result = ${work}
print(json.dumps([(time.perf_counter() - started) * 1000, value[-1]]))`;
  let timeMs = 0;
  return {
    name: "CPython",
    run() {
      const [elapsed, last] = JSON.parse(python(program, file));
      timeMs = elapsed;
      return last;
    },
    ownTimeMs: () => timeMs,
  };
}

function python(program: string, path: string): string {
  const args = ["-c", `import json, pickle, sys, time\n${program}`, path];
  return execFileSync(peerProgram("python3"), args, { encoding: "utf8" });
}
