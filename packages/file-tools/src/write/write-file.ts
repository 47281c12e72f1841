import { dirname } from "node:path";
import { StringDecoder } from "node:string_decoder";
import { UTF8 } from "@toolrail/codecs/text";
import { isByteStream, peekBytes, type ToolContext, ToolError } from "@toolrail/core";
import { FileSizeError, FileToolError } from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import type { Change, Staged, WriteResult } from "@toolrail/workspace/tools";
import {
  type Content,
  changeFiles,
  contentHash,
  encodeStream,
  encodeText,
  losesCrlf,
  readRecordOf,
  requireFileName,
  requireFitting,
  SAMPLE_BYTES,
  stateAt,
  WriteTarget,
  withContent,
} from "@toolrail/workspace/tools";
import { brokenSyntax } from "../edit/broken-syntax.ts";
import { decodeIfBase64 } from "./decode-if-base64.ts";
import { MAX_CHECKED_BYTES, refuseMistakes } from "./refuse-mistakes.ts";
import { requireSeen } from "./require-seen.ts";
import { isAppend, type WriteFileArgs } from "./write-arguments.ts";
import type { WriteFileResult } from "./write-file-tool.ts";

export async function writeFile(
  workspace: Workspace,
  args: WriteFileArgs,
  context: ToolContext,
): Promise<WriteFileResult> {
  const { state, signal } = context;
  const { expectedHash } = args;
  const realPath = workspace.paths.validate(args.path, { access: "write" });
  const path = workspace.paths.display(realPath);
  requireFileName(args.path);
  requireConsistent(args);
  if (!args.createDirs && !stateAt(dirname(realPath))) throw noFolderError(path);
  const { content, decodedAs, isMisnamed } = await decodeIfBase64(args, realPath, signal);
  const append = isAppend(args);
  const isExact = args.mode?.endsWith("b") || args.fromBase64 || decodedAs !== undefined;
  const size = isByteStream(content) ? 0 : Buffer.byteLength(content);
  if (size > workspace.maxWriteBytes) {
    const suggestion =
      "Append it in parts. A stream may be larger than `maxWriteBytes`, which can be raised.";
    throw new FileSizeError({ path, size, limit: workspace.maxWriteBytes, suggestion });
  }

  const request = {
    tool: "write_file",
    paths: [realPath],
    backup: args.createBackup,
    expectedHash,
    // Equal content changes nothing anyway, but a retry must not trip over its own hash.
    repeatKey: expectedHash && !append && !isByteStream(content) ? keyOf(args, content) : undefined,
    incoming: isByteStream(content) ? { content, renamed: !append && !args.encoding } : undefined,
  };
  const outcome = await changeFiles(workspace, context, request, async (change, incoming) => {
    const target = new WriteTarget(change, realPath, append, args.encoding);
    if (incoming?.bytes === 0 && !append && !args.allowEmpty) requireEmpty(target);
    if (incoming && append && !isExact && !args.encoding) await requireFitting(target, incoming);
    const pipedText =
      incoming && !isExact && target.old ? await textIn(change, incoming) : undefined;
    const text = typeof content === "string" ? content : pipedText;
    const lacksCrlf = text !== undefined && !isExact && (await losesCrlf(target, text));

    const store = async (data: { content: Content | Staged; encoding?: string }) => ({
      ...(await (append
        ? change.append(realPath, data.content)
        : change.write(realPath, data.content))),
      encoding: data.encoding,
    });
    let written: WriteResult & { encoding: string | undefined };
    if (typeof content === "string" && !isExact) {
      written = await store(await encodeText(target, content, { asCrlf: lacksCrlf }));
    } else if (incoming && args.encoding) {
      written = await withContent(change.operation, incoming.file, async (source) =>
        store(await encodeStream(target, source)),
      );
    } else {
      written = await store({
        content: incoming ?? (typeof content === "string" ? UTF8.encode(content) : content),
      });
    }
    const trustsHash = expectedHash !== undefined;
    const old = written.changed && !append && !trustsHash ? target.old : undefined;
    const unreadBytes =
      old && !readRecordOf(workspace, state).knows(realPath, old) ? old.size : undefined;
    if (written.changed && !args.force) {
      if (!append) await requireSeen(change, state, realPath, { trustsHash });
      const source = { bytes: incoming?.bytes ?? size, isPiped: !!incoming };
      if (text !== undefined) await refuseMistakes(target, text, source);
    }
    const isReplacedByText = written.changed && !append && typeof content === "string";
    const broken = isReplacedByText ? await syntaxNotice(target, content, signal) : undefined;
    return { ...written, lacksCrlf, unreadBytes, broken };
  });
  const written = outcome.value;
  if (!append && written) readRecordOf(workspace, state).noteWritten(realPath, written.hash);
  if (written?.lacksCrlf) context.notice(crlfNotice(path, isByteStream(content)));
  let warning = written?.broken;
  if (isMisnamed && !append) {
    warning = `${path} now holds text, not the format that its name says. If that was meant as base64, look for quotes or other text around it.`;
  } else if (isByteStream(content) && outcome.changed && written?.bytes === 0 && !args.allowEmpty) {
    warning = `The input was empty, as when an earlier stage of a pipe has failed, and so is ${path}.`;
  }
  if (decodedAs) {
    context.notice(
      `The content was base64 of ${decodedAs}, so it was decoded. Set \`fromBase64\` to false to prevent that.`,
    );
  } else if (warning) context.notice(warning);
  return {
    path,
    bytes: written?.bytes ?? stateAt(realPath)?.size ?? 0,
    changed: outcome.changed,
    backupPath: outcome.backupPath(realPath),
    hash: append ? undefined : (written?.hash ?? outcome.repeatedHash),
    encoding: written?.encoding,
    decodedAs,
    unreadBytes: written?.unreadBytes,
    warning,
  };
}

