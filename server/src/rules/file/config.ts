import { agentsOf } from '../../agents/index';
import { excerpt, joinMessages, type Message } from '../../common/message';
import { parentOf } from '../../common/paths';
import { parseConfig } from '../../workspace/config';
import { type Config, HOME_ONLY_KEYS } from '../../workspace/config-schema';
import type { FileRule } from '../rule';

type Location = readonly (string | number)[];

const NOT_APPLIED: Message = {
  en: 'That setting is not applied until it is corrected.',
  zh: '修正之前，该设置不会生效。',
};

export function unknownRule(id: string): Message {
  return {
    en: `There is no rule "${excerpt(id)}". Copy its id from a finding.`,
    zh: `没有名为“${excerpt(id)}”的规则。请从问题信息中复制规则 id。`,
  };
}

function* ruleNamesIn({ rules = {}, overrides = [] }: Config): Iterable<readonly [string, Location]> {
  for (const id of Object.keys(rules)) yield [id, ['rules', id]];
  for (const [index, override] of overrides.entries()) {
    for (const id of Object.keys(override.rules ?? {})) yield [id, ['overrides', index, 'rules', id]];
  }
}

export function configRule(ruleIds: () => readonly string[]): FileRule {
  return {
    id: 'file/config',
    severity: 'error',
    kinds: ['config'],
    *check({ project: { workspace }, file, document }) {
      const { config, mistakes, spanOf } = parseConfig(document.source);
      for (const { span, message } of mistakes) yield { span, message: joinMessages(message, NOT_APPLIED) };
      for (const [name, location] of ruleNamesIn(config)) {
        const isKnown = ruleIds().some((id) => id === name || id.startsWith(`${name}/`));
        if (!isKnown) yield { span: spanOf(location), severity: 'warning', message: unknownRule(name) };
      }
      const agentIds = agentsOf(workspace).map(({ id }) => id);
      for (const [index, id] of (config.agents ?? []).entries()) {
        if (agentIds.includes(id)) continue;
        const message = {
          en: `There is no agent "${excerpt(id)}". Choose from: ${agentIds.join(', ')}.`,
          zh: `没有名为“${excerpt(id)}”的智能体。可选：${agentIds.join('、')}。`,
        };
        yield { span: spanOf(['agents', index]), message };
      }
      for (const key of parentOf(file.path) === workspace.home ? [] : HOME_ONLY_KEYS.filter((each) => each in config)) {
        const message = {
          en: `"${key}" has no effect in a project, which may not widen file or network access. Move it to ~/.context-layers.json.`,
          zh: `“${key}”在项目中不起作用，因为项目不能扩大文件或网络访问范围。请把它移到 ~/.context-layers.json。`,
        };
        yield { span: spanOf([key]), severity: 'warning', message };
      }
    },
  };
}
