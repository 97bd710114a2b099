const TELLING_WORD = /example|sample|dummy|placeholder|redacted|changeme|replace|notreal|not[_-]a[_-]real/i;
/** Short words turn up by chance in random text, so they count only in one letter case. */
const SHORT_TELLING_WORD = /fake|FAKE|your|YOUR|xxxx|XXXX|(?:^|[_-])(?:test|TEST|mock|MOCK)/;
const REPEATED = /(.)\1{7}|(?:(.)\2{3}){3}/;
/** Three or more words, each in one letter case, as in `PUT_KEY_HERE_01`. */
const PHRASE = /^(?:(?:[A-Z]+|[a-z]+\d{0,2}|\d+)(?:[_-]|$)){3,}$/;
const WORD = /[A-Z]?[a-z]{2,}|[_-]/g;
/** How the values start that providers publish, and that are copied into countless settings, tests and manuals. */
const DOCUMENTED = [
  'SflKxwRJSMeK', // The token that jwt.io shows
  'Eby8vdM02xNO', // Azure's storage emulator
  'C2y6yDjf5/R+', // Azure's Cosmos DB emulator
  '16C7e42F292c', // GitHub's manual
  'SyDaGmWKa4Js', // Google's manual
];
const FEWEST_DISTINCT = 7;
const LONGEST_COUNT = 8;

/** Whether the body of a token was typed by a person, and not drawn at random by a provider. */
export function isPlaceholder(body: string): boolean {
  return (
    [TELLING_WORD, SHORT_TELLING_WORD, REPEATED, PHRASE].some((pattern) => pattern.test(body)) ||
    DOCUMENTED.some((start) => body.startsWith(start)) ||
    new Set(body).size < FEWEST_DISTINCT ||
    countsUp(body.toLowerCase()) ||
    countsUp(body.toLowerCase().replace(/[^a-z]/g, '')) ||
    isMadeOfWords(body)
  );
}

/** As `12345678` and `abcdefgh` do, and the letters of `a1B2c3D4e5F6g7H8`. */
function countsUp(text: string): boolean {
  let length = 1;
  for (let index = 1; index < text.length && length < LONGEST_COUNT; index++) {
    length = text.charCodeAt(index) === text.charCodeAt(index - 1) + 1 ? length + 1 : 1;
  }
  return length === LONGEST_COUNT;
}

/** As the name of a variable is, give or take a version number. */
function isMadeOfWords(text: string): boolean {
  return text.replace(WORD, '').length <= text.length / 16 && !/^[0-9a-f]*$/.test(text);
}
