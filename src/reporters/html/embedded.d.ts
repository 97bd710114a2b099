/** A script or style sheet with all that it imports, compiled for the browser at build time. */
declare module '*?embedded' {
  const code: string;
  export default code;
}
