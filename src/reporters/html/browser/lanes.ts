import { MARKS, type Moment, type TimelineData } from '../marks.ts';
import { element } from './dom.ts';

/** Further agents share the last lane. */
const MOST_LANES = 24;
const SPOT_PIXELS = 26;
const RANKS = Object.keys(MARKS);

export function markOf({ mark }: Moment, proves: boolean): HTMLElement {
  const made = element('span', `mark ${mark}${proves ? ' proves' : ''}`, MARKS[mark].sign);
  made.setAttribute('aria-hidden', 'true');
  return made;
}

/** The whole session at a glance: a row for each agent, cut into as many spots as fit. */
export class Lanes {
  readonly #root: HTMLElement;
  readonly #tracks: HTMLElement[];
  readonly #cursor = element('span', 'cursor');
  #spots = 1;
  #count = 1;

  constructor(root: HTMLElement, lanes: TimelineData['lanes']) {
    const more = { name: `${lanes.length - MOST_LANES + 1} more agents`, isSubagent: true };
    const rows = lanes.length > MOST_LANES ? [...lanes.slice(0, MOST_LANES - 1), more] : lanes;
    this.#root = root;
    this.#tracks = rows.map(({ name, isSubagent }) => {
      const [label, track] = [element('span', isSubagent ? 'agent sub' : 'agent', name), element('div', 'track')];
      label.title = name;
      root.append(label, track);
      return track;
    });
    root.append(element('div', 'overlay', this.#cursor));
  }

  draw(moments: Moment[], proves: (moment: Moment) => boolean): void {
    this.#count = moments.length;
    this.#spots = Math.max(1, Math.min(moments.length, Math.floor((this.#tracks[0]?.clientWidth ?? 0) / SPOT_PIXELS)));
    const rankOf = (moment: Moment) => (proves(moment) ? 0 : RANKS.length) + RANKS.indexOf(moment.mark);
    const rows = this.#tracks.map((track) => ({ track, spots: new Map<number, [number, Moment]>() }));
    for (const [position, moment] of moments.entries()) {
      const spots = rows[Math.min(moment.lane, rows.length - 1)]?.spots;
      const holder = spots?.get(this.#spotOf(position));
      if (!holder || rankOf(moment) < rankOf(holder[1])) spots?.set(this.#spotOf(position), [position, moment]);
    }
    for (const { track, spots } of rows)
      track.replaceChildren(
        ...[...spots.values()].map(([position, moment]) => this.#placed(moment, position, proves(moment))),
      );
    this.#root.setAttribute('aria-valuemax', String(Math.max(1, moments.length)));
  }

  point(position: number, moment: Moment | undefined): void {
    this.#cursor.hidden = !moment;
    this.#cursor.style.left = this.#leftOf(position);
    this.#root.setAttribute('aria-valuenow', String(position + 1));
    this.#root.setAttribute(
      'aria-valuetext',
      moment ? `${position + 1} of ${this.#count}: ${wordsOf(moment)}` : 'None',
    );
  }

  #placed(moment: Moment, position: number, proves: boolean): HTMLElement {
    const mark = markOf(moment, proves);
    mark.style.left = this.#leftOf(position);
    mark.title = wordsOf(moment);
    mark.dataset.position = String(position);
    return mark;
  }

  #spotOf(position: number): number {
    return Math.floor((position * this.#spots) / this.#count);
  }

  #leftOf(position: number): string {
    return `${((this.#spotOf(position) + 0.5) / this.#spots) * 100}%`;
  }
}

function wordsOf({ label, excerpt }: Moment): string {
  return excerpt ? `${label}: ${excerpt}` : label;
}
