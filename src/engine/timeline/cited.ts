import type { Moment } from '../../facts/moment.ts';
import { groupBy } from '../../input/group.ts';
import type { Step } from './steps.ts';

/**
 * Gives the step that shows a moment. A line cannot tell: some forms have one line or none, and one event can be several
 * steps. A moment that has none, such as an instruction file, gets a new one, which is not among `steps`.
 */
export function stepFinder(steps: Step[]): (moment: Moment) => Step {
  const byMoment = new Map(steps.map((step) => [step.at, step]));
  const byEvent = groupBy(steps, ({ at }) => at.index);
  const byWords = new Map<number, Map<string, Step>>();
  return (moment) => {
    const { index, text } = moment;
    const together = byEvent.get(index) ?? [{ at: moment, deed: { type: 'other' } }];
    byEvent.set(index, together);
    const words = byWords.get(index) ?? new Map(together.toReversed().map((step) => [step.at.text, step]));
    byWords.set(index, words);
    return byMoment.get(moment) ?? words.get(text) ?? together[0];
  };
}
