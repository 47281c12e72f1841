import { buffer } from "node:stream/consumers";
import { encodingNamed } from "@toolrail/codecs/text";
import { Header } from "tar/header";
import { describe, expect, it } from "vitest";
import yazl from "yazl";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { editWorkspace } from "../../test/edit-workspace.ts";

const EXTRACT = { path: "packed", destination: "out" };
const STUB = Buffer.from("#!/bin/sh\nunzip $0\nexit\n".repeat(40));

/** A zip whose names are these bytes, with no flag for UTF-8. Each file holds "text". */
async function zipOf(names, { zip64 = false, comment = "" } = {}) {
  const zip = new yazl.ZipFile();
  const standIns = names.map((name, index) => String.fromCharCode(65 + index).repeat(name.length));
  for (const [index, name] of names.entries()) {
    const text = name.at(-1) === 0x2f ? "" : "text";
    zip.addBuffer(Buffer.from(text), standIns[index], { forceZip64Format: zip64, compress: false });
  }
  zip.end({ forceZip64Format: zip64, comment });
  const bytes = await buffer(zip.outputStream);
  for (const [signature, flagsAt, nameAt] of [
    ["PK\x03\x04", 6, 30],
    ["PK\x01\x02", 8, 46],
  ]) {
    let at = -1;
    for (const name of names) {
      at = bytes.indexOf(signature, at + 1);
      bytes[at + flagsAt + 1] = 0;
      name.copy(bytes, at + nameAt);
    }
  }
  return bytes;
}

async function extracted(packed, names) {
  const { run, text } = editWorkspace({ packed });
  const listed = await run.call("archive_list", { path: "packed" });
  expect(listed.value.entries.map(({ path }) => path)).toEqual(names);
  await valueFrom(run.call("archive_extract", EXTRACT));
  for (const name of names) if (!name.endsWith("/")) expect(text(`out/${name}`)).toBe("text");
  return listed;
}

describe("names without the flag for UTF-8", () => {
  it.each([
    ["shift_jis", ["資料/", "資料/予定表.txt", "ソフト一覧.xlsx", "readme.txt"]],
    ["shift_jis", ["表示.txt"]],
    ["gb18030", ["目录/", "目录/a.txt", "目录/工作报告.doc", "会议记录.txt"]],
    ["big5", ["會議記錄.txt", "成功案例說明.doc"]],
    ["euc-kr", ["회의록.txt", "사업 계획서.hwp"]],
    ["cp437", ["Größe.txt", "Übersicht März.doc"]],
    ["cp437", ["résumé.txt"]],
    ["utf-8", ["資料.txt", "café.txt"]],
  ])("are read as %s: %j", async (label, names) => {
    const encoding = await encodingNamed(label);
    const { notices } = await extracted(
      await zipOf(names.map((name) => encoding.encode(name))),
      names,
    );
    expect(notices).toEqual(/cp437|utf-8/.test(label) ? [] : [expect.stringContaining(label)]);
  });

  it("stay UTF-8 beside others, and part at a real backslash", async () => {
    const legacy = (await encodingNamed("shift_jis")).encode("予定表\\ソフト一覧.txt");
    await extracted(await zipOf([Buffer.from("café.txt"), legacy]), [
      "café.txt",
      "予定表/ソフト一覧.txt",
    ]);
  });
});

it.each(["/", "./"])("takes an entry %s for the destination", async (top) => {
  await extracted(await zipOf([Buffer.from(top), Buffer.from("a")]), [top, "a"]);
  const header = new Header({ path: top, type: "Directory", mode: 0o755 });
  header.encode();
  await extracted(Buffer.concat([header.block, Buffer.alloc(1024)]), [top]);
});

it("extracts names that no other tool would create", async () => {
  const names = ['"a.md"', "b.md\n", "c d", "c\u00a0d"];
  await extracted(await zipOf(names.map((name) => Buffer.from(name))), names);
});

describe("data before a zip", () => {
  it.each([{}, { zip64: true }, { comment: "Run me." }])("is passed over: %j", async (options) => {
    await extracted(Buffer.concat([STUB, await zipOf([Buffer.from("a")], options)]), ["a"]);
  });

  it("is passed over where the offsets count it", async () => {
    const zip = await zipOf([Buffer.from("a")]);
    for (const at of [zip.indexOf("PK\x01\x02") + 42, zip.length - 6]) {
      zip.writeUInt32LE(zip.readUInt32LE(at) + STUB.length, at);
    }
    await extracted(Buffer.concat([STUB, zip]), ["a"]);
  });

  it("is not a tar that was cut short after one", async () => {
    const zip = await zipOf([Buffer.from("a")]);
    const header = new Header({ path: "inner.zip", type: "File", size: zip.length });
    header.encode();
    const { run } = editWorkspace({ packed: Buffer.concat([header.block, zip]) });
    expect((await errorFrom(run.call("archive_extract", EXTRACT))).code).toBe("INVALID_ARCHIVE");
  });
});
