/** A table in rules/, parsed at build time. Its importer states its type, and a test checks the table against it. */
declare module '*.yml' {
  const table: unknown;
  export default table;
}
