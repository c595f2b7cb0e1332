import { memoize } from '../../common/memo';
import type { Document } from '../../document/document';

const EXPLICIT_ID = /\b(?:id|name)=["']?([^\s"'>]{1,200})|\{ ?#([^\s}]{1,200})|<h[1-6][^<>]{0,200}>([^<>]{1,200})/g;
const NO_HEADING = /^(?:top|readme|L\d+(?:C\d+)?(?:-L?\d+(?:C\d+)?)?)$/i;
const MAX_TITLE_LENGTH = 300;

/** Renderers differ on punctuation and emoji, and a model does not mind them, so only the letters are compared. */
function fold(text: string): string {
  return text.toLowerCase().replace(/[^a-z\d\u00c0-\u1fff\u3040-\ud7ff]+/g, '');
}

const anchorsOf = memoize((document: Document): ReadonlySet<string> => {
  const titles = document.outline().sections.flatMap((section) => {
    const title = section.title.slice(0, MAX_TITLE_LENGTH);
    const shown = title.replace(/\]\([^()]*\)|<[^<>]*>|&\w+;|:\w+:/g, '');
    // A badge or remark after the title does not keep a reader from finding it.
    return [title, shown, shown.replace(/ ?[[(（].*/, '')];
  });
  const ids = Array.from(document.text.matchAll(EXPLICIT_ID), (match) => match[1] ?? match[2] ?? match[3] ?? '');
  return new Set([...titles, ...ids].map(fold));
});

/** False only where the file was read and surely has no such heading. */
export function mayHaveAnchor(document: Document, anchor: string): boolean {
  if (document.text === '' || document.isTooLarge || NO_HEADING.test(anchor)) return true;
  const name = anchor.replace(/^user-content-/, '');
  // A repeated heading gets `-1`, `-2` and so on.
  return [name, name.replace(/-\d{1,2}$/, '')].some((form) => anchorsOf(document).has(fold(form)));
}
