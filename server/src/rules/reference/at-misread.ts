import { excerpt, type Message } from '../../common/message';
import { type Reference, spell } from '../../document/references';
import { hermesReadingOf, isMisread } from '../../document/references-meant';
import { activeHermes } from '../../references/dialects';
import { canAttach, type Resolved } from '../../references/resolve';
import type { FileRule } from '../rule';
import { settledReferences } from './at-problems';
import { changeTo } from './change-to';

/** The smallest change with which Hermes agrees: a plain spelling, else quotes, else spaces. */
function agreedSpelling(text: string, reference: Resolved): string | undefined {
  const { start, end } = reference.span;
  const [before, after] = [text.charAt(start - 1), text.slice(end, end + 40)];
  const spellings = [spell(reference), spell(reference, { isGlued: true }), `${spell(reference)} `];
  return [...spellings, ...spellings.map((spelling) => ` ${spelling}`)].find((spelling) => {
    const span = { start: before.length + spelling.indexOf('@'), end: before.length + spelling.length };
    return !isMisread(before + spelling + after, { ...reference, span });
  });
}

function describe({ raw }: Resolved, reading: Reference | undefined, cure: string): Message {
  const [typed, read, write] = [excerpt(raw), excerpt(reading?.target ?? ''), excerpt(cure)];
  const next =
    cure.trim() === raw
      ? { en: 'Set it apart with a space.', zh: '请用空格把它与相邻的文字隔开。' }
      : {
          en: `Write ${write}${cure.startsWith(' ') ? ', after a space' : ''}.`,
          zh: `请写成 ${write}${cure.startsWith(' ') ? '，并在前面留一个空格' : ''}。`,
        };
  return reading
    ? {
        en: `Hermes reads this as "${read}", and so does not attach what you mean. ${next.en}`,
        zh: `Hermes 会把它读成“${read}”，因此不会附加你想要的内容。${next.zh}`,
      }
    : {
        en: `Hermes takes ${typed} for plain text here, and attaches nothing. ${next.en}`,
        zh: `Hermes 会把这里的 ${typed} 当作普通文字，不会附加任何内容。${next.zh}`,
      };
}

export const atMisread: FileRule = {
  id: 'reference/at-misread',
  severity: 'warning',
  kinds: ['prompt'],
  *check(context) {
    const { text } = context.document;
    const references = settledReferences(context).filter(canAttach);
    const hermes = references.length > 0 && activeHermes(context.project);
    if (!hermes) return;
    for (const reference of references) {
      const cure = isMisread(text, reference) && agreedSpelling(text, reference);
      if (!cure) continue;
      const message = describe(reference, hermesReadingOf(text, reference), cure);
      yield { span: reference.span, message, agents: [hermes], fixes: [changeTo(context, reference, cure, true)] };
    }
  },
};
