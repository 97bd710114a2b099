// Building every pattern and table of the modules that a run loads takes a tenth of a short run, which uses few of them.
import { visit } from './rewrite.mjs';

/** By this project's convention such a name is never assigned again, and making its value does nothing else. */
const CONSTANT = /^[A-Z][A-Z\d_]+$/;
const CHEAP = /^(?:(?:String|Numeric|Boolean|Null)Literal|ArrowFunctionExpression|ClassExpression)$/;
/** esbuild says where each part of a chunk came from. */
const ORIGIN = /^ (src|rules|node_modules)\//;

/** Edits to a chunk, as esbuild gives it, after which each of our own constants is made when it is first used. */
export function lazyTables({ program, comments }) {
  const tables = tablesIn(program, comments);
  const edits = [];
  const makers = new Map([...tables.keys()].map((name, position) => [name, `make$${position}`]));
  for (const [name, { id, init }] of tables) {
    edits.push([id.end, init.start, `, ${makers.get(name)} = () => (`], [init.end, init.end, ')']);
  }
  visit(program, (node, around) => {
    if (node.type === 'Identifier' && tables.has(node.name) && isUse(node, around.at(-1)))
      edits.push(editOfUse(node, makers.get(node.name), around.at(-1), around.at(-2)));
  });
  return edits;
}

function tablesIn({ body }, comments) {
  const origins = comments.filter(({ value }) => ORIGIN.test(value));
  const isOurs = ({ start }) => /^ (?:src|rules)\//.test(origins.findLast(({ end }) => end < start)?.value ?? '');
  const tables = new Map();
  for (const declared of body.flatMap(({ declarations = [] }) => declarations)) {
    const { id, init } = declared;
    if (CONSTANT.test(id.name ?? '') && init && !CHEAP.test(init.type) && !init.extra?.parenthesized && isOurs(id))
      tables.set(id.name, declared);
  }
  for (const { local } of body.flatMap(({ type, specifiers }) => (type === 'ExportNamedDeclaration' ? specifiers : [])))
    tables.delete(local.name);
  return tables;
}

/** esbuild gives no inner variable the name of an outer one, so only a property's name is something else. */
function isUse(node, parent) {
  if (parent.id === node || parent.imported === node || parent.exported === node) return false;
  return parent.computed || (parent.key !== node && parent.property !== node);
}

function editOfUse({ name, start, end }, maker, parent, grandparent) {
  const use = `(${name} ??= ${maker}())`;
  if (parent.type !== 'ObjectProperty' || parent.computed) return [start, end, use];
  const key = parent.key.name;
  if (grandparent.properties[0].key?.name === '__esModule')
    return [parent.start, parent.end, `get ${key}() { return ${use}; }`];
  return [start, end, parent.shorthand ? `${key}: ${use}` : use];
}
