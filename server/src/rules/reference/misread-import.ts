import { INSTRUCTION_KINDS } from '../../common/kinds';
import { memoize } from '../../common/memo';
import { excerpt, joinMessages, type Message } from '../../common/message';
import { itemAt } from '../../common/span';
import type { Document } from '../../document/document';
import { type NearMiss, nearMissesIn } from '../../references/stale/imports';
import { textAround } from '../../references/stale/wording';
import { type FileRule, type Report, type RuleContext, replaceWith } from '../rule';
import { homeStart, isLoadedIn, namesOf } from '../sessions';
import { isBeingTyped } from './stale-advice';

export const nearMissesOf = memoize(({ project, file, document }: RuleContext): readonly NearMiss[] =>
  /[@＠]/.test(document.text) ? nearMissesIn(project, file, document) : [],
);

const HIDDEN_BY_MARKUP: Message = {
  en: 'Put it on a line of its own, outside any HTML block, as a relative path free of Markdown marks.',
  zh: '请把它单独写成一行，放在 HTML 块之外，使用不含 Markdown 标记的相对路径。',
};

const OTHER_SPELLING: Message = {
  en: 'an import is an ASCII @ and a path with forward slashes and no quotes',
  zh: '导入必须是半角 @ 加上使用正斜杠、不带引号的路径',
};

const DENIES = /\b(?:never|not|avoid|without)\b|n['’]t\b|[不别勿]|禁止|无需/i;

function causeOf(before: string, after: string, path: string): Message {
  if (before) return { en: `no space stands between "${before}" and the @`, zh: `“${before}”与 @ 之间没有空格` };
  if (after) return { en: `"${after}" is read as part of the path`, zh: `“${after}”被当成了路径的一部分` };
  if (path.includes('\\ ')) return { en: 'the path ends at the first space', zh: '路径在第一个空格处就结束了' };
  return { en: 'the path does not start with an ASCII letter or "./"', zh: '路径不是以 ASCII 字母或“./”开头' };
}

/** Another import, or the agent itself, brings the file in. */
function arrivesAnyway({ project, file }: RuleContext, { target, agents }: NearMiss): boolean {
  return agents.every((agent) => isLoadedIn(project, agent, target, homeStart(project, file)));
}

function reportOf(context: RuleContext, miss: NearMiss): Report {
  const [{ file, document }, { span, written, agents }] = [context, miss];
  const severity = arrivesAnyway(context, miss) ? 'info' : undefined;
  const [before, after] = [document.text.charAt(span.start - 1).trim(), document.text.charAt(span.end).trim()];
  const path = (/^[A-Za-z./~]/.test(written) ? written : `./${written}`).replace(/(?<!\\) /g, '\\ ');
  const isRespelt = document.slice(span) !== `@${written}`;
  const mended = `${before && ' '}@${path}${after && ' '}`;
  const names = namesOf(agents);
  const shown = excerpt(written, 100);
  const problem = { en: `${shown} is not imported by ${names.en}`, zh: `${names.zh} 不会导入 ${shown}` };
  if (mended === document.slice(span) || /__|\*/.test(written) || isInHtml(document, span.start)) {
    return {
      span,
      agents,
      severity,
      message: joinMessages({ en: `${problem.en}.`, zh: `${problem.zh}。` }, HIDDEN_BY_MARKUP),
    };
  }
  const cause = isRespelt ? OTHER_SPELLING : causeOf(before, after, path);
  // A space next to an emphasis mark would undo the emphasis, and after a letter the @ may belong to a word.
  const keepsMarkup = !/[*_]/.test(before + after) && !/\w/.test(before);
  // An import sends the whole file in every session. That is plainly meant only of a page, and not where it is forbidden.
  const isPlainlyMeant =
    /\.(?:md[cx]?|txt)$/i.test(written) &&
    !/^:\d/.test(document.text.slice(span.end, span.end + 2)) &&
    !DENIES.test(textAround(document, span).before);
  const isSafe = keepsMarkup && isPlainlyMeant;
  return {
    span,
    agents,
    severity: isPlainlyMeant ? severity : 'info',
    message: {
      en: `${problem.en}, because ${cause.en}. Write "${mended}".`,
      zh: `${problem.zh}，因为${cause.zh}。请写成“${mended}”。`,
    },
    fixes: [replaceWith({ en: 'Make this import load', zh: '让这个导入生效' }, file.path, span, mended, { isSafe })],
  };
}

function isInHtml(document: Document, offset: number): boolean {
  return itemAt(document.outline().blocks, offset)?.type === 'html';
}

export const misreadImport: FileRule = {
  id: 'reference/misread-import',
  severity: 'warning',
  kinds: INSTRUCTION_KINDS,
  check: (context) =>
    nearMissesOf(context)
      .filter(({ span }) => !isBeingTyped(context, span))
      .map((miss) => reportOf(context, miss)),
};
