import type { NotAnalysed, Source } from '../../changes/source/analysis.ts';
import type { FileFacts } from '../../facts/changes/change-facts.ts';
import type { Depth, Finding } from '../rule.ts';
import { findingAbout, type Kind } from './findings.ts';

export interface Reach {
  depth: Depth;
  note?: string;
  finding?: Finding<Kind>;
}

const NOT_ANALYSED: Record<NotAnalysed['why'], string> = {
  language: 'language not analysed',
  syntax: 'not analysed: does not parse',
  no_checkout: 'not analysed further: no checkout',
  too_large: 'not analysed: too large, or not text',
};

/** How far a file of code gets. A fault that was there before the change is a finding only in a required file. */
export function reachOf(file: FileFacts, source: Source, isRequired: boolean): Reach {
  const { path } = file;
  const substance = source.substanceOf(path);
  if (substance.is === 'not_analysed') return { depth: 'exists', note: NOT_ANALYSED[substance.why] };
  if (substance.is === 'stub') {
    const { line, sign } = substance;
    if (!isRequired && !isNewStub(file, line, source)) return { depth: 'exists', note: 'a stub, not known to be new' };
    const finding = findingAbout(path, 'stub', `{subject} is a stub: it ${sign}.`, line ?? firstAddedLine(file));
    return { depth: 'exists', note: 'a stub', finding };
  }
  const wiring = source.wiringOf(path);
  if (wiring.is === 'not_analysed') return { depth: 'substantive', note: NOT_ANALYSED[wiring.why] };
  if (wiring.is === 'wired') return { depth: file.status === 'tested' ? 'functional' : 'wired' };
  const reach: Reach = { depth: 'substantive', note: 'nothing in use imports it' };
  if (!isRequired && file.changed?.change !== 'added') return reach;
  const message = 'Nothing in use imports {subject}, and it is no entry point.';
  return { ...reach, finding: findingAbout(path, 'unwired', message, firstAddedLine(file)) };
}

/** Where a review can comment on the file as a whole. */
function firstAddedLine({ changed }: FileFacts): number | null {
  return changed?.lines?.find(({ kind }) => kind === 'added')?.line ?? null;
}

function isNewStub({ changed }: FileFacts, stubLine: number | null, source: Source): boolean {
  if (!changed) return false;
  if (changed.change === 'added') return true;
  if (changed.lines?.some(({ kind, line }) => kind === 'added' && line === stubLine)) return true;
  return source.formerSubstanceOf(changed).is === 'real';
}
