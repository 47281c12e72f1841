import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createToolkit } from "@toolrail/core";
import { build } from "tsup";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { onTerminal } from "../../../test/on-terminal.ts";
import { hasProgram } from "../../../test/outside-program.ts";
import { tempFolder } from "../../../test/temp-folder.ts";
import { runCli } from "./run-cli.ts";

const bin = mkdtempSync(join(tmpdir(), "toolrail-test-"));
const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
const hasPython = hasProgram("python3");

beforeAll(async () => {
  await build({
    entry: [fileURLToPath(new URL("../test/sample-cli.ts", import.meta.url))],
    tsconfig: fileURLToPath(new URL("../../../tsconfig.json", import.meta.url)),
    banner: {
      js: '#!/usr/bin/env node\nconst require = process.getBuiltinModule("module").createRequire(import.meta.url);',
    },
    outExtension: () => ({ js: ".mjs" }),
    noExternal: [/./],
    format: "esm",
    outDir: bin,
    config: false,
    silent: true,
  });
  spawnSync("ln", ["-s", "sample-cli.mjs", join(bin, "sample")]);
});
afterAll(() => rmSync(bin, { recursive: true }));

function sh(line, input = "") {
  return spawnSync("bash", ["-o", "pipefail", "-c", line], { env, input, encoding: "utf8" });
}

describe("arguments", () => {
  it.each([
    ["shop.order soup", { dish: "soup" }],
    ["shop order soup tea '[1]'", { dish: "soup", sides: ["tea", "[1]"] }],
    ["place_order --dish 007 --table-number=4", { dish: "007", tableNumber: 4 }],
    ["--format json shop.order -12 --no-add-salt", { dish: "-12", addSalt: false }],
    ["shop.order --table-number -1 -- --soup", { dish: "--soup", tableNumber: -1 }],
    [
      `shop.order x --extras '{"name":"a"}' --extras '[{"name":"b"}]'`,
      { dish: "x", extras: [{ name: "a" }, { name: "b" }] },
    ],
    ["shop.order x --note '[1]'", { dish: "x", note: [1] }],
    ["shop.order x --params 1 --params a", { dish: "x", params: [1, "a"] }],
    [`shop.order x --params '{"id":1}'`, { dish: "x", params: { id: 1 } }],
    ["shop.order x --note 1.10", { dish: "x", note: "1.10" }],
    ["shop.order --no-add-salt -- true", { dish: "true", addSalt: false }],
    ["shop.order --dish=--size --add-salt=false", { dish: "--size", addSalt: false }],
    ["shop.order x --note plain", { dish: "x", note: "plain" }],
    [`shop.order --json '{"dish":"a","size":"small"}' --size large`, { dish: "a", size: "large" }],
  ])("reads %s", (line, args) => {
    expect(JSON.parse(sh(`sample ${line}`).stdout)).toEqual({ addSalt: true, ...args });
  });

  it("needs no command name for a single tool", () => {
    expect(sh("ONLY_ORDER=1 sample soup --format text").stdout).toBe("One soup.\n");
  });

  it.each([
    ["shop.ordre", "Did you mean shop.order?"],
    ["shop ordr", "Did you mean shop.order?"],
    ["shop.order x --tabel-number 1", "Did you mean --table-number?"],
    ["shop.order", "DISH is required"],
    ["shop.order x --table-number four", "--table-number: expected number"],
    ["shop.order x --size", "--size needs a value"],
    ["shop.order x --format yaml", "one of: json, text, pickle"],
    ["shop.order --json '{'", "--json: "],
    ["shop.order soup --add-salt false", "Write --add-salt=false"],
    ["shop.order --dish --no-add-salt", "--dish needs a value"],
    ["shop.order --dish soup --dish tea", "--dish is given twice"],
    [`shop.order x --extras '[{"name":"a"}'`, "Invalid JSON at line 1"],
    ["--verison", "Did you mean --version?"],
    ["fail extra", "one argument too many"],
    ["", "Commands:"],
  ])("exits 2 on `%s`", (line, advice) => {
    expect(sh(`sample ${line}`)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(advice),
    });
  });

  it("masks credentials in an error", () => {
    expect(sh("sample fail postgres://app:hunter2@db").stderr).toContain("postgres://app:***@db");
  });

  it("exits 1 when the tool fails, with its suggestion in the command line's terms", () => {
    expect(sh("sample fail")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: "fail: CLOSED: We are closed.\nSet --try-harder, or use shop.order.\n",
    });
  });
});

it("refuses a misspelt option of its own", async () => {
  const started = runCli(createToolkit({ tools: [] }), { name: "sample", args: [] });
  await expect(started).rejects.toThrow('runCli has no option named "args"');
});

describe("stdin", () => {
  it("carries arguments under --stdin, also as PowerShell writes them", () => {
    for (const encoding of ["utf8", "utf16le"]) {
      const input = Buffer.from('\uFEFF{"dish":"é"}\r\n', encoding);
      expect(JSON.parse(sh("sample shop.order --stdin", input).stdout).dish).toBe("é");
    }
  });

  it("is the tool's data under --stdin when it names no argument", () => {
    for (const input of ['{"other":1}', "{broken", "plain"])
      expect(sh("sample copy --stdin", input).stdout).toBe(input);
    expect(sh("sample shop.order x --stdin", "plain").status).toBe(2);
  });

  it("is what a lone dash stands for, except after --", () => {
    expect(sh("sample say -", "piped").stdout).toBe("piped\n");
    expect(sh("sample say -- -", "piped").stdout).toBe("-\n");
  });

  it("is not taken for empty when it is a folder", () => {
    expect(sh("sample say < .")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("EISDIR"),
    });
  });

  it("is decoded for a tool that takes text", () => {
    expect(sh("sample say", Buffer.from("\uFEFFé", "utf16le")).stdout).toBe("é\n");
  });

  it.runIf(hasPython)("takes pickle from Python, and --pickle gives it back", () => {
    const send = `python3 -c 'import pickle,sys; pickle.dump({"dish": "a", "note": b"\\xff"}, sys.stdout.buffer)'`;
    const load = `python3 -c 'import pickle,sys; print(pickle.load(sys.stdin.buffer)["note"])'`;
    expect(sh(`${send} | sample shop.order --stdin --pickle | ${load}`).stdout).toBe("b'\\xff'\n");
  });
});

