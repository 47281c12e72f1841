import { inspect } from "node:util";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { errorFrom, textFrom } from "../../../../test/outcome.ts";
import { probe } from "../../test/probe.ts";
import { maskCredentials } from "./mask-credentials.ts";
import { ToolError } from "./tool-error.ts";

const DSN = "postgres://app:hunter2@db";

// The secret is what stands between « and ».
it.each([
  "connect postgres://app:«hunter2»@db failed",
  "redis://:«hunter2»@cache:6379/0 and amqp://guest:«guest»@mq",
  "mongodb+srv://app:«p@ss/w#rd?»@a.example,b.example/db",
  "mysql://me@server:«it's»@db:3306",
  "postgres://app:«12/34»@db/shop",
  "https://me:«hunter2»@registry.example/@scope/name?to=a@b.example",
  "fatal: 'https://«ghp_abc123»@git.example/a/b.git' not found",
  "https://«abc123:x-oauth-basic»@git.example https://«sk_live_1:»@api.example",
  "app:«hunter2»@tcp(db:3306)/shop",
  "GET /v1?user=me&password=«hunter2»&page=2",
  "https://a.example/?access_token=«a.b-c»#top ?key=«AIza1» ?sv=1&sig=«a%2F» ?X-Amz-Signature=«f00»",
  "Server=db;User Id=sa;Password=«hunter 2»;Encrypt=true",
  "Driver={ODBC};Uid=sa;Pwd=«{a;b}»;",
  "AccountName=a;AccountKey=«ab+/cd==»",
  "host=db password=«'hunter 2'» dbname=shop",
  "Command failed: PGPASSWORD=«a&b» psql --api-key=«k1»",
  "401 with Authorization: Bearer «eyJ.a-b_c» from the API",
  "proxy-authorization: Basic «dXNlcjpwYXNz»\r\nAccept: */*",
  "Authorization: «hunter2»",
  "Authorization: «SSWS 00abc»",
  'Authorization: Digest «username="me", response="f00"»',
  "curl -H 'X-Api-Key: «hunter2»' -H 'PRIVATE-TOKEN: «glpat-1»'",
  "Cookie: «sid=1; theme=dark»\nSet-Cookie: «sid=2; Path=/»",
  '{"Authorization":"«Bearer a\\"b»","password": "«hunter2»","user":"me"}',
  '{\\"client_secret\\":\\"«hunter2»\\"}',
  "{ authorization: '«Token abc»', 'set-cookie': [ '«sid=1»' ], 'x-api-key' => '«abc1»' }",
  "sent Bearer «sk-abc123» and Basic «dXNlcjpwYXNz»",
])("masks %j", (marked) => {
  const masked = marked.replace(/«.*?»/g, "***");
  expect(maskCredentials(marked.replace(/[«»]/g, ""))).toBe(masked);
  expect(maskCredentials(masked)).toBe(masked);
});

it.each([
  "ssh://git@git.example/a.git, postgres://app@db:5432/shop and me@mail.example",
  "http://localhost:4873/@scope/name https://a.example/@me?to=a@b.example http://[::1]:80/a@b",
  "file:///C:/me@work/a.txt http://localhost:3000/users/me@mail.example",
  "max_tokens=5, token == 3, key=name, PWD=/home/me, passwords=3",
  "Unexpected token: '}'. Invalid password: too short. `apiKey`: expected string",
  "Bearer authentication needs a bearer token; see Basic settings.",
])("leaves %j alone", (text) => {
  expect(maskCredentials(text)).toBe(text);
});

describe("a call", () => {
  it.each([
    new Error(`connect ${DSN} failed`),
    `connect ${DSN} failed`,
    { status: 401, url: DSN },
    new ToolError({ code: "DOWN", message: `No ${DSN}.`, suggestion: `Start ${DSN}.` }),
  ])("shows no credential of what was thrown, and keeps it as the cause (%#)", async (thrown) => {
    const events = [];
    const logger = (event) => events.push(event);
    const result = await probe({ execute: () => Promise.reject(thrown) }, { logger })();
    expect(result.text).toContain("postgres://app:***@db");
    const shown = [result.error.stack, JSON.stringify([result, events]), inspect([result, events])];
    expect(shown.join()).not.toContain("hunter2");
    expect(inspect(result.error.cause)).toContain(DSN);
  });

  it("logs masked arguments, while the tool and its result have them whole", async () => {
    const events = [];
    const args = {
      url: DSN,
      deep: [{ link: new URL(DSN), headers: new Headers({ cookie: "hunter2" }) }],
      headers: { Authorization: "hunter2", accept: "*/*" },
      apiKey: "hunter2",
      maxTokens: 5,
    };
    const definition = { input: z.looseObject({}), execute: ({ url }) => url };
    const call = probe(definition, { logger: (event) => events.push(event) });
    expect(await textFrom(call(args))).toBe(DSN);
    expect(inspect(events, { depth: null })).not.toContain("hunter2");
    expect(events[0].args).toMatchObject({ headers: { accept: "*/*" }, maxTokens: 5 });
  });

  it("quotes a file's lines as they are for the caller, but not for the log", async () => {
    const events = [];
    const error = new ToolError({ code: "NO_MATCH", message: `Nearest:\n${DSN}`, suggestion: "" });
    const call = probe({ execute: () => Promise.reject(error) }, { logger: (e) => events.push(e) });
    expect((await errorFrom(call())).message).toContain(DSN);
    expect(JSON.stringify(events) + inspect(events)).not.toContain("hunter2");
  });
});
