import { parse } from '@babel/parser';

/** Applies the edits that each pass finds in a chunk's syntax tree. An edit is a start, an end and the text for between. */
export function rewritten(module, passes) {
  const tree = parse(module, { sourceType: 'module', attachComment: false });
  const edits = passes.flatMap((pass) => pass(tree)).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  let [text, copied] = ['', 0];
  for (const [start, end, insert] of edits) {
    text += module.slice(copied, start) + insert;
    copied = end;
  }
  return text + module.slice(copied);
}

/** Shows each node with those around it, the nearest last. */
export function visit(node, see, around = []) {
  see(node, around);
  around.push(node);
  for (const child of Object.values(node).flat()) if (child?.type) visit(child, see, around);
  around.pop();
}
