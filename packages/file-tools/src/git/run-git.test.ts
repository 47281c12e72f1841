import { chmodSync, existsSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { gitCalls, repository } from "../../test/repository.ts";

afterEach(() => vi.unstubAllEnvs());

/** A program that only notes that it ran. */
function witness(name = "witness") {
  const folder = tempFolder({ [name]: '#!/bin/sh\necho "$@" >> "$0.ran"\n' });
  const program = join(folder, name);
  chmodSync(program, 0o755);
  return {
    folder,
    program,
    ran: () => existsSync(`${program}.ran`) && readFileSync(`${program}.ran`, "utf8"),
  };
}

async function useEveryTool({ log, show, diff }) {
  await valueFrom(log({ details: true }));
  await valueFrom(show({ path: "a" }));
  await valueFrom(diff({ ref: "HEAD~1..HEAD" }));
  await valueFrom(diff({ ref: "HEAD~1", staged: true }));
  return (await valueFrom(diff())).diff;
}

describe.runIf(hasProgram("git"))("git", () => {
  test.each([
    "core.fsmonitor",
    "diff.external",
    "diff.x=y.command",
    "diff.x=y.textconv",
    "filter.x=y.clean",
    "filter.x=y.process",
  ])("does not run %s, as git diff would", async (key) => {
    const scene = repository({ a: "1\n", b: "1\n", ".gitattributes": "* diff=x=y filter=x=y" });
    const { program, ran } = witness();
    scene.commit("Second", { a: "2\n" });
    scene.write({ b: "3\n" });
    // By way of an include, which a look at the config file alone would miss.
    scene.git("config", "--file", ".git/more", key, program);
    scene.git("config", "include.path", "more");
    if (key.startsWith("filter")) scene.git("config", "filter.x=y.required", "true");
    expect(await useEveryTool(scene)).toContain("+3");
    expect(ran()).toBe(false);
    scene.attempt("diff");
    expect(ran()).not.toBe(false);
  });

  test("runs no pager, smudge filter, hook or signature check", async () => {
    const scene = repository({ a: "1\n", ".gitattributes": "* filter=x" });
    const { top, git } = scene;
    const { folder, program, ran } = witness("post-index-change");
    scene.commit("Second", { a: "2\n" });
    const signature = "gpgsig -----BEGIN PGP SIGNATURE-----\n \n -----END PGP SIGNATURE-----";
    writeFileSync(
      join(top, "signed"),
      git("cat-file", "commit", "HEAD").replace("\n\n", `\n${signature}\n\n`),
    );
    git("update-ref", "HEAD", git("hash-object", "-w", "-t", "commit", "signed"));
    for (const key of ["core.pager", "pager.log", "filter.x.smudge", "gpg.program"])
      git("config", key, program);
    git("config", "core.hooksPath", folder);
    git("config", "log.showSignature", "true");
    utimesSync(join(top, "a"), 1, 1);
    await useEveryTool(scene);
    expect(ran()).toBe(false);
    git("log");
    expect(ran()).toContain("--verify");
  });

  test("does not run what a submodule's config names", async () => {
    const scene = repository({ a: "1" });
    const inner = repository({ b: "1", ".gitattributes": "* filter=x" }, join(scene.top, "lib"));
    const { program, ran } = witness();
    scene.commit("Add lib");
    scene.git("config", "diff.submodule", "diff");
    inner.git("config", "filter.x.clean", program);
    inner.write({ b: "2" });
    await useEveryTool(scene);
    expect(ran()).toBe(false);
    scene.attempt("diff");
    expect(ran()).not.toBe(false);
  });

  test("does not fetch what a partial clone lacks", async () => {
    const { top, git, attempt, show } = repository({ a: "1" });
    const { program, ran } = witness();
    const blob = git("rev-parse", "HEAD:a");
    rmSync(join(top, ".git/objects", blob.slice(0, 2), blob.slice(2)));
    git("remote", "add", "origin", repository().top);
    git("config", "remote.origin.promisor", "true");
    git("config", "remote.origin.uploadpack", program);
    git("config", "protocol.file.allow", "always");
    expect((await errorFrom(show({ path: "a" }))).code).toBe("GIT_FAILED");
    expect(ran()).toBe(false);
    attempt("show", "HEAD:a");
    expect(ran()).not.toBe(false);
  });

  test("gives the same output under any settings and variables", async () => {
    const scene = repository({ a: "1\n\n1\n", é: "1" });
    scene.commit("Sécond", { a: "2\n\n1\n", é: "2" });
    const outputs = async () => [
      await valueFrom(scene.log()),
      await valueFrom(scene.diff({ ref: "HEAD~1" })),
    ];
    const plain = await outputs();
    const settings = {
      "color.ui": "always",
      "diff.noprefix": "true",
      "diff.suppressBlankEmpty": "true",
      "log.showRoot": "false",
      "diff.orderFile": "none",
      "i18n.logOutputEncoding": "UTF-16",
    };
    for (const [key, value] of Object.entries(settings)) scene.git("config", key, value);
    vi.stubEnv("GIT_INDEX_FILE", join(tempFolder(), "index"));
    vi.stubEnv("GIT_DIFF_OPTS", "--unified=0");
    expect(await outputs()).toEqual(plain);
  });

  test("is stopped when its call is cancelled", async () => {
    const { top } = repository({ a: "1" });
    const bin = tempFolder({
      git: '#!/bin/sh\necho $$ > "$0.new"; mv "$0.new" "$0.pid"\nexec sleep 60\n',
    });
    chmodSync(join(bin, "git"), 0o755);
    vi.stubEnv("PATH", `${bin}:${process.env.PATH}`);
    const controller = new AbortController();
    const call = gitCalls(top).log({}, { signal: controller.signal });
    const pid = await vi.waitFor(() => Number(readFileSync(join(bin, "git.pid"), "utf8")), 30_000);
    controller.abort();
    expect((await errorFrom(call)).code).toBe("CANCELLED");
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"), 30_000);
  });

  test("is named when it is missing", async () => {
    const { log } = repository({ a: "1" });
    vi.stubEnv("PATH", tempFolder());
    expect((await errorFrom(log())).code).toBe("MISSING_DEPENDENCY");
  });
});
