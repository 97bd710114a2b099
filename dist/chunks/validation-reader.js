import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);

// src/validation/reader.ts
var Malformed = class extends Error {
  line;
  constructor(cause, line) {
    super(cause);
    this.line = line;
  }
};

export {
  Malformed
};