describe("output", () => {
  it.each([
    ['"a b"', "", "a b\n"],
    ['"a b"', "--no-newline", "a b"],
    ['"a b"', "--format json", '"a b"\n'],
    ["[9224851642388483123, null]", "", "[9224851642388483123,null]\n"],
  ])("prints %s with `%s`", (input, flags, output) => {
    expect(sh(`sample echo ${flags}`, input).stdout).toBe(output);
  });

  it.each(["", "--format text", "--format json", "--pickle"])(
    "gives a notice once, on stderr, with `%s`",
    (flags) => {
      const { stdout, stderr } = sh(`sample remark ${flags}`);
      expect([stdout.includes("gap"), stderr]).toEqual([false, "Mind the gap.\n"]);
    },
  );

  it("ends quietly when the reader leaves", () => {
    expect(sh("sample copy < /dev/zero | head -c 1 | wc -c")).toMatchObject({
      status: 0,
      stderr: "",
    });
  });

  it.runIf(hasPython)("arrives whole through slow, non-blocking pipes", () => {
    const nonBlocking = `python3 -c 'import os,sys; os.set_blocking(0, False); os.set_blocking(1, False); os.execvp("sample", ["sample", "copy"])'`;
    const line = `(sleep 0.5; head -c 3000000 /dev/zero) | ${nonBlocking} | (sleep 1; wc -c)`;
    expect(sh(line).stdout.trim()).toBe("3000000");
  });

  it.runIf(process.platform === "linux")("fails when the disk is full", () => {
    expect(sh("sample copy > /dev/full", "x")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("ENOSPC"),
    });
  });
});

describe.runIf(hasPython)("on a terminal", () => {
  it("prints the readable text", () => {
    expect(onTerminal("sample shop.order soup", { env }).screen).toBe("One soup.\n");
  });

  it("says what it wants instead of waiting", () => {
    expect(onTerminal("sample copy", { env })).toEqual({
      status: 2,
      screen: expect.stringContaining("Pipe data in, or give --data"),
    });
  });

  it("dumps no binary", () => {
    const { screen, status } = onTerminal("printf '\\x89PNG' | sample copy", { env });
    expect([status, screen.includes("PNG"), screen.includes("binary")]).toEqual([1, false, true]);
  });

  it("shows the progress of a long transfer, and erases it", () => {
    const slow = "(head -c 9000000 /dev/zero; sleep 1.2; echo)";
    const { screen } = onTerminal(`${slow} | sample copy > /dev/null`, { env });
    expect([/9 MB, \d+ MB\/s/.test(screen), screen.endsWith("\r\x1b[K")]).toEqual([true, true]);
  });
});

describe("stopping", () => {
  it("lets a writer clean up after Ctrl-C, and then dies of the signal", async () => {
    const marker = join(tempFolder(), "marker");
    const child = spawn("sample", ["wait", "--marker", marker], { env });
    await once(child.stderr, "data");
    child.kill("SIGINT");
    expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
    expect(readFileSync(marker, "utf8")).toBe("cleaned up");
  });

  it.each(["copy", "say"])("gives up on a quiet stdin at --timeout: %s", async (command) => {
    const child = spawn("sample", [command, "--timeout", "0.05"], { env });
    expect(await once(child, "exit")).toEqual([1, null]);
  });
});

describe("help", () => {
  it("is derived from the schema, with examples that run", () => {
    const help = sh("sample shop.order --help").stdout;
    expect(help).toContain("Usage: sample shop.order DISH [SIDES...] [flags]");
    expect(help).toMatch(/--size small\|large +Needs --table-number\./);
    expect(help).toContain("--no-add-salt");
    expect(sh("sample help shop order").stdout).toBe(help);
    expect(JSON.parse(sh(help.split("Examples:")[1]).stdout)).toEqual({
      dish: "cheese toast",
      sides: ["tea"],
      addSalt: false,
      extras: [{ name: "egg" }],
    });
  });

  it("lists the commands, and tells the version", () => {
    expect(sh("sample --help")).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/shop\.order +Order a dish\.\n/),
    });
    expect(sh("sample --version").stdout).toBe("1.2.3\n");
  });

  it.each([
    ["sample sh", "shop.order"],
    ["sample shop o", "order"],
    ["sample shop.order x --ta", "--table-number"],
    ["sample shop order --size l", "large"],
    ["sample shop order --size = l", "large"],
    ["sample --format json shop.o", "shop.order"],
    ["sample help sh", "shop.order"],
    ["sample --ver", "--version"],
  ])("completes `%s` in bash", (typed, offer) => {
    const ask = `COMP_WORDS=(${typed}) COMP_CWORD=${typed.split(" ").length - 1}; _sample_complete`;
    expect(sh(`eval "$(sample completion bash)"; ${ask}; echo "\${COMPREPLY[@]}"`).stdout).toBe(
      `${offer}\n`,
    );
  });
});
