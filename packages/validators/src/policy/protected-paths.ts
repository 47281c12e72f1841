// Every pattern here is for absolute paths with forward slashes.

/** Each stands for a whole name, and for everything below it. */
const SECRET_NAMES = [
  String.raw`\.env(?:rc|\.(?!(?:[^/]*\.)?(?:example|sample|template|dist)(?:/|$))[^/]*)?`,
  String.raw`\.(?:ssh|gnupg|aws|azure|kube|oci)`,
  String.raw`\.config/(?:gcloud|gh/hosts\.yml)`,
  String.raw`\.docker/config\.json`,
  String.raw`\.(?:netrc|pgpass|pypirc|npmrc|git-credentials|s3cfg|boto|vault-token)`,
  String.raw`id_(?:rsa|dsa|ecdsa|ed25519)(?![^/]*\.pub$)(?:[._-][^/]*)?`,
  String.raw`application_default_credentials\.json`,
];
const KEY_EXTENSIONS = "pem|key|p8|p12|pfx|ppk|jks|keystore";

// With "u", case folds as on file systems that ignore it, where "ſ" is an "s".
const SECRET = new RegExp(`/(?:${SECRET_NAMES.join("|")})(?:/|$)|\\.(?:${KEY_EXTENSIONS})$`, "iu");
const GIT_FOLDER = /\/\.git(?:\/|$)/i;

export function isSecretPath(path: string): boolean {
  return SECRET.test(path);
}

export function isInGitFolder(path: string): boolean {
  return GIT_FOLDER.test(path);
}
