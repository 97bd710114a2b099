const OPENING = '<!-- agent-governance review: ';
const FINDING = /^([0-9a-f]{8}) -->\s*/;

/** What starts the text of a review. */
export function reviewMarker(name: string): string {
  return `${prefixOf(name)}-->\n\n`;
}

/** What starts a comment. A finding's id is its fingerprint: it is the same on every run, wherever its line has moved. */
export function commentMarker(name: string, id: string): string {
  return `${prefixOf(name)}${id} -->\n\n`;
}

/** The finding and the text of a comment that has the marker for this name. */
export function readMarked(name: string, body: string): { findingId: string; text: string } | null {
  const prefix = prefixOf(name);
  const rest = body.startsWith(prefix) ? body.slice(prefix.length) : '';
  const [marker, findingId] = FINDING.exec(rest) ?? [];
  // An edit in the browser turns every line ending into CRLF.
  return marker && findingId ? { findingId, text: rest.slice(marker.length).replaceAll('\r\n', '\n') } : null;
}

/** Whether this is the text of a review or review comment that the Action wrote, under any name. */
export function hasReviewMarker(body: string | null | undefined): boolean {
  return body?.startsWith(OPENING) ?? false;
}

function prefixOf(name: string): string {
  return `${OPENING}${encodeURIComponent(name)} `;
}
