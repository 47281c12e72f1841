/** The value of a call that must succeed. */
export async function valueFrom(call) {
  const result = await call;
  if (!result.ok) throw result.error;
  return result.value;
}

/** The text of a call that must succeed. */
export async function textFrom(call) {
  const result = await call;
  if (!result.ok) throw result.error;
  return result.text;
}

/** The error of a call that must fail. */
export async function errorFrom(call) {
  const result = await call;
  if (result.ok) throw new Error(`Expected a failure, but got: ${result.text}`);
  return result.error;
}
