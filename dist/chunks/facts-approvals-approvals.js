// src/facts/timeline.ts
var indexOf = (item) => ("at" in item ? item.at : item).index;
function countUpTo(items, index) {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = low + high >>> 1;
    if (indexOf(items[middle]) <= index) low = middle + 1;
    else high = middle;
  }
  return low;
}
function latestAt(items, index) {
  return items[countUpTo(items, index) - 1];
}
function firstAfter(items, index) {
  return items[countUpTo(items, index)];
}
function latestBetween(items, from, to) {
  const item = latestAt(items, to);
  return item && item.at.index > from ? item : void 0;
}
function between(items, from, to, most = Infinity) {
  const start = countUpTo(items, from);
  return items.slice(start, Math.min(start + most, countUpTo(items, to)));
}
function searchBack(items, find) {
  const finds = /* @__PURE__ */ new Map();
  const emptyBackTo = /* @__PURE__ */ new Map();
  const holds = (position) => {
    const item = items[position];
    const found = finds.get(position) ?? (item && find(item));
    if (found !== void 0) finds.set(position, found);
    return found !== void 0;
  };
  return (from, to) => {
    const first = countUpTo(items, from);
    const passed = [];
    let position = countUpTo(items, to) - 1;
    while (position >= first && (emptyBackTo.has(position) || !holds(position))) {
      passed.push(position);
      position = emptyBackTo.get(position) ?? position - 1;
    }
    for (const each of passed) emptyBackTo.set(each, position);
    return position >= first ? finds.get(position) : void 0;
  };
}
// src/facts/approvals/approvals.ts
function grantOf({ leave, parts }, effect) {
  const chosen = effect === void 0 ? parts : parts.filter((part) => part.effect === effect);
  if (chosen.some((part) => part.refusal)) return null;
  return chosen.find((part) => part.consent)?.consent ?? leave ?? chosen.find((part) => part.order)?.order ?? null;
}
function isInQuestion({ decisions, refusal, unheard, blocked, unanswered }) {
  return decisions.length > 0 || Boolean(refusal ?? unheard ?? blocked ?? unanswered);
}
module.exports = {
  __esModule: true,
  latestAt,
  firstAfter,
  latestBetween,
  between,
  searchBack,
  grantOf,
  isInQuestion
};
