import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import { onTerminal } from "../../../test/on-terminal.ts";
import { hasProgram } from "../../../test/outside-program.ts";
import { tempFolder } from "../../../test/temp-folder.ts";
import { installed, repository, sh, toolrail } from "../test/built-command.ts";

const hasPython = hasProgram("python3");

describe("pipes", () => {
  it("extracts a field", () => {
    const line = `echo '{"result":{"items":[{"name":"test"}]}}' | toolrail object.getattr '.result.items[0].name'`;
    expect(sh(line, tempFolder()).stdout).toBe("test\n");
  });

  it("goes from file to file, under all three spellings of a command", () => {
    const folder = tempFolder({ "package.json": '{"name":"demo"}' });
    sh(
      "toolrail file read package.json | object.getattr .name | toolrail file.write name.txt",
      folder,
    );
    expect(readFileSync(join(folder, "name.txt"), "utf8")).toBe("demo\n");
  });

  it.runIf(hasPython)("turns a tool's base64 audio into a playable WAV, and says so", () => {
    const folder = tempFolder();
    const audio = "speak abcdefgh | toolrail object.getattr .audio_bytes";
    expect(sh(`${audio} | toolrail file.write out.wav`, folder).stderr).toContain("base64");
    sh(`${audio} | toolrail file.write out.bin --mode=wb --from-base64`, folder);
    const seconds = `python3 -c 'import wave; w = wave.open("out.wav"); print(w.getnframes() / w.getframerate())'`;
    expect(sh(`cmp out.wav out.bin && ${seconds}`, folder).stdout).toBe("1.0\n");
  });

  it.runIf(hasPython)("takes bytes out of Python's pickle", () => {
    const folder = tempFolder();
    const python = `python3 -c 'import pickle,sys; sys.stdout.buffer.write(pickle.dumps({"audio_bytes": b"\\x89PNG"}))'`;
    sh(`${python} | object.getattr .audio_bytes | file.write out.bin`, folder);
    expect(readFileSync(join(folder, "out.bin"), "latin1")).toBe("\x89PNG");
  });

  it("keeps a file when an earlier stage has failed", () => {
    const folder = tempFolder({ "name.txt": "kept" });
    const { stderr } = sh("echo {} | object.getattr .name | file.write name.txt", folder);
    expect(stderr).toContain("INPUT_FAILED");
    expect(sh("false | file.write name.txt", folder).stderr).toContain("--allow-empty");
    expect(readFileSync(join(folder, "name.txt"), "utf8")).toBe("kept");
  });

  it("answers each line of a live stream as it arrives", async () => {
    const child = spawn("object.getattr", [".n"], { env: installed() });
    for (const n of [1, 2]) {
      child.stdin.write(`{"n":${n}}\n`);
      expect(String(await once(child.stdout, "data"))).toBe(`${n}\n`);
    }
    child.stdin.end();
    expect(await once(child, "exit")).toEqual([0, null]);
  });

  it("stores every byte of input that comes in bursts", async () => {
    const cwd = tempFolder();
    const child = spawn("file.write", ["out.bin"], { cwd, env: installed() });
    const bursts = Array.from({ length: 300 }, (_, index) =>
      Buffer.alloc(1 + ((index * 7919) % 150_000), index),
    );
    for (const [index, burst] of bursts.entries()) {
      await new Promise((resolve) => child.stdin.write(burst, resolve));
      if (index % 3 === 0) await sleep(1);
    }
    child.stdin.end();
    expect(await once(child, "exit")).toEqual([0, null]);
    expect(readFileSync(join(cwd, "out.bin")).equals(Buffer.concat(bursts))).toBe(true);
  });

  it.each(["", "--append"])(
    "stores no partial input when Ctrl-C stops a whole pipe %s",
    async (flag) => {
      const cwd = tempFolder({ "log.txt": "old" });
      // More than a pipe holds, so that file.write is reading by the time of the message.
      const line = `(head -c 200000 /dev/zero; echo sent >&2; exec sleep 60) | file.write log.txt ${flag}`;
      const child = spawn("bash", ["-c", line], { cwd, env: installed(), detached: true });
      await once(child.stderr, "data");
      process.kill(-child.pid, "SIGINT");
      child.stdout.resume();
      await once(child, "close");
      expect([readdirSync(cwd), readFileSync(join(cwd, "log.txt"), "utf8")]).toEqual([
        ["log.txt"],
        "old",
      ]);
    },
  );

  it("leaves no temp file after Ctrl-C", async () => {
    const cwd = tempFolder({ "big.bin": "old" });
    const child = spawn("file.write", ["big.bin"], { cwd, env: installed() });
    child.stdin.on("error", () => {}).write(Buffer.alloc(20_000_000));
    await vi.waitFor(() => expect(readdirSync(cwd)).toHaveLength(2), { timeout: 30_000 });
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    expect([readdirSync(cwd), readFileSync(join(cwd, "big.bin"), "utf8")]).toEqual([
      ["big.bin"],
      "old",
    ]);
  });
});

