// One ordinary session, ten times as long, under each preset and in each format.
import { growthOf } from '../growth.mjs';

const CALLS = 10_000;
/** A format costs the most where there are the most findings. */
const FORMATS_BY_PRESET = {
  recommended: ['console', 'json'],
  strict: ['console', 'json', 'markdown', 'html', 'sarif', 'junit'],
};

export function run(folder) {
  const checks = Object.entries(FORMATS_BY_PRESET).flatMap(([preset, formats]) =>
    formats.map((format) => [
      `${preset}, ${format}`,
      ({ session }) => ['check', session, '--preset', preset, '--format', format],
    ]),
  );
  return growthOf(folder, 'ordinary', CALLS, Object.fromEntries(checks));
}
