// src/shell/arguments.ts
function readArguments(args, syntax = {}) {
  const options = [];
  const operands = [];
  let index = 0;
  for (; index < args.length; index++) {
    const word = args[index] ?? "";
    const isOption = word.length > 1 && word.startsWith("-");
    if (word === "--" || !isOption && syntax.stopAtOperand) break;
    if (!isOption) operands.push(word);
    else if (readOption(word, args[index + 1], syntax, options)) index++;
  }
  const afterDashes = index < args.length && args[index] === "--" ? args.slice(index + 1) : null;
  return {
    operands: index < args.length ? operands.concat(afterDashes ?? args.slice(index)) : operands,
    afterDashes,
    has: (...names2) => isGiven(options, names2),
    value: (...names2) => valuesOf(options, names2).at(-1),
    values: (...names2) => valuesOf(options, names2)
  };
}
function isGiven(options, names2) {
  for (const { name } of options) if (names2.includes(name)) return true;
  return false;
}
function valuesOf(options, names2) {
  const values = [];
  for (const { name, value } of options) if (value !== void 0 && names2.includes(name)) values.push(value);
  return values;
}
function readOption(word, next, syntax, options) {
  if (syntax.valued?.includes(word)) {
    options.push({ name: word, value: next });
    return true;
  }
  if (!word.startsWith("--")) return readShortOptions(word, next, syntax, options);
  const equals = word.indexOf("=");
  options.push(
    equals < 0 ? { name: word, value: void 0 } : { name: word.slice(0, equals), value: word.slice(equals + 1) }
  );
  return false;
}
var MAX_COMBINED = 32;
function readShortOptions(word, next, syntax, options) {
  for (let at = 1; at < Math.min(word.length, MAX_COMBINED); at++) {
    const name = `-${word[at]}`;
    const valued = syntax.valued?.includes(name) ?? false;
    if (valued || syntax.attached?.includes(name)) {
      const rest = word.slice(at + 1);
      const takesNext = valued && rest === "";
      options.push({ name, value: takesNext ? next : rest });
      return takesNext;
    }
    options.push({ name, value: void 0 });
  }
  return false;
}
function names(list) {
  return list.trim().split(/\s+/);
}
module.exports = {
  __esModule: true,
  readArguments,
  names
};
