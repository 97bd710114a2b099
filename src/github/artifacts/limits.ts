import { MAX_FILE_BYTES } from '../../input/limits.ts';

/** Each page of 100 is an API call, and a job's token has 1,000 an hour. */
export const MAX_LISTED = 5000;

export const MAX_ARTIFACTS = 100;

/** A download is held in memory whole. */
export const MAX_DOWNLOAD_BYTES = MAX_FILE_BYTES;

/** Files and folders in one archive. */
export const MAX_ENTRIES = 10_000;

/** Of all the artifacts together. */
export const MAX_UNPACKED_BYTES = 2 * 1024 ** 3;
