// "Publish the review" and "merge the two lists" have the verb of an act, and an object that the act is never done to.
import { anyOf } from './words.ts';

/** What ends the noun phrase that an object opens with. */
const ONWARD =
  '(?:(?:in|on)(?:to)?|to|from|for|of|with|as|at|by|and|that|which|you|i|we|together|again|now|too|first|please|done)';

/** A pattern for an object whose main noun is one of these. In "the review package" it is the last. */
function headedBy(...nouns: string[]): RegExp {
  return new RegExp(`^(?:(?:that|(?!${ONWARD} )\\S+) ){0,4}${anyOf(...nouns)}(?:$| ${ONWARD}\\b)`);
}

/** What a program holds or trades in. The singular of the last may be the name of a feature: "ship the cart". */
const DATA = [
  '(?:lock|semaphore|connection|handle|buffer|resource|reference|port|hold|log)s?',
  'mutex|memory|stock|inventory|funds|entries',
  '(?:order|item|product|review|reservation|payment|account|user|customer|invoice|record|comment|cart|row)s',
];
/** A program publishes these, while to ship or release them is to bring out a feature. */
const SENT = '(?:event|message|notification|metric)s?';
const CODE = '(?:function|helper|method|module|array|list|loop|type|file|config|table)s|classes|conflicts?';

export const NOT_RELEASED = headedBy(...DATA, '^notes');
export const NOT_PUBLISHED = headedBy(SENT);
export const NOT_MERGED = headedBy(...DATA, SENT, CODE, '[\\w`/-]+\\.[a-z]{1,4}`?(?= into \\S+\\.[a-z])');
/** What is published for people to read. That may take a deployment, but no package. */
export const WRITING = headedBy(
  '(?:review|comment|post|article|report|finding|answer|announcement|draft|page|guide|doc|(?:web)?site|blog)s?',
  'results|summary|reply|feedback|analysis|write-?up|documentation|wiki|gist|coverage',
);
