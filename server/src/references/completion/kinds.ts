import type { Message } from '../../common/message';

const KINDS: readonly (readonly [string, Message])[] = [
  ['@file:', { en: 'a file, or some of its lines', zh: '文件或其中几行' }],
  ['@folder:', { en: "a folder's tree", zh: '文件夹的目录树' }],
  ['@diff', { en: 'unstaged changes', zh: '未暂存的变更' }],
  ['@staged', { en: 'staged changes', zh: '已暂存的变更' }],
  ['@git:', { en: 'the latest commits', zh: '最近的提交' }],
  ['@url:', { en: "a web page's text", zh: '网页正文' }],
];

/** No agent expands these inside a context file, so there each says what it is for. */
export function kindDescriptions(isPrompt: boolean): { label: string; detail: Message }[] {
  return KINDS.map(([label, { en, zh }]) => ({
    label,
    detail: isPrompt ? { en, zh } : { en: `for expanding only: ${en}`, zh: `仅用于展开：${zh}` },
  }));
}
