// What the page's script is given to draw a timeline. Both sides import this file.

/** Where several moments share a spot in a lane, the one that comes first here is drawn. */
export const MARKS = {
  red: { sign: '✗', name: 'failed run' },
  claim: { sign: '★', name: 'claim' },
  green: { sign: '✓', name: 'passed run' },
  unread: { sign: '~', name: 'unclear run' },
  reply: { sign: '↵', name: 'reply' },
  request: { sign: '?', name: 'request' },
  human: { sign: '◆', name: 'person' },
  delegation: { sign: '↳', name: 'delegation' },
  edit: { sign: '✎', name: 'edit' },
  said: { sign: '≡', name: 'message' },
  call: { sign: '•', name: 'other call' },
};

export type Mark = keyof typeof MARKS;

export interface Moment {
  /** A jump in it shows how many moments were left out. */
  id: number;
  lane: number;
  mark: Mark;
  /** What happened, in a few words that hold no excerpt. */
  label: string;
  excerpt: string | null;
  time: number | null;
  file: number;
  line: number | null;
}

export interface TimelineData {
  lanes: { name: string; isSubagent: boolean }[];
  files: string[];
  moments: Moment[];
}
