// src/changes/source/brackets.ts
var CLOSERS, make_CLOSERS = () => ({ "(": ")", "[": "]", "{": "}" });
var Brackets = class {
  #awaited = [];
  #mismatched = false;
  note(bracket) {
    const closer = (CLOSERS ??= make_CLOSERS())[bracket];
    if (closer) this.#awaited.push(closer);
    else if (this.#awaited.pop() !== bracket) this.#mismatched = true;
  }
  get areOpen() {
    return this.#awaited.length > 0;
  }
  get areBalanced() {
    return !this.#mismatched && !this.areOpen;
  }
};
module.exports = {
  __esModule: true,
  Brackets
};
