import { createHash } from 'node:crypto';
import script from './browser/main.ts?embedded';
import { type Content, html, rawElement } from './markup.ts';
import styles from './styles/main.css?embedded';

export interface Page {
  title: string;
  /** What the browser's tab says before the title. */
  status?: string;
  /** The id and the name of each section that the top bar links to. */
  sections?: [id: string, name: string][];
  body: Content;
  footer?: Content;
}

/**
 * A whole document, which asks for nothing over the network. Its policy admits these styles and this script alone, so a
 * `style` attribute has no effect: use a class, or the attributes of SVG.
 */
export function renderPage({ title, status, sections = [], body, footer }: Page): string {
  const policy = [
    "default-src 'none'",
    `style-src ${hashOf(styles)}`,
    `script-src ${hashOf(script)}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html`<!doctype html>
    <html lang="en">
    <head>
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
      <meta http-equiv="x-dns-prefetch-control" content="off">
      <meta name="referrer" content="no-referrer">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>${status && `${status} · `}${title}</title>
      ${rawElement('style', styles)}
    </head>
    <body>
      <header class="top">
        <span class="title">${title}</span>
        <nav aria-label="Sections">${sections.map(([id, name]) => html`<a href="#${id}">${name}</a>`)}</nav>
        <button type="button" id="theme" class="scripted" aria-pressed="false">Dark</button>
      </header>
      <main>${body}</main>
      <footer>${footer}</footer>
      ${rawElement('script', script)}
    </body>
    </html>\n`.toString();
}

function hashOf(code: string): string {
  return `'sha256-${createHash('sha256').update(code).digest('base64')}'`;
}