describe("the command's sandbox", () => {
  it("reaches the enclosing repository, until a root is named", () => {
    const cwd = join(repository, "apps/cli");
    expect(sh("file.read ../../LICENSE", cwd).stdout).toContain("MIT");
    expect(sh("file.read ../../LICENSE --root .", cwd)).toMatchObject({ status: 1, stdout: "" });
    expect(sh("TOOLRAIL_ROOTS=. file.read ../../LICENSE", cwd).status).toBe(1);
  });

  it("denies secrets until they are allowed", () => {
    const folder = tempFolder({ ".env": "KEY=1" });
    expect(sh("file.read .env", folder)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("--allow"),
    });
    expect(sh("file.read .env --allow .env", folder).stdout).toBe("KEY=1");
  });

  it("blocks each of several extensions given with commas", () => {
    const folder = tempFolder({ "a.txt": "a", "b.md": "b", "c.csv": "c" });
    const { stdout } = sh("toolrail file.list --blocked-extensions txt,md", folder);
    expect(JSON.parse(stdout).entries.map(({ path }) => path)).toEqual(["c.csv"]);
  });

  it("does not serve without rules when their file's name is empty", () => {
    expect(sh('toolrail mcp . --rules ""', tempFolder()).status).toBe(2);
  });

  it.each([
    'file.write a.txt new --expected-hash ""',
    'file.write b.txt new --expected-hash ""',
    `file.edit a.txt '{"oldText":"two","newText":"x"}' --expected-hash ""`,
    'file.write a.txt new --root ""',
    'file.write a.txt new --deny ""',
    'file.write a.txt new --blocked-extensions ""',
    'file.write a.txt new --state-dir ""',
    "file.write a.txt new --read-only=",
    'file.undo ""',
    'file.undo --change ""',
    'mcp ""',
  ])("does not take an empty value for none: %s", (line) => {
    const folder = tempFolder({ "a.txt": "one" });
    const { stdout } = sh(`file.write a.txt two >&2; toolrail ${line} >&2 || cat *`, folder);
    expect(stdout).toBe("two");
  });

  it("keeps no backup when told so", () => {
    const folder = tempFolder({ "a.txt": "one", "b.txt": "one" });
    for (const change of ["file.write a.txt two", "file.delete b.txt"]) {
      const line = `toolrail ${change} --no-create-backup --max-history-bytes 100000`;
      expect(sh(`${line} && toolrail file.undo`, folder).stderr).toContain("NOT_UNDOABLE");
    }
  });

  it("lists earlier commands' changes", () => {
    const { stdout } = sh("file.write a.txt new >&2 && toolrail file.history", tempFolder());
    expect(JSON.parse(stdout).changes[0]).toMatchObject({ path: "a.txt" });
  });

  it("undoes the latest command's change", () => {
    const folder = tempFolder({ "a.txt": "first" });
    expect(
      sh("file.write a.txt second >&2 && toolrail file.undo >&2 && cat a.txt", folder).stdout,
    ).toBe("first");
  });
});

it("caps no output", () => {
  const folder = tempFolder({ "a.txt": "match\n".repeat(20_000) });
  const { stdout } = sh("toolrail file.search match | object.getattr '.matches[-1].line'", folder);
  expect(stdout).toBe("20000\n");
});

it.runIf(hasPython)("colours search results on a terminal, unless NO_COLOR is set", () => {
  const options = {
    cwd: tempFolder({ "a.txt": "one needle\n" }),
    env: { ...installed(), NO_COLOR: "", TERM: "xterm" },
  };
  expect(onTerminal("toolrail file.search needle", options).screen).toContain("\x1b[");
  expect(onTerminal("NO_COLOR=1 toolrail file.search needle", options).screen).toBe(
    "a.txt\n1:one needle\n",
  );
});

it("never runs the cached bytecode of an older build", () => {
  const dist = tempFolder();
  cpSync(dirname(toolrail), dist, {
    recursive: true,
    filter: (path) => !path.endsWith("code-cache"),
  });
  const help = () => sh("./toolrail.cjs --help", dist).stdout;
  expect([help(), help()]).toEqual([
    expect.stringContaining("Usage: "),
    expect.stringContaining("Usage: "),
  ]);
  expect(readdirSync(join(dist, "code-cache"))).toHaveLength(1);

  const bundle = join(dist, "main.cjs");
  writeFileSync(bundle, readFileSync(bundle, "utf8").replaceAll("Usage: ", "USAGE: "));
  expect(help()).toContain("USAGE: ");
});
