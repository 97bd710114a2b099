/** Strings become text nodes: this script never parses markup. */
export function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

export function link(target: Element, text: string): HTMLElement {
  const made = element('a', '', text);
  made.setAttribute('href', `#${target.id}`);
  return made;
}

/** An element that the page is written to have. */
export function part<Found extends Element = HTMLElement>(parent: ParentNode, selector: string): Found {
  const found = parent.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function all<Found extends Element = HTMLElement>(parent: ParentNode, selector: string): Found[] {
  return [...parent.querySelectorAll<Found>(selector)];
}
