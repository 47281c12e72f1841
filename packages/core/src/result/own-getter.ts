/**
 * A getter to define on each instance, where `{ ...instance }` finds it, unlike one of a class.
 * Make it once for the class: an object literal with getters takes several times as long to build.
 */
export function ownGetter<Owner>(get: (this: Owner) => unknown): PropertyDescriptor {
  return { get, enumerable: true };
}
