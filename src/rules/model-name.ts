const RELEASE = /(?:[-@](?:\d{8}|\d{4}-\d\d-\d\d)(?:-v\d+:\d+)?)?(?:\[\d+[km]\])?$/;

/** A model's name without the date of its release or the size of its context, which some hosts add. */
export const withoutRelease = (name: string): string => name.replace(RELEASE, '');
