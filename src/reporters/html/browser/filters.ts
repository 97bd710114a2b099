import { all, part } from './dom.ts';

export function offerFilters(form: HTMLFormElement): void {
  const cards = all(document, '.finding').map((card) => ({
    card,
    text: `${card.textContent} ${card.dataset.ids}`.toLowerCase(),
  }));
  const total = countOf(cards);
  const apply = () => {
    const chosen = new FormData(form);
    const standings = chosen.getAll('standing');
    const rule = chosen.get('rule');
    const words = String(chosen.get('words')).toLowerCase().split(/\s+/);
    for (const { card, text } of cards) {
      const isChosen = standings.includes(card.dataset.standing ?? '') && (!rule || rule === card.dataset.rule);
      card.hidden = !isChosen || !words.every((word) => text.includes(word));
    }
    const shown = countOf(cards.filter(({ card }) => !card.hidden));
    part(form, 'output').textContent = shown === total ? '' : `Showing ${shown} of ${total} findings`;
    part(form, '[name=clear]').hidden = shown === total;
  };
  const clear = () => {
    form.reset();
    apply();
  };
  form.addEventListener('input', apply);
  form.addEventListener('submit', (event) => event.preventDefault());
  part(form, '[name=clear]').addEventListener('click', () => {
    clear();
    part(form, 'input').focus();
  });
  document.addEventListener('reveal', ({ target }) => {
    if (target instanceof HTMLElement && target.hidden) clear();
  });
}

function countOf(cards: { card: HTMLElement }[]): number {
  return cards.reduce((sum, { card }) => sum + (card.dataset.ids ?? '').split(' ').length, 0);
}