function keyOf({ mode, encoding }: WriteFileArgs, content: string | Uint8Array): unknown {
  return [mode, encoding, typeof content, contentHash(content)];
}

function requireConsistent({ append, mode, encoding, content, fromBase64 }: WriteFileArgs): void {
  if (mode && append !== undefined && append !== mode.startsWith("a")) {
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: `\`mode\` ${mode} and \`append\` contradict each other.`,
      suggestion: "Give only one of them.",
    });
  }
  const isBytes = fromBase64 || mode?.endsWith("b") || content instanceof Uint8Array;
  if (isBytes && encoding !== undefined) {
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: "Bytes are stored exactly, so `encoding` cannot apply to them.",
      suggestion: "Leave `encoding` out, or give text without `fromBase64` or a b in `mode`.",
    });
  }
}

/** As much of a stream as the checks look at, if it is UTF-8 text. */
async function textIn({ operation }: Change, { file, bytes }: Staged): Promise<string | undefined> {
  const { head } = await withContent(operation, file, (content) =>
    peekBytes(content, bytes > MAX_CHECKED_BYTES ? SAMPLE_BYTES : bytes, operation.signal),
  );
  // The last character may have been cut in two.
  const text = new StringDecoder().write(head);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they tell bytes from text.
  return text === "" || /[\0-\x06\x0e-\x19\uFFFD]/.test(text) ? undefined : text;
}

async function syntaxNotice(
  target: WriteTarget,
  text: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const { old, shownPath } = target;
  if (!old || old.size > MAX_CHECKED_BYTES || text.length > MAX_CHECKED_BYTES) return undefined;
  return brokenSyntax(shownPath, [target.readStart(old.size)], [Buffer.from(text)], signal);
}

function crlfNotice(path: string, isStream: boolean): string {
  return isStream
    ? `${path} had CRLF line endings and now has LF, since a stream is stored exactly.`
    : `The CRLF line endings of ${path} were kept. To store text exactly, set \`mode\` wb.`;
}

function requireEmpty({ old, shownPath: path }: WriteTarget): void {
  if (!old) return;
  throw new FileToolError({
    code: "EMPTY_INPUT",
    message: `The input is empty, as when an earlier stage of a pipe has failed, so ${path} was kept.`,
    suggestion: "Set `allowEmpty` if it is meant to be emptied.",
    path,
  });
}

function noFolderError(path: string): FileToolError {
  return new FileToolError({
    code: "FILE_NOT_FOUND",
    message: `The folder of ${path} does not exist.`,
    suggestion: "Create it first, or let this call create it, which is the default.",
    path,
  });
}
