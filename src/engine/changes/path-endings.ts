/** `a/b/c`, `b/c` and `c`. */
export function endingsOf(path: string): string[] {
  return path.split('/').map((_, from, parts) => parts.slice(from).join('/'));
}
