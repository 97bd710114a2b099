import type { Language } from '../analysis.ts';
import { parseSource } from './parse.ts';

export const javascript: Language = {
  reads: (path) => /\.(?:[cm]?[jt]s|[jt]sx)$/i.test(path),
  substanceOf(path, text) {
    const file = parseSource(path, text);
    if ('is' in file) return file;
    return file.program.body.length > 0 ? { is: 'real' } : { is: 'stub', line: null, sign: 'holds no code' };
  },
  wiringIn: () => () => ({ is: 'not_analysed', why: 'language' }),
};
