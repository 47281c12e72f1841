export const MASK = "***";

// Every repetition below is bounded, or cannot start again inside its own match, so the time
// grows with the length of the text alone. A match starts at a separator and looks back for a
// name, which is far quicker than trying each name at each letter.

/** How the name of a credential ends, as in `PGPASSWORD`, `client_secret` and `X-Api-Key`. */
const SECRET =
  "pass(?:word|wd|phrase)|secret|token|credentials?|signature|(?:api|access|account|private|secret|subscription)[_-]?key";
/** The same for a header whose value is one word. */
const KEY = "api-?key|-(?:token|secret)|(?:access|auth|subscription)-key";
const FIELD = String.raw`${SECRET}|${KEY}|authorization|\bcookies?`;
const SECRET_NAME = new RegExp(`(?:${FIELD}|^pwd)$`, "i");
/** The quote after a name or before a value, which is escaped in JSON within JSON. */
const QUOTE = String.raw`\\?["']`;
const QUOTED = String.raw`(?:\\"[^"\n]{1,8192}?\\"|"(?:\\.|[^"\\\n]){1,8192}"|'[^'\n]{1,8192}')`;

/** What follows `://`, up to where a URL must end. */
const URL_REST = /:\/\/(?:(?!:\/\/)[^\s"]){1,8192}/g;
/** The same without a scheme, as Go's MySQL driver spells it: `app:hunter2@tcp(db)/shop`. */
const DSN_PASSWORD = /(?<=\w):[^\s:]{1,256}(?=@(?:tcp|unix)\()/g;
const QUERY_VALUE = new RegExp(
  String.raw`=(?<=[?&](?:[\w.-]{0,40}(?:${SECRET})|key|sig|auth|pass|pwd)=)[^\s&#"'<>]+`,
  "gi",
);
/** In a connection string a value runs to the next semicolon, spaces and all. */
const SETTING_VALUE = new RegExp(
  String.raw`=(?<=(?:${SECRET}|; ?pwd) ?=)(?!=|\*{3}) ?(?:${QUOTED}|\{[^}\n]{1,256}\}|(?<=; ?[\w ]{1,40}= ?)[^;"\n]+|[^\s;"']+)`,
  "gi",
);
/** A field of an object as JSON, Python or Node prints it. */
const FIELD_VALUE = new RegExp(
  String.raw`(?::|=>)(?<=(?:${FIELD})(?:${QUOTE})? ?(?::|=>)) ?(?:\[\s{0,40})?(${QUOTED})`,
  "gi",
);
const COOKIE_HEADER = /:(?<=\bcookie:) {0,8}(?=[\w.-]{1,256}=)[^\r\n]+/gi;
/** After a scheme that has one word only that word goes; after any other, the rest of the line. */
const AUTHORIZATION_HEADER =
  /([:=](?<=authorization.) {0,8})(?:((?:bearer|basic|token) )[^\s"'`,;]+|(digest )?[^\s"'`\\[{][^\r\n]*)/gi;
const KEY_HEADER = new RegExp(String.raw`(:(?<=(?:${KEY}):) {0,8})[\w~+/.=%-]+`, "gi");
const SCHEME_VALUE = /\b(bearer|basic) ([\w~+/.-]{6,}=*)/gi;

/**
 * ```ts
 * maskCredentials("connect postgres://app:hunter2@db failed");
 * // connect postgres://app:***@db failed
 * ```
 * Masks what stands where only a credential does: in a URL, a connection string, a header or a
 * field with a telling name. It does not guess at secrets by their looks.
 */
export function maskCredentials(text: string): string {
  return text
    .replace(URL_REST, maskUserInfo)
    .replace(DSN_PASSWORD, `:${MASK}`)
    .replace(QUERY_VALUE, `=${MASK}`)
    .replace(SETTING_VALUE, `=${MASK}`)
    .replace(FIELD_VALUE, maskField)
    .replace(COOKIE_HEADER, `: ${MASK}`)
    .replace(AUTHORIZATION_HEADER, `$1$2$3${MASK}`)
    .replace(KEY_HEADER, `$1${MASK}`)
    .replace(SCHEME_VALUE, (match, scheme, value) =>
      isCredential(scheme, value) ? `${scheme} ${MASK}` : match,
    );
}

/** Whether a field or header of this name holds a credential. */
export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name.slice(-40));
}

function maskUserInfo(match: string, at: number, text: string): string {
  const rest = match.slice("://".length);
  const scheme = text.slice(Math.max(0, at - 6), at);
  const isWeb = /(?:https?|wss?)$/i.test(scheme);
  const end = userInfoEnd(rest, isWeb);
  if (end <= 0) return match;
  const [user = "", password] = rest.slice(0, end).split(":", 2);
  // A token may stand where the name does: alone, or with a password that is only a filler.
  const isName =
    user.length < 20 &&
    (password === undefined
      ? !isWeb && !/rediss?$/i.test(scheme)
      : !/^(?:x?|x-oauth-basic|api_token)$/i.test(password));
  if (isName && password === undefined) return match;
  return `://${isName ? `${user}:` : ""}${MASK}${rest.slice(end)}`;
}

/** Where the `@` before the host is. People leave `@`, `/`, `?` and `#` unescaped in passwords. */
function userInfoEnd(rest: string, isWeb: boolean): number {
  const authority = rest.slice(0, rest.search(/[/?#]|$/));
  const mayBePort = /:\d*$/.test(authority);
  if (!/^[^:[]*:/.test(authority) || (mayBePort && isWeb)) return authority.lastIndexOf("@");
  // Not the `@` of `/@scope/package` or of `?to=a@example.com`, unless there is no other.
  const end = rest.split(/\/@|[?&]\w{1,40}=/, 1)[0]?.lastIndexOf("@") ?? -1;
  return end < 0 && !mayBePort ? rest.indexOf("@") : end;
}

function maskField(match: string, quoted: string): string {
  const quote = quoted.slice(0, quoted.startsWith("\\") ? 2 : 1);
  // "Unexpected token: '}'" tells of a parser.
  if (quoted.length < 2 * quote.length + 3) return match;
  return `${match.slice(0, -quoted.length)}${quote}${MASK}${quote}`;
}

/** "Bearer authentication" and "basic settings" are prose. */
function isCredential(scheme: string, value: string): boolean {
  if (scheme.toLowerCase() === "bearer") return !/^[A-Z]?[a-z]{1,15}\.?$/.test(value);
  return /^[ -9;-~]+:/.test(Buffer.from(value.slice(0, 256), "base64").toString("latin1"));
}
