import type { Reader } from '../reader.ts';
// PLACEHOLDER
export const messageList: Reader = { host: 'messageList', identify: () => [], read() {} };
