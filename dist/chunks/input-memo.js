// src/input/memo.ts
function memoized(make) {
  const made = /* @__PURE__ */ new Map();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key);
  };
}
function weaklyMemoized(make) {
  const made = /* @__PURE__ */ new WeakMap();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}
function lazily(make) {
  let value;
  return () => value ??= make();
}
module.exports = {
  __esModule: true,
  memoized,
  weaklyMemoized,
  lazily
};
