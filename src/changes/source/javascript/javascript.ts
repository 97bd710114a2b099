import type { Tree } from '../../diff.ts';
import type { Language } from '../analysis.ts';
import { moduleOf } from './module.ts';
import { SCRIPT } from './paths.ts';
import { WiringSearch } from './wiring.ts';

export const javascript = {
  reads: (path: string) => SCRIPT.test(path),
  substanceOf(path: string, text: string) {
    const module = moduleOf(path, text);
    return module.is === 'module' ? module.substance : module;
  },
  wiringIn(tree: Tree, isNew: (path: string) => boolean) {
    const search = new WiringSearch(tree, isNew);
    return (path: string) => search.wiringOf(path);
  },
} satisfies Language;
