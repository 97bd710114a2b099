import { all, element, link, part } from './dom.ts';

/** A moment that a finding cites, read from the finding's link to it. */
export interface Citation {
  entry: number;
  label: string;
  finding: HTMLElement;
  source: HTMLElement;
}

export function citationsIn(parent: ParentNode, session: Element): Citation[] {
  return all(parent, `a[data-entry][href="#${session.id}"]`).flatMap((source) => {
    const finding = source.closest<HTMLElement>('.finding');
    return finding ? { entry: Number(source.dataset.entry), label: source.dataset.label ?? '', finding, source } : [];
  });
}

export function messageOf(finding: Element): string {
  return part(finding, '.message').textContent;
}

/** Says which finding led here, and steps through its moments, which can be hours apart. */
export function trailOf({ finding }: Citation, steps: Citation[], go: (entry: number) => void): HTMLElement[] {
  const buttons = steps.map(({ entry, label }, index) => {
    const button = element('button', '', `${index + 1}. ${label}`);
    button.dataset.step = String(entry);
    button.addEventListener('click', () => go(entry));
    return button;
  });
  return [
    element('p', '', part(finding, '.badge').cloneNode(true), ' ', part(finding, '.message').cloneNode(true)),
    element('div', 'controls', ...buttons, link(finding, 'Back to the finding')),
  ];
}
