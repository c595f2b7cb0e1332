import type { Node } from 'jsonc-parser';
import { patternsMeantBy } from '../../agents/steps/scopes';
import { sumOf } from '../../common/collections';
import { expansionCountOf, isPastGlobLimit } from '../../common/globs';
import { MAX_GLOB_EXPANSIONS, MAX_GLOB_LENGTH } from '../../common/limits';
import { excerpt, formatCount, type Message } from '../../common/message';
import type { Document } from '../../document/document';
import type { FileRule, Report } from '../rule';
import { elementsOf, jsonTreeOf, memberOf, spanOfNode } from '../skill/json-nodes';

const GLOB_FIELDS = ['paths', 'globs', 'applyTo'];

function messageFor(globs: string): Message {
  const [length, count] = [formatCount(MAX_GLOB_LENGTH), formatCount(MAX_GLOB_EXPANSIONS)];
  return {
    en: `"${excerpt(globs)}" is over the limit of ${length} characters or ${count} brace expansions, so the files that it means were not worked out. Simplify it.`,
    zh: `“${excerpt(globs)}”超过了 ${length} 个字符或 ${count} 次花括号展开的上限，因此没有计算它匹配哪些文件。请简化它。`,
  };
}

function* inFrontMatter(document: Document): Iterable<Report> {
  for (const { key, raw, valueSpan } of document.frontMatter()?.fields() ?? []) {
    const globs = GLOB_FIELDS.includes(key) ? patternsMeantBy(raw) : [];
    if (globs.some(isPastGlobLimit) || sumOf(globs, expansionCountOf) > MAX_GLOB_EXPANSIONS)
      yield { span: valueSpan, message: messageFor(raw) };
  }
}

/** In our configuration, and in the settings of Claude Code and OpenCode. */
function globNodesIn(root: Node | undefined): Node[] {
  const membersOf = (key: string): readonly Node[] => memberOf(root, key)?.children ?? [];
  const steps = membersOf('customAgents').flatMap((agent) => elementsOf(memberOf(agent.children?.[1], 'reads')));
  const lists = [
    ...['ignore', 'claudeMdExcludes', 'instructions'].map((key) => memberOf(root, key)),
    ...[...membersOf('overrides'), ...steps].map((holder) => memberOf(holder, 'files')),
    memberOf(memberOf(root, 'permissions'), 'deny'),
  ];
  const keys = ['kinds', 'memory'].flatMap(membersOf).flatMap((member) => member.children?.[0] ?? []);
  return [...lists.flatMap(elementsOf), ...keys];
}

function* inSettings(document: Document): Iterable<Report> {
  for (const node of document.isTooLarge ? [] : globNodesIn(jsonTreeOf(document))) {
    if (node.type === 'string' && isPastGlobLimit(node.value))
      yield { span: spanOfNode(node), message: messageFor(node.value) };
  }
}

export const globLimit: FileRule = {
  id: 'file/glob-limit',
  severity: 'error',
  kinds: ['rule', 'skill', 'settings', 'config'],
  check: ({ file: { kind }, document }) =>
    kind === 'settings' || kind === 'config' ? inSettings(document) : inFrontMatter(document),
};
