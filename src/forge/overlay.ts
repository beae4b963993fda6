/** Inherited, not spread, so that `firesEvents` stays a getter. */
export function overlay<Base extends object>(base: Base, changes: Partial<Base>): Base {
  return Object.assign(Object.create(base) as Base, changes);
}
