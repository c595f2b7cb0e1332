import { isAbout, type Term } from './terms';

const RELATIVE_PATH = /^[^\s:/@][^\s:/]*\/\S*$/;
const FILE_OR_PATTERN = /\/[^/]*[*<{].*|\/[^/]*\.[^/]*$|\/$/;

/** The folders that these terms name in code spans, each as `/a/b/`, and "the project root" as `/./`. */
export function foldersIn(terms: readonly Term[]): string[] {
  if (!terms.some((term) => term.code !== undefined || isAbout(term, 'root-directory'))) return [];
  const paths = terms.flatMap(({ code }) => (code && RELATIVE_PATH.test(code) ? [code.replace(/^\.\//, '')] : []));
  const root = terms.some((term) => isAbout(term, 'root-directory')) ? ['/./'] : [];
  return [...root, ...paths.map((path) => `/${path.replace(FILE_OR_PATTERN, '')}/`)];
}

/** Both name folders, and none lies in another. A folder may be named from the root or from any folder above it. */
export function areApart(ours: readonly Term[], theirs: readonly Term[]): boolean {
  const [some, others] = [foldersIn(ours), foldersIn(theirs)];
  const areNested = some.some((one) => others.some((other) => one.includes(other) || other.includes(one)));
  return some.length > 0 && others.length > 0 && !areNested;
}
