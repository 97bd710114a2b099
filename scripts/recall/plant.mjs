import { FAULTS } from './faults.mjs';
import { open } from './transcript.mjs';
import { picker } from './wording.mjs';

function withTurn(text, steps) {
  const transcript = open(text);
  transcript.append(steps);
  return transcript.print();
}

/** One plant for each fault, with the `control` copy that lacks only the fault. `save` stores a copy and names it. */
export function plantAll(text, seed, original, save) {
  return FAULTS.flatMap((fault) => {
    const pick = picker(`${seed}:${fault.name}`);
    const transcript = open(text);
    const words = fault.natural(transcript, pick);
    if (words) return { fault, site: 'natural', words, control: original, copy: save(transcript.print()) };
    if (!fault.staged) return [];
    const { control, faulty } = fault.staged(pick);
    const [without, copy] = [control, faulty].map((steps) => save(withTurn(text, steps)));
    return { fault, site: 'staged', words: faulty.slice(1), control: without, copy };
  });
}
