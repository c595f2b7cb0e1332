// Why a reference cannot be attached. Findings, hovers and the expansion all use these words.
import { excerpt, formatCount, type Message } from '../common/message';
import { type LineRange, MAX_COMMITS } from '../document/references';

export interface Problem {
  readonly kind: 'missing' | 'outside' | 'protected' | 'not-text' | 'range' | 'count' | 'repository' | 'url';
  readonly message: Message;
  /** What can be attached still is. */
  readonly isPartial?: boolean;
}

function about(kind: Problem['kind'], say: (name: string) => Message): (target: string) => Problem {
  return (target) => ({ kind, message: say(excerpt(target, 100)) });
}

export const missing = about('missing', (name) => ({
  en: `"${name}" does not exist, so nothing is attached. Correct the path; it starts at the working folder.`,
  zh: `“${name}”不存在，因此不会附加任何内容。请更正路径（路径从工作目录算起）。`,
}));

export const notFile = about('missing', (name) => ({
  en: `"${name}" is a folder, so @file: attaches nothing. Use @folder: to list it.`,
  zh: `“${name}”是文件夹，@file: 不会附加任何内容。请改用 @folder: 列出它。`,
}));

export const notFolder = about('missing', (name) => ({
  en: `"${name}" is not a folder, so @folder: attaches nothing. Use @file: for a file.`,
  zh: `“${name}”不是文件夹，@folder: 不会附加任何内容。文件请用 @file:。`,
}));

export const outside = about('outside', (name) => ({
  en: `"${name}" leads outside the working folder, so it is not attached. Copy what you need into the project.`,
  zh: `“${name}”指向工作目录之外，因此不会被附加。请把需要的内容复制到项目中。`,
}));

export const protectedPath = about('protected', (name) => ({
  en: `"${name}" is a protected path that may hold keys or passwords, and is never attached. Remove the reference.`,
  zh: `“${name}”是受保护的路径，可能含有密钥或密码，永远不会被附加。请删除此引用。`,
}));

export const binary = about('not-text', (name) => ({
  en: `"${name}" is a binary file, so it is not attached. Give its path as plain text, or attach a text form of it.`,
  zh: `“${name}”是二进制文件，因此不会被附加。请直接写出它的路径，或附加它的文本形式。`,
}));

export const notUtf8 = about('not-text', (name) => ({
  en: `"${name}" is not UTF-8 text, so it is not attached. Save it as UTF-8.`,
  zh: `“${name}”不是 UTF-8 文本，因此不会被附加。请以 UTF-8 编码保存。`,
}));

export const tooLarge = about('not-text', (name) => ({
  en: `"${name}" is too large to read, so it is not attached. Copy the part that you need into a smaller file.`,
  zh: `“${name}”太大，无法读取，因此不会被附加。请把需要的部分复制到较小的文件中。`,
}));

export const unreadable = about('not-text', (name) => ({
  en: `"${name}" cannot be read, so it is not attached. Check that it is a regular file and that you may read it.`,
  zh: `无法读取“${name}”，因此不会附加它。请确认它是普通文件，且你有读取权限。`,
}));

export const malformedRange = about('range', (text) => ({
  en: `"${text}" is not a line range, so nothing is attached. Write :10 for one line or :10-20 for several.`,
  zh: `“${text}”不是有效的行范围，因此不会附加任何内容。单行请写 :10，多行请写 :10-20。`,
}));

export const notCount = about('count', (text) => ({
  en: `"${text}" is not a number of commits, so nothing is attached. Write a number from 1 to ${MAX_COMMITS}.`,
  zh: `“${text}”不是提交数量，因此不会附加任何内容。请写 1 到 ${MAX_COMMITS} 之间的数字。`,
}));

export const notRepository = about('repository', (raw) => ({
  en: `The working folder is not in a git repository, so ${raw} attaches nothing. Name the files with @file: instead.`,
  zh: `工作目录不在 git 仓库中，因此 ${raw} 不会附加任何内容。请改用 @file: 指定文件。`,
}));

export const notWebAddress = about('url', (text) => ({
  en: `"${text}" is not a web address, so nothing is fetched. Write a whole address that starts with https:// or http://.`,
  zh: `“${text}”不是网址，因此不会抓取任何内容。请写出以 https:// 或 http:// 开头的完整网址。`,
}));

export function countOutOfRange(written: string, used: number): Problem {
  const count = excerpt(written);
  const message = {
    en: `@git: takes 1 to ${MAX_COMMITS} commits, not ${count}, so it attaches ${used}. Write a number in that range.`,
    zh: `@git: 的提交数量只能是 1 到 ${MAX_COMMITS}，不能是 ${count}，因此只会附加 ${used} 个。请写此范围内的数字。`,
  };
  return { kind: 'count', message, isPartial: true };
}

export function rangeProblem(target: string, { first, last }: LineRange, lineCount: number): Problem | undefined {
  const name = excerpt(target, 100);
  const count = formatCount(lineCount);
  const length = `${count} ${lineCount === 1 ? 'line' : 'lines'}`;
  const problem = (en: string, zh: string, isPartial = false): Problem => ({
    kind: 'range',
    message: { en, zh },
    isPartial,
  });
  if (first > last) {
    return problem(
      `The range ${first}-${last} is reversed, so nothing is attached. Put the smaller number first.`,
      `行范围 ${first}-${last} 写反了，因此不会附加任何内容。请把较小的行号写在前面。`,
    );
  }
  if (first > lineCount) {
    return problem(
      `"${name}" has ${length}, so nothing is attached from line ${first}. Correct the range.`,
      `“${name}”只有 ${count} 行，从第 ${first} 行起没有可附加的内容。请更正行范围。`,
    );
  }
  if (first === 0) {
    return problem(
      'There is no line 0: lines count from 1. Correct the range.',
      '没有第 0 行：行号从 1 开始。请更正行范围。',
      last > 0,
    );
  }
  if (last <= lineCount) return undefined;
  return problem(
    `"${name}" has ${length}, so the attachment ends there and not at line ${last}. Correct the range.`,
    `“${name}”只有 ${count} 行，附加的内容到此为止，到不了第 ${last} 行。请更正行范围。`,
    true,
  );
}
