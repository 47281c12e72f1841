/** The error of an action that must throw. */
export function failureOf(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error("Expected a failure, but there was none.");
}
