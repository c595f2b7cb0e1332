import type { Node } from 'jsonc-parser';
import type { Message } from '../../common/message';
import type { FileRule, Report } from '../rule';
import { eventsIn, hooksOf } from './hooks';
import { elementsOf, memberOf, spanOfNode } from './json-nodes';

const REQUIRED_BY_TYPE = new Map([
  ['command', ['command']],
  ['http', ['url']],
  ['mcp_tool', ['server', 'tool']],
  ['prompt', ['prompt']],
  ['agent', ['prompt']],
]);
const SHAPE = '"Event": [{"matcher": "…", "hooks": [{"type": "command", "command": "…"}]}]';

function misshapen(node: Node, flaw: Message): Report {
  return {
    span: spanOfNode(node),
    message: {
      en: `${flaw.en}, so Claude Code does not run this hook. The shape is ${SHAPE}.`,
      zh: `${flaw.zh}，Claude Code 不会运行这个钩子。正确的结构是 ${SHAPE}。`,
    },
  };
}

function checkHandler(handler: Node): Report[] {
  const required = ['type', ...(REQUIRED_BY_TYPE.get(memberOf(handler, 'type')?.value) ?? [])];
  const key = required.find((name) => memberOf(handler, name)?.type !== 'string');
  return key
    ? [misshapen(handler, { en: `This handler has no "${key}" string`, zh: `这个处理器缺少字符串“${key}”` })]
    : [];
}

function checkGroup(group: Node): Report[] {
  const [matcher, handlers] = [memberOf(group, 'matcher'), memberOf(group, 'hooks')];
  if (handlers?.type !== 'array')
    return [misshapen(group, { en: 'This entry has no "hooks" list', zh: '这一项缺少“hooks”列表' })];
  if (matcher && matcher.type !== 'string')
    return [misshapen(matcher, { en: '"matcher" is not a string', zh: '“matcher”不是字符串' })];
  return elementsOf(handlers).flatMap(checkHandler);
}

export const hookShape: FileRule = {
  id: 'skill/hook-shape',
  severity: 'warning',
  kinds: ['settings'],
  check(context) {
    const hooks = hooksOf(context);
    if (hooks && hooks.type !== 'object')
      return [misshapen(hooks, { en: '"hooks" is not an object of events', zh: '“hooks”不是以事件为键的对象' })];
    return eventsIn(hooks)
      .filter(({ name }) => /^[A-Z]/.test(name.value))
      .flatMap(({ name, groups }) =>
        groups.type === 'array'
          ? elementsOf(groups).flatMap(checkGroup)
          : [misshapen(name, { en: 'This event does not hold a list', zh: '这个事件的值不是列表' })],
      );
  },
};
