import type { FileKind } from '../../common/kinds';
import { getOrCompute, memoize } from '../../common/memo';
import { excerpt } from '../../common/message';
import { documentOf } from '../../document/document';
import type { Field } from '../../document/front-matter';
import type { Source } from '../../workspace/source';
import type { Workspace } from '../../workspace/workspace';
import type { Fault } from '../agent';
import { replacement } from '../steps/fixes';
import { isEverywhere, misplacedHeaderFaults, patternsMeantBy, wrongKeyFaults } from '../steps/scopes';
import { headerOf } from './front-matter';
import { asYamlText, brokenLine, earlyEndFaults, quotingFix } from './header-faults';
import { patternFaults } from './pattern-faults';
import { CLAUDE_CODE, FOLDER } from './places';
import { scopeOf } from './scope';

const ALWAYS_LOADS = { en: 'the rule loads in every session', zh: '这条规则在每个会话中都会加载' };

/** A file that opens with a horizontal rule loses its first section. */
function lostSectionFaults(source: Source): Fault[] {
  const document = documentOf(source);
  const header = headerOf(source);
  const lost = header ? document.slice(header.content) : '';
  if (!header || lost.trim() === '' || /^["']?[\w.$-]+["']?[:：]/.test(lost.replace(/^#.*\n/gm, '').trimStart()))
    return [];
  // Comment lines right under the fence are YAML's, not headings.
  if (lost.split('\n').every((line, index, { length }) => line.startsWith('#') || index === length - 1)) return [];
  const title = { en: 'Remove the opening "---"', zh: '删除开头的“---”' };
  return [
    {
      path: source.path,
      kind: 'front-matter',
      span: document.firstLine,
      detail: {
        en: `Claude Code takes all up to the next "---" for front matter, so "${excerpt(lost, 40)}" never reaches the model.`,
        zh: `Claude Code 把直到下一个“---”的内容都当作 front matter，因此“${excerpt(lost, 40)}”不会送达模型。`,
      },
      remedy: { en: 'Remove this first line.', zh: '请删除第一行。' },
      fix: replacement(title, source.path, { start: 0, end: header.content.start }, '', false),
    },
  ];
}

function asYamlValue(key: string, raw: string): string {
  return key === 'paths' ? JSON.stringify(patternsMeantBy(raw)).replaceAll('","', '", "') : asYamlText(raw);
}

function unscopedFault(source: Source, field: Field): Fault {
  const error = headerOf(source)?.yaml().error;
  const cause = error
    ? { en: 'This field makes the front matter invalid YAML', zh: '这个字段使 front matter 不再是有效的 YAML' }
    : { en: 'YAML does not read this value as text', zh: 'YAML 不会把这个值读成文本' };
  return {
    path: source.path,
    kind: 'scope',
    span: error ? brokenLine(source, error.offset) : field.valueSpan,
    detail: {
      en: `${cause.en}, so Claude Code ignores "paths" and ${ALWAYS_LOADS.en}.`,
      zh: `${cause.zh}，Claude Code 因此忽略“paths”，${ALWAYS_LOADS.zh}。`,
    },
    remedy: { en: 'Put each pattern or value in quotes of its own.', zh: '请给每个模式或值单独加上引号。' },
    fix: error && quotingFix(source, asYamlValue),
  };
}

/** The `paths` field, if it is meant to narrow the file. */
function narrowingField(source: Source): Field | undefined {
  const field = documentOf(source).field('paths');
  const patterns = patternsMeantBy(field?.raw.replace(/(?:^|\s)#.*/g, '') ?? '');
  return patterns.every((pattern) => isEverywhere(pattern) || /^(?:null|~|\*\*\/\*\*)$/.test(pattern))
    ? undefined
    : field;
}

/** A rule for every file of a type, such as `*.java`, would load in most sessions anyway. */
const WHOLE_LANGUAGE = /^(?:\*\*\/)?\*\.(?:\w+|\{[\w,]+\})$/;

function ruleFaults(workspace: Workspace, source: Source): Fault[] {
  const { path } = source;
  const document = documentOf(source);
  const inside = path.lastIndexOf(`/${FOLDER}/`);
  const owner = inside > 0 ? path.slice(0, inside) : workspace.root;
  const base = owner === workspace.home ? workspace.root : owner;
  const scope = scopeOf(source, base);
  if (scope) return patternFaults(source, scope, { workspace, base });
  const field = narrowingField(source);
  if (field) return [unscopedFault(source, field)];
  if (document.field('alwaysApply')?.raw === 'true') return [];
  return [
    ...wrongKeyFaults(CLAUDE_CODE, path, document, 'paths', ALWAYS_LOADS, (pattern) => WHOLE_LANGUAGE.test(pattern)),
    ...misplacedHeaderFaults(CLAUDE_CODE, path, document, ALWAYS_LOADS),
  ];
}

function idleScopeFaults(source: Source): Fault[] {
  const field = narrowingField(source);
  if (!field) return [];
  const detail = {
    en: 'Claude Code honours "paths" only in rules, so here it narrows nothing.',
    zh: 'Claude Code 只在规则文件中识别“paths”，写在这里不起作用。',
  };
  const remedy = { en: 'Move the text to a file in .claude/rules.', zh: '请把内容移到 .claude/rules 下的文件中。' };
  return [{ path: source.path, kind: 'scope', span: field.keySpan, isMinor: true, detail, remedy }];
}

function findFaults(workspace: Workspace, source: Source, kind: FileKind): Fault[] {
  const misread = [...earlyEndFaults(source), ...(/\.md$/i.test(source.path) ? lostSectionFaults(source) : [])];
  if (misread.length > 0 || kind === 'import') return misread;
  return kind === 'rule' ? ruleFaults(workspace, source) : idleScopeFaults(source);
}

const faultsByKindOf = memoize((_source: Source) => new Map<FileKind, readonly Fault[]>());

/** The mistakes in an instruction file's front matter, under its real path. */
export function textFaultsOf(workspace: Workspace, source: Source, kind: FileKind): readonly Fault[] {
  return getOrCompute(faultsByKindOf(source), kind, () => findFaults(workspace, source, kind));
}
