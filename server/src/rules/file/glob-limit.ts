import type { Node } from 'jsonc-parser';
import { patternsMeantBy } from '../../agents/steps/scopes';
import { globsWithin } from '../../common/globs';
import { MAX_GLOB_EXPANSIONS, MAX_GLOB_LENGTH, MAX_PATTERNS_PER_FILE } from '../../common/limits';
import { excerpt, formatCount, type Message } from '../../common/message';
import { joinPath } from '../../common/paths';
import type { Document } from '../../document/document';
import { isPastPatternLimits } from '../../workspace/ignore-files';
import { pathIndexOf } from '../../workspace/path-index';
import type { FileRule, ProjectRule, Report } from '../rule';
import { elementsOf, jsonTreeOf, memberOf, spanOfNode } from '../skill/json-nodes';

const GLOB_FIELDS = ['paths', 'globs', 'applyTo'];

function messageFor(globs: string): Message {
  const [length, count, total] = [MAX_GLOB_LENGTH, MAX_GLOB_EXPANSIONS, MAX_PATTERNS_PER_FILE].map(formatCount);
  return {
    en: `"${excerpt(globs)}" is over the limit of ${length} characters or ${count} brace expansions (${total} in a whole settings file), so the files that it means were not worked out. Simplify it.`,
    zh: `“${excerpt(globs)}”超过了 ${length} 个字符或 ${count} 次花括号展开（整个设置文件合计 ${total} 次）的上限，因此没有计算它匹配哪些文件。请简化它。`,
  };
}

function* inFrontMatter(document: Document): Iterable<Report> {
  for (const { key, raw, valueSpan } of document.frontMatter()?.fields() ?? []) {
    const globs = GLOB_FIELDS.includes(key) ? patternsMeantBy(raw) : [];
    if (globsWithin(MAX_GLOB_EXPANSIONS, globs).length < globs.length)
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
  const nodes = document.isTooLarge ? [] : globNodesIn(jsonTreeOf(document)).filter(({ type }) => type === 'string');
  const used = new Set(
    globsWithin(
      MAX_PATTERNS_PER_FILE,
      nodes.map(({ value }) => value),
    ),
  );
  const first = nodes.find(({ value }) => !used.has(value));
  if (first) yield { span: spanOfNode(first), message: messageFor(first.value) };
}

export const globLimit: FileRule = {
  id: 'file/glob-limit',
  severity: 'error',
  kinds: ['rule', 'skill', 'settings', 'config'],
  check: ({ file: { kind }, document }) =>
    kind === 'settings' || kind === 'config' ? inSettings(document) : inFrontMatter(document),
};

export const longPatternList: ProjectRule = {
  id: 'file/pattern-limit',
  severity: 'warning',
  *checkProject({ workspace }) {
    for (const name of pathIndexOf(workspace).filesNamed('.gitignore')) {
      const path = joinPath(workspace.root, name);
      const source = workspace.read(path);
      if (!source || !isPastPatternLimits(source)) continue;
      const [lines, length] = [formatCount(MAX_PATTERNS_PER_FILE), formatCount(MAX_GLOB_LENGTH)];
      const message = {
        en: `This file is over the limit of ${lines} lines or ${length} characters a line, so paths that it excludes may be reported as missing. Shorten it.`,
        zh: `此文件超过了 ${lines} 行或每行 ${length} 个字符的上限，因此它排除的路径可能被报告为不存在。请精简它。`,
      };
      yield { path, span: { start: 0, end: 0 }, message };
    }
  },
};
