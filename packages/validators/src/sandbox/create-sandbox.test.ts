import { chmodSync, existsSync, mkdirSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { failureOf } from "../../test/failure-of.ts";
import { commandRoots, createSandbox, PathValidator } from "../index.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

function machine(cwd = "home/me/repo/pkg") {
  const top = tempFolder({ "home/me/repo/.git/HEAD": "", "home/me/repo/pkg/a": "", "tmp/a": "" });
  const at = (path) => join(top, path);
  vi.stubEnv("HOME", at("home/me"));
  vi.stubEnv("TMPDIR", at("tmp"));
  vi.spyOn(process, "cwd").mockReturnValue(at(cwd));
  return { at, cwd: at(cwd), temp: at(`tmp/toolrail-${process.getuid()}`) };
}

describe("default roots", () => {
  test("are the working directory and a private temp folder, made on first use", () => {
    const { cwd, temp } = machine();
    const { paths } = createSandbox();
    expect(existsSync(temp)).toBe(false);
    expect(paths.roots).toEqual([cwd, temp]);
    expect(statSync(temp).mode & 0o777).toBe(0o700);
  });

  test("do not stand in for roots that were given under the wrong name", () => {
    const roots = [tempFolder()];
    expect(failureOf(() => createSandbox({ allowedDirs: roots })).suggestion).toContain("roots");
    expect(failureOf(() => new PathValidator({ roots })).suggestion).toContain("allowedDirs");
  });

  test("leave out a temp folder that others can enter", () => {
    const { cwd, temp } = machine();
    mkdirSync(temp);
    chmodSync(temp, 0o755);
    expect(createSandbox().paths.roots).toEqual([cwd]);
  });

  test("leave out a temp folder that is a link", () => {
    const { at, cwd, temp } = machine();
    mkdirSync(at("elsewhere"), 0o700);
    symlinkSync(at("elsewhere"), temp);
    expect(createSandbox().paths.roots).toEqual([cwd]);
  });

  test("leave out a temp folder that another user owns", () => {
    const { cwd } = machine();
    vi.spyOn(process, "getuid").mockReturnValue(process.getuid() + 1);
    expect(createSandbox().paths.roots).toEqual([cwd]);
  });

  test.each(["home/me", "home"])("leave out %s, and the refusal says how to name it", (folder) => {
    const { cwd, temp } = machine(folder);
    const { paths } = createSandbox();
    expect(paths.roots).toEqual([temp]);
    expect(failureOf(() => paths.validate("notes.txt")).suggestion).toMatch(/--root.*home folder/);
    expect(createSandbox({ roots: [cwd] }).paths.isSafe("notes.txt")).toBe(true);
  });

  test("give way to TOOLRAIL_ROOTS, which gives way to roots", () => {
    const { at, cwd } = machine();
    vi.stubEnv("TOOLRAIL_ROOTS", `${at("tmp")}:${at("home")}`);
    expect(createSandbox().paths.roots).toEqual([at("tmp"), at("home")]);
    expect(createSandbox().paths.baseDir).toBe(at("tmp"));
    expect(commandRoots(cwd)).toEqual([at("tmp"), at("home")]);
    expect(createSandbox({ roots: [".."] }).paths.roots).toEqual([at("home/me/repo")]);
  });

  test("do not come back for an empty list or an empty variable", () => {
    const { cwd } = machine();
    expect(createSandbox({ roots: [] }).paths.isSafe("a")).toBe(false);
    vi.stubEnv("TOOLRAIL_ROOTS", "");
    expect(() => createSandbox().paths.validate("a")).toThrow("there are none");
    expect(commandRoots(cwd)).toEqual([]);
  });
});

describe("a command's roots", () => {
  test("add the repository and the whole temp directory", () => {
    const { at, cwd } = machine();
    expect(commandRoots(cwd)).toEqual([cwd, at("home/me/repo"), at("tmp")]);
  });

  test("leave out a repository that is the home folder", () => {
    const { at } = machine();
    mkdirSync(at("home/me/.git"));
    mkdirSync(at("home/me/notes"));
    expect(commandRoots(at("home/me/notes"))).toEqual([at("home/me/notes"), at("tmp")]);
    expect(commandRoots("/")).toEqual([at("tmp")]);
  });
});

describe("the state folder", () => {
  test("comes from the option, the variable or the platform, and all three are denied", () => {
    const { at } = machine();
    vi.stubEnv("XDG_STATE_HOME", "");
    vi.stubEnv("TOOLRAIL_STATE_DIR", "");
    const usual = createSandbox().stateDir;
    expect(usual).toMatch(new RegExp(`^${at("home/me")}/.+/toolrail$`));
    vi.stubEnv("TOOLRAIL_STATE_DIR", at("home/shared"));
    expect(createSandbox().stateDir).toBe(at("home/shared"));

    const { paths, stateDir } = createSandbox({ roots: [at("home")], stateDir: at("home/own") });
    expect(stateDir).toBe(at("home/own"));
    for (const folder of [usual, at("home/shared"), stateDir]) {
      expect(failureOf(() => paths.validate(join(folder, "a.bak"))).code).toBe("PATH_DENIED");
    }
  });
});

test("limits memory to 10 MB, and refuses a limit that is no size", () => {
  expect(createSandbox()).toMatchObject({ maxReadBytes: 10_485_760, maxWriteBytes: 10_485_760 });
  for (const maxReadBytes of [0, Number.NaN, "5"]) {
    expect(failureOf(() => createSandbox({ maxReadBytes })).code).toBe("INVALID_CONFIG");
  }
});

test.each([
  [{ readonly: true }, /"readonly".*readOnly/s],
  [{ denny: ["*.log"] }, /"denny".*deny/s],
  [{ readOnly: "true" }, /readOnly.*true, false or a list/s],
  [{ readOnly: null }, /readOnly/],
  [{ deny: "*.log" }, /deny.*a list/s],
  [{ blockedExtensions: [1] }, /blockedExtensions/],
  [{ baseDir: ["."] }, /baseDir.*a string/s],
  [["."], /an object of options/],
  [".", /an object of options/],
  [null, /an object of options/],
])("refuses the options %j at once", (options, explanation) => {
  for (const create of [() => createSandbox(options), () => new PathValidator(options)]) {
    const { code, message, suggestion } = failureOf(create);
    expect(code).toBe("INVALID_CONFIG");
    expect(`${message} ${suggestion}`).toMatch(explanation);
  }
});

test.each([{ createBackup: "false" }, { maxHistoryBytes: "1GB" }, { roots: "." }])(
  "refuses %j, which is of the wrong type",
  (options) => expect(failureOf(() => createSandbox(options)).code).toBe("INVALID_CONFIG"),
);
