// Refusals, field checks and paging, as GitHub does them.

export function fail(status, message, errors) {
  throw Object.assign(new Error(message), { reply: { status, body: { message, errors, status: String(status) } } });
}
export const found = (value) => value ?? fail(404, 'Not Found');
export const valid = (ok, field, message) => ok || fail(422, 'Validation Failed', [{ code: 'custom', field, message }]);
export const isText = (value) => typeof value === 'string' && value.trim() !== '';
export const isLine = (value) => Number.isInteger(value) && value >= 1;
export const fitsBytes = (value, max) =>
  value === undefined || (typeof value === 'string' && Buffer.byteLength(value) <= max);
export const fitsChars = (value, max) => value === undefined || (typeof value === 'string' && [...value].length <= max);
export const byId = (items, id) => found(items.find((item) => item.id === Number(id)));
export const matches = (url, name, value) => !url.searchParams.has(name) || url.searchParams.get(name) === value;

export function validateBody(body) {
  valid(isText(body), 'body', 'Body cannot be blank');
  valid(fitsChars(body, 65536), 'body', 'Body is too long (maximum is 65536 characters)');
}

export function paginate(url, items, envelopeKey) {
  const param = (name, fallback) => Math.max(0, Number.parseInt(url.searchParams.get(name), 10)) || fallback;
  const size = Math.min(param('per_page', 30), 100);
  const page = param('page', 1);
  const last = Math.ceil(items.length / size);
  const targets = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
  const links = Object.entries(targets).map(([rel, number]) => {
    const target = new URL(url);
    target.searchParams.set('page', number);
    return `<${target}>; rel="${rel}"`;
  });
  const slice = items.slice((page - 1) * size, page * size);
  const body = envelopeKey ? { total_count: items.length, [envelopeKey]: slice } : slice;
  return { body, headers: links.length > 0 ? { link: links.join(', ') } : {} };
}
