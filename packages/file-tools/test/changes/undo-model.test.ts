import { chmodSync, lstatSync, readdirSync, symlinkSync } from "node:fs";
import { commandHistory } from "@toolrail/workspace/tools";
import fc from "fast-check";
import { expect, test } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { changeScene } from "../change-scene.ts";

const RUNS = Number(process.env.TOOLRAIL_TEST_RUNS ?? 80);

/** The model is a stack of the trees that undo must pass through, and of those that redo must. */
class Model {
  past = [];
  future = [];
}

class System {
  constructor(isCommandLine) {
    this.scene = changeScene({ a: "a\n", "d/a": "da\n", "d/e/b": "deb\n" });
    chmodSync(this.scene.at("d/a"), 0o750);
    symlinkSync("e/b", this.scene.at("d/link"));
    const toolkit = this.scene.toolkitWith(
      {},
      { middleware: isCommandLine ? [commandHistory] : [] },
    );
    const run = toolkit.startRun();
    this.call = (tool, args) => (isCommandLine ? toolkit.startRun() : run).call(tool, args);
  }

  get paths() {
    return readdirSync(this.scene.root, { recursive: true }).sort();
  }

  get snapshot() {
    const isThere = (path) => lstatSync(this.scene.at(path), { throwIfNoEntry: false });
    const modes = this.paths.filter(isThere).map((path) => `${path} ${this.scene.mode(path)}`);
    return { files: this.scene.tree(), modes };
  }

  /** Something that exists, or a new name beside or inside it, so that most calls succeed. */
  pick([index, suffix]) {
    const { paths } = this;
    return `${paths[index % paths.length] ?? "a"}${suffix}`;
  }
}

const command = (label, check, run) => ({ check, run, toString: () => label });
const existing = fc.tuple(fc.nat(50), fc.constant(""));
const anywhere = fc.tuple(fc.nat(50), fc.constantFrom("", "2", "2/n", "/m"));
const text = fc.constantFrom("x\n", "y\n", "longer\n", "");

function change(tool, args) {
  return fc.record(args).map((given) =>
    command(
      `${tool} ${JSON.stringify(given)}`,
      () => true,
      async (model, system) => {
        const picked = Object.entries(given).map(([name, value]) => [
          name,
          Array.isArray(value) ? system.pick(value) : value,
        ]);
        const before = system.snapshot;
        const result = await system.call(tool, Object.fromEntries(picked));
        if (!result.ok) expect(result.error.code).toMatch(/^(FILE_|NOT_A_|INVALID_PATH|PATH_)/);
        if (!result.value?.changed) return expect(system.snapshot).toEqual(before);
        model.past.push(before);
        model.future = [];
      },
    ),
  );
}

async function undo(model, system) {
  const tree = system.snapshot;
  const { change } = await valueFrom(system.call("undo"));
  expect(system.snapshot).toEqual(model.past.pop());
  const id = system.scene.stored("changes").sort().at(-1).split(".")[0];
  expect(id).not.toBe(change);
  model.future.push({ id, tree });
}

async function redo(model, system) {
  const { id, tree } = model.future.pop();
  model.past.push(system.snapshot);
  await valueFrom(system.call("undo", { change: id }));
  expect(system.snapshot).toEqual(tree);
}

const yes = fc.constant(true);
const commands = fc.commands(
  [
    change("write_file", { path: anywhere, content: text, append: fc.boolean() }),
    change("ensure_line", { path: existing, line: fc.constantFrom("x", "z") }),
    change("move_file", { source: existing, destination: anywhere, overwrite: yes }),
    change("move_file", { source: existing, destination: anywhere }),
    change("copy_file", { source: existing, destination: anywhere, overwrite: yes }),
    change("delete_file", { path: existing, recursive: yes }),
    change("create_directory", { path: anywhere }),
    fc.constant(command("undo", (model) => model.past.length > 0, undo)),
    fc.constant(command("redo", (model) => model.future.length > 0, redo)),
  ],
  { maxCommands: 30, size: "max" },
);

test(
  "undoing any sequence restores the tree, through every state that it passed",
  async () => {
    const property = fc.asyncProperty(commands, fc.boolean(), async (sequence, isCommandLine) => {
      const [model, real] = [new Model(), new System(isCommandLine)];
      await fc.asyncModelRun(() => ({ model, real }), sequence);
      while (model.past.length > 0) await undo(model, real);
      expect((await errorFrom(real.call("undo"))).code).toBe("NOTHING_TO_UNDO");
      expect(real.scene.stored("pending")).toEqual([]);
    });
    await fc.assert(property, { numRuns: RUNS });
  },
  RUNS * 2000,
);
