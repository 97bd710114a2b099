// The only module that names the parser.
export type * from 'unbash';
export { forEachChild, parse } from 'unbash';
