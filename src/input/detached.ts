/** A copy for keeping. A slice of a string, or a match in it, keeps the whole of that string alive. */
export function detached(text: string): string {
  return JSON.parse(JSON.stringify(text));
}
