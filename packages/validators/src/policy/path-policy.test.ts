import { win32 } from "node:path";
import { describe, expect, test } from "vitest";
import { PathPolicy } from "./path-policy.ts";

function policyWith(data = {}) {
  const globs = { allow: [], deny: [], readOnly: false, blockedExtensions: [] };
  const places = { roots: ["/app"], baseDir: "/app", stateDirs: ["/app/state"] };
  return new PathPolicy(structuredClone({ windows: false, ...places, ...globs, ...data }));
}
const refusalOf = (name, data, access = "read") =>
  policyWith(data).refusal(`/app/${name}`, "file", access);

describe("by default", () => {
  test.each([
    ".env",
    ".ENV",
    "api/.env.production",
    ".env.example.local",
    ".env/key",
    ".envrc",
    ".ssh/config",
    ".ſsh/authorized_keys",
    "keys/id_rsa",
    "id_ed25519_work",
    "tls/server.KEY",
    "server.pem",
    ".aws/credentials",
    ".config/gcloud/credentials.db",
    ".kube/config",
    ".docker/config.json",
    ".npmrc",
    "line\nbreak/.env.a\nb",
  ])("denies the secret %j", (name) => expect(refusalOf(name)).toBe("secret"));

  test.each([
    ".env.example",
    ".env.local.sample",
    ".environment",
    "env",
    "id_rsa.pub",
    "id_rsa_work.pub",
    "keyboard.ts",
    "monkey",
    ".gitignore",
    ".github/workflows/ci.yml",
    "statement",
  ])("permits %s", (name) => expect(refusalOf(name)).toBeUndefined());

  test("denies git's data and Toolrail's state", () => {
    expect([".git", "lib/.GIT/hooks/x"].map((name) => refusalOf(name))).toEqual(["git", "git"]);
    expect(["state", "state/a.bak"].map((name) => refusalOf(name))).toEqual(["state", "state"]);
  });

  test("denies secrets even when a root lies inside their folder", () => {
    const policy = policyWith({ roots: ["/home/me/.aws"] });
    expect(policy.permits("/home/me/.aws/credentials")).toBe(false);
  });

  test("keeps system folders out of reach, but not projects beside them", () => {
    const policy = policyWith({
      roots: ["/usr", "/var", "/opt", "/etcetera", "/run"],
      allow: ["**"],
    });
    for (const path of ["/usr/bin/env", "/usr/lib", "/usr/local/bin/x", "/run/secrets/db"]) {
      expect(policy.refusal(path, "file", "read")).toBe("system");
    }
    for (const path of [
      "/usr/src/app/bin/x",
      "/var/www/etc",
      "/opt/x",
      "/etcetera/x",
      "/run/media/me/x",
    ]) {
      expect(policy.permits(path)).toBe(true);
    }
  });
});

describe("globs", () => {
  test.each([
    ["*.log", "a/b/.c.LOG", "a.log.txt"],
    ["private", "a/private/b/c", "privateer"],
    ["private/", "a/private/b", "a/b"],
    ["docs/*.md", "docs/a.md", "a/docs/a.md"],
    ["./build", "build/a", "a/build"],
    ["/build", "build/a", "a/build"],
    ["/app/data/**", "data/a/b", "a/data/b"],
    ["**/tmp/*.{a,b}", "x/tmp/y.b", "x/tmp/y.c"],
    ["private", "a\nb/private/c\nd", "a\nb"],
    ["données", "donne\u0301es/a", "donnees"],
    ["app/[id]", "app/[id]/page.ts", "app/x"],
    ["(admin)", "app/(admin)/page.ts", "app/x"],
    ["a+b (1).txt", "a+b (1).txt", "a.txt"],
  ])("deny %j covers %j and not %j", (glob, covered, spared) => {
    expect(refusalOf(covered, { deny: [glob] })).toBe("deny");
    expect(refusalOf(spared, { deny: [glob] })).toBeUndefined();
  });

  test("a glob does not match the folders above the root", () => {
    expect(refusalOf("a.txt", { deny: ["app"] })).toBeUndefined();
  });

  test("allow lifts only what it names, and never deny or the roots", () => {
    const data = { allow: [".env", ".git", "*.pem", "/other/**"], deny: ["live.pem"] };
    expect(refusalOf("api/.env", data)).toBeUndefined();
    expect(refusalOf(".git/HEAD", data)).toBeUndefined();
    expect(refusalOf(".env.local", data)).toBe("secret");
    expect(refusalOf("live.pem", data)).toBe("deny");
    expect(policyWith(data).permits("/other/a")).toBe(false);
  });

  test("readOnly refuses changes to what it matches", () => {
    const data = { readOnly: ["vendor"] };
    expect(refusalOf("vendor/a", data, "write")).toBe("readOnly");
    expect(refusalOf("vendor/a", data, "read")).toBeUndefined();
    expect(refusalOf("src/a", data, "write")).toBeUndefined();
  });
});

test("judges extensions in any case, long ones and none at all", () => {
  const data = { allowedExtensions: [".gz", ""], blockedExtensions: [".tar.gz"] };
  const names = ["a.GZ", "Makefile", ".gitignore", "a.tar.gz", "a.txt", "a.gz/b.txt"];
  expect(names.filter((name) => !refusalOf(name, data))).toEqual([
    "a.GZ",
    "Makefile",
    ".gitignore",
  ]);
});

test("applies the same rules to Windows paths, in any case", () => {
  const root = String.raw`C:\Users\Me\App`;
  const roots = [root, "D:\\", String.raw`\\host\share\team`];
  const policy = policyWith({ windows: true, roots, baseDir: root, deny: ["private/*.txt"] });
  const refusal = (path) => policy.refusal(win32.resolve(root, path), "file", "read");
  expect(refusal(String.raw`c:\users\me\app\a.txt`)).toBeUndefined();
  expect(refusal(String.raw`D:\data`)).toBeUndefined();
  expect(refusal(String.raw`\\HOST\share\team\a`)).toBeUndefined();
  expect(refusal(String.raw`..\App2\a`)).toBe("outside");
  expect(refusal(String.raw`E:\Users\Me\App\a`)).toBe("outside");
  expect(refusal(String.raw`\\host\share\teams`)).toBe("outside");
  expect(refusal(String.raw`D:\WINDOWS\system32`)).toBe("system");
  expect(refusal(String.raw`api\.Env`)).toBe("secret");
  expect(refusal(String.raw`Private\a.TXT`)).toBe("deny");
});
