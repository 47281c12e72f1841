import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { tempFolder } from "../../../test/temp-folder.ts";
import { connect, installed, sh } from "../test/built-command.ts";
import { inputFiles } from "./input-files.ts";
import { loadTools } from "./toolkit/tool-sets.ts";

it("names only arguments that exist, and every `file` that is only read", async () => {
  const tools = (await loadTools())({});
  const fields = Object.fromEntries(
    tools.map(({ command, input }) => [command.name, Object.keys(input.shape)]),
  );
  for (const [name, listed] of Object.entries(inputFiles)) {
    expect(fields[name]).toEqual(expect.arrayContaining(listed));
  }
  const withFile = tools
    .filter(({ effect }) => effect === "read")
    .map(({ command }) => command.name)
    .filter((name) => fields[name].includes("file"));
  expect(withFile.filter((name) => !inputFiles[name]?.includes("file"))).toEqual([]);
});

describe.runIf(process.platform === "linux")("a pipe as an input file", () => {
  it.each([
    ["seq 5 | file.read /dev/stdin --tail 1", "5\n"],
    ["file.read /proc/self/fd/7 --root . 7< <(echo hi)", "hi\n"],
    ["file.read /dev/stdin < a.txt", "a\n"],
    ["toolrail file.diff <(echo a) <(echo b)", "/dev/fd/62\n@@ -1 +1 @@\n-a\n+b\n"],
    ["echo a | toolrail file.search a /dev/stdin --format text", "/dev/stdin:1:a\n"],
    ["toolrail file.read_multiple a.txt <(echo b)", '"path":"/dev/fd/63"'],
    ["toolrail csv.read <(printf 'n\\n1\\n')", '{"n":"1"}'],
    ["toolrail archive.list <(tar cz a.txt)", '"a.txt"'],
    [`data.validate <(echo '{"type":"array"}') --file <(echo '[7]') && echo valid`, "valid"],
    [`object.getattr .n <(yes '{"n":7}') | head -n 1`, "7\n"],
    [
      "toolrail file.patch <(printf -- '--- a.txt\\n+++ a.txt\\n@@\\n-a\\n+b\\n') >&2; cat a.txt",
      "b\n",
    ],
    [
      `echo '[{"oldText":"a","newText":"c"}]' | toolrail file.edit a.txt /dev/stdin >&2; cat a.txt`,
      "c\n",
    ],
    ["file.write b.txt <(echo b) >&2; cat b.txt", "b\n"],
    ["echo b | file.write b.txt /dev/stdin >&2; cat b.txt", "/dev/stdin"],
  ])("is read: %s", (line, output) => {
    const temp = tempFolder();
    const { stdout, status } = sh(`export TMPDIR=${temp}; ${line}`, tempFolder({ "a.txt": "a\n" }));
    expect([status, stdout, readdirSync(temp)]).toEqual([0, expect.stringContaining(output), []]);
    expect(stdout).not.toContain(temp);
  });

  it.each([
    ["file.read /dev/stdin < .env", "PATH_DENIED"],
    ["object.getattr . /dev/fd/3 --deny a.txt 3< a.txt", "PATH_DENIED"],
    ["file.read /dev/fd/3/.env 3< .", "PATH_DENIED"],
    ["ln -s /dev/stdin link; echo a | file.read link", "PATH_OUTSIDE_ROOTS"],
    ["mkfifo fifo; file.read fifo", "NOT_A_FILE"],
    ["file.read /dev/stdin < /dev/zero", "PATH_OUTSIDE_ROOTS"],
    ["file.read /dev/fd/4", "PATH_OUTSIDE_ROOTS"],
    ["echo a | file.write /dev/stdin b", "PATH_OUTSIDE_ROOTS"],
    ["toolrail file.diff <(echo a) .env", "PATH_DENIED"],
    ["echo {} | data.validate /dev/stdin", "can be read only once"],
    ["file.read <(printf 'a\\0')", "BINARY_FILE: /dev/fd/63 is binary"],
    ["mkfifo fifo; exec 8<>fifo; file.read <(cat <fifo 8<&-) --timeout 0.1", "TIMEOUT"],
  ])("is no way around a refusal: %s", (line, refusal) => {
    const { stdout, stderr } = sh(line, tempFolder({ "a.txt": "1", ".env": "KEY=1" }));
    expect([stdout, stderr]).toEqual(["", expect.stringContaining(refusal)]);
  });

  it("leaves no copy after Ctrl-C, and removes what a killed command left", async () => {
    const temp = tempFolder();
    mkdirSync(join(temp, "toolrail-input-killed"));
    utimesSync(join(temp, "toolrail-input-killed"), 0, 0);
    const child = spawn("file.read", ["/dev/stdin"], { env: { ...installed(), TMPDIR: temp } });
    await vi.waitFor(() => expect(readdirSync(temp)).toHaveLength(2), { timeout: 30_000 });
    child.kill("SIGINT");
    expect([await once(child, "exit"), readdirSync(temp)]).toEqual([[null, "SIGINT"], []]);
  });

  it("stays out of an MCP client's reach", async () => {
    const { text } = await connect([tempFolder()]);
    expect(await text("read_file", { path: "/dev/stdin" })).toContain("PATH_OUTSIDE_ROOTS");
  });
});
