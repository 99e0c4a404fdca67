/** A module and all that it imports, as one function that gives its default export. See web/toolchain/site.ts. */
declare module "*?function" {
  export default function run(): unknown;
}
