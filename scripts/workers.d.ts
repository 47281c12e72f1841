/** A worker's whole program. tsup.config.ts builds it. */
declare module "#*-worker" {
  export const source: string;
}
