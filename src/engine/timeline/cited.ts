import type { Moment } from '../../facts/moment.ts';
import { groupBy } from '../../input/group.ts';
import type { Step } from './steps.ts';

/**
 * Gives the step that a proof shows. A line cannot tell, since some forms have one line or none, so the event does. Of
 * its several steps, it is the run that ended as the label says, else the first with the proof's words, else the first.
 * An event with no step, such as an instruction file, gets a new one, which is not among `steps`.
 */
export function stepFinder(steps: Step[]): (label: string, moment: Moment) => Step {
  const byEvent = groupBy(steps, ({ at }) => at.index);
  const byWords = new Map<number, Map<string, Step[]>>();
  const byResult = groupBy(steps, ({ at, deed }) => deed.type === 'run' && `${at.index} ${deed.result}`);
  return (label, moment) => {
    const { index, text } = moment;
    const together = byEvent.get(index) ?? [{ at: moment, deed: { type: 'other' } }];
    byEvent.set(index, together);
    if (together.length === 1) return together[0];
    const words = byWords.get(index) ?? groupBy(together, ({ at }) => at.text);
    byWords.set(index, words);
    return byResult.get(`${index} ${label}`)?.[0] ?? words.get(text)?.[0] ?? together[0];
  };
}
