import type { Reader } from '../reader.ts';
// PLACEHOLDER
export const atif: Reader = { host: 'atif', identify: () => [], read() {} };
