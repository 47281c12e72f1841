import { mkdirSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { failureOf } from "../../test/failure-of.ts";
import { PathTraversalError, PathValidator } from "../index.ts";

function setUp(options = {}, links = {}) {
  const folder = tempFolder({
    "app/a.txt": "a",
    "app/src/deep/b.txt": "b",
    "app-private/c.txt": "c",
    "other/d.txt": "d",
  });
  const root = join(folder, "app");
  for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
  const paths = new PathValidator({ allowedDirs: [root], allowAbsolute: true, ...options });
  const codeOf = (path, how) => failureOf(() => paths.validate(path, how)).code;
  return { folder, root, paths, codeOf };
}

describe("roots", () => {
  test("gives the real path of what is inside, whether or not it exists", () => {
    const { root, paths } = setUp();
    expect(paths.validate("a.txt")).toBe(join(root, "a.txt"));
    expect(paths.validate("./src/../new//deep/x.txt")).toBe(join(root, "new/deep/x.txt"));
    expect(paths.validate(".")).toBe(root);
    expect(paths.validate("..notes")).toBe(join(root, "..notes"));
    expect(paths.validate(join(root, "src/"))).toBe(join(root, "src"));
  });

  test.each(["..", "../other/d.txt", "src/../../other", "missing/../../x", "../app-private/c.txt"])(
    "refuses %s",
    (path) => {
      const { paths } = setUp();
      expect(() => paths.validate(path)).toThrow(PathTraversalError);
      expect(paths.isSafe(path)).toBe(false);
    },
  );

  test("refuses absolute paths unless they are switched on", () => {
    const { root } = setUp();
    const paths = new PathValidator({ allowedDirs: [root] });
    expect(paths.isSafe("a.txt")).toBe(true);
    expect(() => paths.validate(join(root, "a.txt"))).toThrow(/absolute/);
  });

  test("names the roots, and says the same of a file that exists as of one that does not", () => {
    const { root, paths } = setUp({}, { out: "../other" });
    const words = (path) =>
      failureOf(() => paths.validate(path))
        .toText()
        .replaceAll(path, "PATH");
    expect(words("../other/d.txt")).toContain(root);
    for (const path of [
      "../other/none",
      "../none/none",
      "../other/d.txt/x",
      "out/d.txt",
      "out/x",
    ]) {
      expect(words(path)).toBe(words("../other/d.txt"));
    }
  });

  test("starts relative paths at baseDir, which grants nothing by itself", () => {
    const { folder, root } = setUp();
    const paths = new PathValidator({ allowedDirs: [root], baseDir: folder });
    expect(paths.validate("app/a.txt")).toBe(join(root, "a.txt"));
    expect(paths.isSafe("other/d.txt")).toBe(false);
  });

  test("accepts a root that is named by a link", () => {
    const { folder, root } = setUp();
    symlinkSync(root, join(folder, "alias"));
    const paths = new PathValidator({ allowedDirs: [join(folder, "alias")], allowAbsolute: true });
    expect(paths.validate(join(folder, "alias/a.txt"))).toBe(join(root, "a.txt"));
  });

  test("reads ~ as the home folder, and ./~ as a name", () => {
    const { folder, root } = setUp();
    vi.stubEnv("HOME", folder);
    const paths = new PathValidator({ allowedDirs: ["~/app"], allowAbsolute: true });
    expect(paths.validate("~/app/a.txt")).toBe(join(homedir(), "app/a.txt"));
    expect(paths.isSafe("~/other")).toBe(false);
    expect(paths.display(join(root, "~/x"))).toBe("./~/x");
    vi.unstubAllEnvs();
  });

  test.each(["", "a\0.txt", "a/".repeat(3000)])("refuses a malformed path (%#)", (path) => {
    expect(setUp().codeOf(path)).toBe("INVALID_PATH");
  });
});

describe("links", () => {
  test("follows a chain that stays inside", () => {
    const { root, paths } = setUp({}, { one: "two", two: "src/deep/b.txt" });
    expect(paths.validate("one")).toBe(join(root, "src/deep/b.txt"));
  });

  test.each([
    ["a chain", { one: "two", two: "../other/d.txt" }, "one"],
    ["a dangling link", { one: "../other/new.txt" }, "one"],
    ["a dangling chain", { one: "two", two: "../nowhere/new.txt" }, "one"],
    ["a parent folder", { one: "../other" }, "one/d.txt"],
    ["a parent of what does not exist", { one: "../other" }, "one/new/new.txt"],
    ["a link behind a missing folder", { one: "../other" }, "missing/../one/new.txt"],
    ["the parent of a link's target", { one: "../other", two: "one/../new.txt" }, "two"],
  ])("refuses to leave through %s", (_, links, path) => {
    expect(setUp({}, links).codeOf(path, { access: "write" })).toBe("PATH_OUTSIDE_ROOTS");
  });

  test("resolves a dangling link to where a write would land", () => {
    const { root, paths } = setUp({}, { one: "src/new.txt" });
    expect(paths.validate("one")).toBe(join(root, "src/new.txt"));
  });

  test("takes .. after a link as the system does", () => {
    const { root, paths } = setUp({}, { one: "src/deep" });
    expect(paths.validate("one/../new.txt")).toBe(join(root, "src/new.txt"));
  });

  test("reports a loop, but not one that lies outside", () => {
    const { folder, codeOf } = setUp({}, { one: "two", two: "one" });
    symlinkSync("loop", join(folder, "other/loop"));
    expect(codeOf("one")).toBe("INVALID_PATH");
    expect(codeOf("one/x", { followLink: false })).toBe("INVALID_PATH");
    expect(codeOf("../other/loop")).toBe("PATH_OUTSIDE_ROOTS");
  });

  test("can address a link itself, but not what lies behind one", () => {
    const { root, paths, codeOf } = setUp({}, { out: "../other" });
    expect(paths.validate("out", { followLink: false })).toBe(join(root, "out"));
    expect(codeOf("out/d.txt", { followLink: false })).toBe("PATH_OUTSIDE_ROOTS");
    expect(codeOf("..", { followLink: false })).toBe("PATH_OUTSIDE_ROOTS");
  });

  test("denies a link to a secret, and a link that is named like one", () => {
    const { codeOf } = setUp({}, { notes: ".env.local", ".env": "a.txt" });
    expect(codeOf("notes")).toBe("PATH_DENIED");
    expect(codeOf(".env")).toBe("PATH_DENIED");
  });
});

describe("options", () => {
  test("applies extension rules to files and not to folders", () => {
    const { root, paths, codeOf } = setUp({ allowedExtensions: ["TXT"] });
    mkdirSync(join(root, "v1.2"));
    expect(paths.isSafe("v1.2")).toBe(true);
    expect(paths.isSafe("v2.0", { kind: "folder" })).toBe(true);
    expect(paths.isSafe("new.txt")).toBe(true);
    expect(codeOf("run.sh")).toBe("EXTENSION_DENIED");
  });

  test("refuses changes where it is read-only", () => {
    const { paths, codeOf } = setUp({ readOnly: true });
    expect(paths.isSafe("a.txt")).toBe(true);
    expect(codeOf("a.txt", { access: "write" })).toBe("READ_ONLY");
  });

  test("holds an absolute deny glob that goes through a link", () => {
    const { folder, root } = setUp();
    symlinkSync(root, join(folder, "alias"));
    const paths = new PathValidator({
      allowedDirs: [root],
      deny: [`${folder}/alias/src/**/*.txt`],
    });
    expect(paths.isSafe("src/deep/b.txt")).toBe(false);
    expect(paths.isSafe("a.txt")).toBe(true);
  });

  test.each([
    { allowedDirs: ["/"] },
    { allowedDirs: ["/etc"] },
    { allowedDirs: [""] },
    { allowedDirs: ["no/such/folder"] },
    { allowedDirs: "." },
    { deny: ["!keep"] },
    { deny: ["../x"] },
    { deny: "*.log" },
  ])("fails on %j instead of guessing", (options) => {
    expect(failureOf(() => setUp(options).paths.isSafe("a.txt")).code).toBe("INVALID_CONFIG");
  });

  test("has another key for each policy", () => {
    const { root } = setUp();
    const keyOf = (options) => new PathValidator({ allowedDirs: [root], ...options }).policyKey;
    const variants = [{}, { deny: ["a"] }, { allow: ["a"] }, { baseDir: join(root, "src") }];
    expect(new Set(variants.map(keyOf)).size).toBe(variants.length);
    expect(keyOf({})).toBe(keyOf({}));
  });
});

test.each([true, false])(
  "takes back each path that it displays (absolute: %s)",
  (allowAbsolute) => {
    const { folder, root } = setUp();
    const roots = [root, join(folder, "app-private")];
    const paths = new PathValidator({
      allowedDirs: roots,
      baseDir: join(root, "src"),
      allowAbsolute,
    });
    const name = fc.constantFrom("src", "~", "a b", "é", "..x", "-", "a\\b", "C:", "new\nline");
    fc.assert(
      fc.property(fc.constantFrom(...roots), fc.array(name, { maxLength: 3 }), (start, names) => {
        const real = join(start, ...names);
        expect(paths.validate(paths.display(real))).toBe(real);
      }),
    );
    expect(paths.display(join(root, "src/deep/b.txt"))).toBe("deep/b.txt");
  },
);
