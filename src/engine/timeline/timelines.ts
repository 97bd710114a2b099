import type { Facts } from '../../facts/facts.ts';
import { redact } from '../../secrets/redact.ts';
import { EXCERPT_LENGTH, quoteOf, type Showing } from '../excerpt.ts';
import type { Timeline, TimelineEntry } from '../report.ts';
import { nameOf } from '../sessions/summary.ts';
import type { Citations } from '../violations.ts';
import { stepFinder } from './cited.ts';
import { inOrder, Lanes } from './happenings.ts';
import { type Step, stepsOf } from './steps.ts';
import { fairShare, thinned } from './thinning.ts';

/** For all the sessions of a run together. The evidence of findings comes on top. */
export const MAX_ENTRIES = 20_000;

/** The timelines of a run, which share a fixed amount of room however many and long its sessions are. */
export class Timelines {
  readonly #showing: Showing;
  readonly #room: number;
  readonly #held: { timeline: Timeline; cited: Set<number> }[] = [];
  #share: number;
  #added = 0;

  constructor(showing: Showing, room = MAX_ENTRIES) {
    this.#showing = showing;
    this.#room = room;
    this.#share = room;
  }

  /** Points each piece of evidence at its entry. The timeline may still lose other entries, until `settle`. */
  add(facts: Facts, citations: Citations): Timeline {
    const { steps, cited } = citedSteps(facts, citations);
    const numbered = steps.map((step, id) => ({ id, type: step.deed.type, step }));
    const kept = thinned(numbered, cited, this.#share);
    const timeline = { ...shown(kept, this.#showing), omitted: steps.length - kept.length };
    this.#held.push({ timeline, cited });
    this.#added += kept.length - cited.size;
    if (this.#added > this.#room) this.settle();
    return timeline;
  }

  settle(): void {
    const sizes = this.#held.map(({ timeline, cited }) => timeline.entries.length - cited.size);
    this.#share = Math.min(this.#share, fairShare(sizes, this.#room));
    this.#added = 0;
    for (const { timeline, cited } of this.#held) {
      const entries = thinned(timeline.entries, cited, this.#share);
      timeline.omitted += timeline.entries.length - entries.length;
      timeline.entries = entries;
    }
  }
}

function citedSteps(facts: Facts, citations: Citations): { steps: Step[]; cited: Set<number> } {
  const known = stepsOf(facts);
  const stepOf = stepFinder(known);
  const proofs = [...citations].map(([evidence, moment]) => ({ evidence, step: stepOf(evidence.label, moment) }));
  const steps = [...new Set([...known, ...proofs.map(({ step }) => step)])].sort(inOrder);
  const ids = new Map(steps.map((step, id) => [step, id]));
  for (const { evidence, step } of proofs) evidence.entry = ids.get(step);
  return { steps, cited: new Set(proofs.flatMap(({ evidence }) => evidence.entry ?? [])) };
}

function shown(steps: { id: number; step: Step }[], showing: Showing): Omit<Timeline, 'omitted'> {
  const lanes = new Lanes();
  const files = new Map<string, number>();
  const entries = steps.map(({ id, step: { at, deed } }): TimelineEntry => {
    const file = files.get(at.place.file) ?? files.size;
    files.set(at.place.file, file);
    return {
      id,
      ...('tool' in deed ? { ...deed, tool: nameOf(deed.tool) } : deed),
      lane: lanes.positionOf(at),
      file,
      line: at.place.line,
      time: at.time,
      excerpt: quoteOf(at.text, EXCERPT_LENGTH, showing),
    };
  });
  return {
    lanes: lanes.all.map(({ agent, thread }) => ({ agent: nameOf(agent), thread })),
    files: [...files.keys()].map((file) => redact(file)),
    entries,
  };
}
