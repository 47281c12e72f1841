import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { scratchFolder, sh } from "../shell.ts";

/** Enough for a search to start its threads. */
const TREE_FILES = 6000;

/** The installed command: its dotted bins, a threaded search and an MCP exchange. */
export function checkCommand(binFolder: string): void {
  const folder = scratchFolder();
  const env = {
    PATH: binFolder + delimiter + process.env.PATH,
    TOOLRAIL_STATE_DIR: scratchFolder(),
  };

  const pipeline = `echo '{"a":"aGk="}' | object.getattr .a | data.from_base64 | file.write hi.txt > /dev/null`;
  assert.equal(sh(`${pipeline}; file.read hi.txt`, folder, env), "hi");

  for (let index = 0; index < TREE_FILES; index++) {
    mkdirSync(join(folder, `tree/${index % 100}`), { recursive: true });
    writeFileSync(join(folder, `tree/${index % 100}/${index}.txt`), `line ${index}\n`);
  }
  const search = "toolrail file.search '^line 4242$' | object.getattr '.matches[0].path'";
  assert.equal(sh(search, folder, env), "tree/42/4242.txt\n");

  const clientInfo = { name: "check", version: "1" };
  const messages = [
    {
      id: 1,
      method: "initialize",
      params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo },
    },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/call", params: { name: "read_file", arguments: { path: "hi.txt" } } },
  ].map((message) => JSON.stringify({ jsonrpc: "2.0", ...message }));
  // The server ends with its stdin, so that stays open until both replies are there.
  const exchange = `coproc toolrail mcp .; echo '${messages.join("\n")}' >&"\${COPROC[1]}"
    read -t 30 -r reply <&"\${COPROC[0]}"; read -t 30 -r reply <&"\${COPROC[0]}"; echo "$reply"; kill $COPROC_PID`;
  assert.match(JSON.parse(sh(exchange, folder, env)).result.content[0].text, /^hi/);
}
