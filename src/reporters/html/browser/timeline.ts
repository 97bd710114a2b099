import { groupBy } from '../../../input/group.ts';
import type { Moment, TimelineData } from '../marks.ts';
import { all, part } from './dom.ts';
import { Lanes } from './lanes.ts';
import { markGaps, momentRow } from './moment-row.ts';
import { type Citation, citationsIn, trailOf } from './proof.ts';

/** Only this many moments are in the document at a time, however long the session is. */
const PAGE = 100;
const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -PAGE,
  PageDown: PAGE,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

/** The lanes and the list of one session, which point at the same moment. */
export class Timeline {
  readonly #session: HTMLElement;
  readonly #root: HTMLElement;
  readonly #data: TimelineData;
  readonly #citations: Map<number, Citation[]>;
  readonly #lanes: Lanes;
  readonly #list: HTMLElement;
  readonly #choice: HTMLSelectElement;
  #shown: Moment[] = [];
  #position = 0;
  /** The position of the list's first row. */
  #start = 0;

  constructor(session: HTMLElement, root: HTMLElement) {
    this.#session = session;
    this.#root = root;
    this.#data = JSON.parse(part(root, 'script').textContent);
    // Notes are many and cost nothing, so they would only hide the proof that matters.
    const cited = citationsIn(document, session).filter(({ finding }) => finding.dataset.standing !== 'notes');
    this.#citations = groupBy(cited, ({ entry }) => entry);
    root.replaceChildren(part<HTMLTemplateElement>(document, '#timeline').content.cloneNode(true));
    this.#lanes = new Lanes(part(root, '.lanes'), this.#data.lanes);
    this.#list = part(root, '.moments');
    this.#choice = part(root, 'select');
    this.#trimLegend();
    this.#listen();
    this.#choose('');
  }

  #trimLegend(): void {
    const used = new Set<string | undefined>(this.#data.moments.map(({ mark }) => mark));
    if (this.#citations.size > 0) used.add('proof');
    if (this.#data.moments.some(({ time }) => time !== null)) used.add('time');
    for (const key of all(this.#root, '.legend li')) key.hidden = !used.has(key.dataset.mark);
  }

  /** Goes to the moment that a finding's link stands for. */
  follow(source: HTMLElement): void {
    const steps = citationsIn(source.closest('.proof') ?? source, this.#session);
    const citation = steps.find((step) => step.source === source);
    if (!citation) return;
    const trail = part(this.#root, '.trail');
    trail.replaceChildren(...trailOf(citation, steps, (entry) => this.#visit(entry)));
    trail.hidden = false;
    this.#session.scrollIntoView();
    this.#visit(citation.entry)?.focus({ preventScroll: true });
  }

  #listen(): void {
    const lanes = part(this.#root, '.lanes');
    lanes.addEventListener('click', ({ target }) => {
      if (target instanceof HTMLElement && target.dataset.position) this.#go(Number(target.dataset.position));
    });
    lanes.addEventListener('keydown', (event) => {
      const step = STEPS[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      this.#go(this.#position + step);
    });
    new ResizeObserver(() => this.#drawLanes()).observe(lanes);
    this.#choice.addEventListener('change', () => this.#choose(this.#choice.value));
    part(this.#root, '[name=earlier]').addEventListener('click', () => this.#turn(this.#start - PAGE, this.#start - 1));
    part(this.#root, '[name=later]').addEventListener('click', () =>
      this.#turn(this.#start + PAGE, this.#start + PAGE),
    );
  }

  #choose(choice: string): void {
    const marks = choice.split(' ');
    const keeps = ({ id, mark }: Moment) => (choice === 'proof' ? this.#citations.has(id) : marks.includes(mark));
    this.#choice.value = choice;
    this.#shown = choice ? this.#data.moments.filter(keeps) : this.#data.moments;
    this.#position = 0;
    this.#drawLanes();
    this.#drawList(0);
    this.#go(0);
  }

  #visit(entry: number): HTMLElement | undefined {
    if (!this.#shown.some(({ id }) => id === entry)) this.#choose('');
    const row = this.#go(this.#shown.findIndex(({ id }) => id === entry));
    row?.scrollIntoView({ block: 'nearest' });
    return row;
  }

  #turn(start: number, position: number): void {
    if (!this.#shown[position]) return;
    this.#drawList(start);
    this.#go(position);
  }

  #go(wanted: number): HTMLElement | undefined {
    const position = Math.max(0, Math.min(wanted, this.#shown.length - 1));
    const moment = this.#shown[position];
    this.#position = position;
    if (position < this.#start || position >= this.#start + PAGE) this.#drawList(position - PAGE / 2);
    this.#lanes.point(position, moment);
    for (const step of all(this.#root, '[data-step]'))
      step.ariaPressed = String(step.dataset.step === String(moment?.id));
    const rows = all(this.#list, 'li');
    const current = rows[position - this.#start];
    for (const row of rows) row.ariaCurrent = row === current ? 'true' : null;
    if (current) this.#list.scrollTop = current.offsetTop - (this.#list.clientHeight - current.offsetHeight) / 2;
    return current;
  }

  #drawLanes(): void {
    this.#lanes.draw(this.#shown, ({ id }) => this.#citations.has(id));
    this.#lanes.point(this.#position, this.#shown[this.#position]);
  }

  #drawList(wanted: number): void {
    const total = this.#shown.length;
    const start = Math.max(0, wanted);
    const end = Math.min(total, start + PAGE);
    const rows = this.#shown
      .slice(start, end)
      .map((each) => momentRow(each, this.#data, this.#citations.get(each.id) ?? []));
    if (!this.#choice.value) markGaps(rows, this.#shown, start);
    this.#start = start;
    this.#list.replaceChildren(...rows);
    this.#list.hidden = total === 0;
    part(this.#root, 'output').textContent = total === 0 ? 'No such moment' : `${start + 1}–${end} of ${total}`;
    for (const [name, isLast] of Object.entries({ earlier: start === 0, later: end === total })) {
      const button = part(this.#root, `[name=${name}]`);
      button.hidden = total <= PAGE;
      button.ariaDisabled = String(isLast);
    }
  }
}
