/** A name that may stand for a source file. */
export interface Reference {
  /** In it `*` stands for any part of a name, and `**` for any part of a path. */
  name: string;
  /** A module is resolved as an import is. A path may be from the file, the package, the root or a server's root. */
  as: 'module' | 'path';
}

const MAX_NAME = 300;
const SCRIPT_EXTENSIONS = /\.[{@(]{1,2}[\w,|]{0,40}\b[cm]?[jt]sx?\b[\w,|]{0,40}[})]$/;

export function moduleNamed(name: string): Reference[] {
  // Bundlers allow `loader!./file?query`.
  const plain = name.slice(name.lastIndexOf('!') + 1).replace(/\?.*/s, '');
  return plain !== '' && plain.length <= MAX_NAME ? [{ name: plain, as: 'module' }] : [];
}

export function pathNamed(name: string): Reference[] {
  if (name.includes('node_modules/') || name.includes('://')) return [];
  return moduleNamed(name.replaceAll('\\', '/')).map((reference) => ({ ...reference, as: 'path' }));
}

/** A glob as a name with one wildcard, which matches all that the glob does. An exclusion matches nothing. */
export function widened(glob: string): string {
  if (glob.startsWith('!') || glob.length > MAX_NAME) return '';
  const plain = glob.replace(SCRIPT_EXTENSIONS, '').replace(/\.\*$/, '');
  const [, before = plain, middle, after = ''] = /^([^*{]*)([*{](?:.*[*}])?)(.*)$/s.exec(plain) ?? [];
  if (middle === undefined) return before;
  return `${before}${/\/|\*\*/.test(middle) ? '**' : '*'}${after}`;
}
