export const MARKER_OPENING = '[redacted ';

/** What the model is shown in the place of a secret. */
export const markerFor = (category: string): string => `${MARKER_OPENING}${category}]`;
