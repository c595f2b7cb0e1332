import { excerpt } from '../../common/message';
import { locate, placeOf } from '../../references/place';
import type { FileRule } from '../rule';
import { changeTo } from './change-to';

const SPACED = /(?<![\w/])@(file|folder)[:：][ \t]{1,4}(?=([^\s，。；：、]{0,300}[^\s,.;:!?)，。；：、]))/g;

export const atSpace: FileRule = {
  id: 'reference/at-space',
  severity: 'warning',
  kinds: ['prompt'],
  *check(context) {
    const { workspace } = context.project;
    for (const { 0: opening, 1: kind, 2: target = '', index } of context.document.text.matchAll(SPACED)) {
      const path = locate(placeOf(workspace, context.file.path), target.replace(/:\d+(?:-\d+)?$/, ''));
      // Words about the syntax, as in "type @file: and a name", name no file.
      if (!path || workspace.kindOf(path) !== kind) continue;
      const span = { start: index, end: index + opening.length };
      const meant = excerpt(`@${kind}:${target}`, 100);
      yield {
        span,
        message: {
          en: `With a space after the colon, this is plain text and attaches nothing. Write ${meant}.`,
          zh: `冒号后有空格时，这只是普通文字，不会附加任何内容。请写成 ${meant}。`,
        },
        fixes: [changeTo(context, { span }, `@${kind}:`)],
      };
    }
  },
};
