// One ordinary session, ten times as long, under each preset and in each format.
import { growthOf } from '../growth.mjs';

const CALLS = 10_000;
const PRESETS = ['recommended', 'strict'];
const FORMATS = ['console', 'json', 'markdown', 'html', 'sarif', 'junit'];

export function run(folder) {
  const checks = PRESETS.flatMap((preset) =>
    FORMATS.map((format) => [
      `${preset}, ${format}`,
      ({ session }) => ['check', session, '--preset', preset, '--format', format],
    ]),
  );
  return growthOf(folder, 'ordinary', CALLS, Object.fromEntries(checks));
}
