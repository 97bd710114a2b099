import { anyOf } from '../../input/any-of.ts';

/** How a comment, in any language, says that the real code is not there. */
export const LEFT_OUT = anyOf(
  [
    /\b(?:not (?:yet )?|to be |un)implemented\b|\bimplement (?:me|later)\b/,
    // After a subject, as in "plugins implement this", it describes finished code.
    /(?:(?<![a-z] )\b|\b(?:please|to) )implement this\b/,
    /\b(?:implementation|logic|code) (?:goes|will go) here\b|\byour (?:code|logic) here\b/,
    /\bin a real (?:implementation|app(?:lication)?|system)\b|\breal implementation would\b/,
    /^[\s*#/]{0,80}(?:placeholder|stub)(?: implementation| for now| *[:.-]| *$)/,
  ],
  'im',
);
