import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { tempFolder } from "../../../test/temp-folder.ts";
import { sh } from "../test/built-command.ts";

const FILES = { f: "kept", "good.json": '{"a":1}', "bad.jsonl": '{"a":1}\n{"b":2}\n' };
const GOOD = "object.getattr .a good.json";
const FAILS_LATE = "object.getattr .a bad.jsonl";
const FAILS_EARLY = "object.getattr .missing good.json";

/** Without pipefail, so that the status is the last stage's own. */
function outcomeOf(line) {
  const folder = tempFolder(FILES);
  const { status, stderr } = sh(`set +o pipefail; ${line}`, folder);
  const made = readdirSync(folder).filter((name) => !(name in FILES) && !name.endsWith(".fifo"));
  return { status, stderr, made, f: readFileSync(join(folder, "f"), "utf8") };
}

/** Stops a stage with `signal` once its first line has passed, while it waits for more input. */
const stoppedBy = (
  signal,
) => `mkfifo in.fifo out.fifo; exec 8<>in.fifo 9<>out.fifo; echo '{"a":1}' >&8
  { echo $BASHPID >&9; exec object.getattr .a <in.fifo; } |
    { read pid <&9; read first; kill -${signal} $pid; file.write f --allow-empty --append; }`;

describe.runIf(process.platform === "linux")("a failed stage", () => {
  it.each([
    `${FAILS_LATE} | file.write f`,
    `${FAILS_LATE} | file.write f --append`,
    `${FAILS_LATE} | data.to_base64 | data.from_base64 | (cd /; file.write "$OLDPWD/new" --root "$OLDPWD")`,
    `${FAILS_LATE} | toolrail file.copy /dev/stdin new`,
    `toolrail file.diff f <(${FAILS_LATE})`,
    `${FAILS_EARLY} | file.write new`,
    `${FAILS_EARLY} | toolrail sqlite.execute new`,
    "object.getattr --no-such-flag | file.write f --allow-empty",
    `(${FAILS_LATE} || ${GOOD}) | file.write f`,
    `mkfifo in.fifo; exec 8<>in.fifo; echo '{"a":1}' >&8; object.getattr .a --timeout 0.5 <in.fifo | file.write f`,
    stoppedBy("KILL"),
    stoppedBy("INT"),
  ])("stops those after it: %s", (line) => {
    const stderr = expect.stringContaining("INPUT_FAILED");
    expect(outcomeOf(line)).toEqual({ status: 1, stderr, made: [], f: "kept" });
  });

  it.each([
    [`(${FAILS_EARLY} || ${GOOD}) | file.write f`, "1\n"],
    [`(${FAILS_EARLY} || echo default) | file.write f`, "default\n"],
    [`(${FAILS_EARLY} || file.read /dev/stdin </dev/null) | file.write f --allow-empty`, ""],
    [`(${GOOD} & ${GOOD} & ${GOOD}; wait) | file.write f`, "1\n1\n1\n"],
    [`yes '{"a":1}' | object.getattr .a | head -n 1 | file.write f`, "1\n"],
    [`${FAILS_LATE} | cat | file.write f`, "1\n"],
    [`${FAILS_LATE} | file.write f given`, "given"],
  ])("spoils nothing else: %s", (line, f) => {
    expect(outcomeOf(line)).toMatchObject({ status: 0, made: [], f });
  });

  it("spoils one use of a named FIFO, and never the next", () => {
    const line = `mkfifo p.fifo
      (sleep 0.1; exec ${FAILS_LATE}) >p.fifo & file.write new <p.fifo; wait
      ${FAILS_LATE} >p.fifo & cat p.fifo; wait
      : >p.fifo & file.write f --allow-empty <p.fifo`;
    expect(outcomeOf(line)).toMatchObject({ status: 0, made: [], f: "" });
  });
});
