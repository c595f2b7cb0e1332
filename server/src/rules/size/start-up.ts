import type { Agent, Part } from '../../agents/agent';
import { sumOf } from '../../common/collections';
import { INSTRUCTION_KINDS } from '../../common/kinds';
import { memoize } from '../../common/memo';
import { formatCount } from '../../common/message';
import { isInside } from '../../common/paths';
import { estimateTokens } from '../../document/tokens';
import type { Project } from '../../layers/project';
import { settingsFor } from '../../workspace/config';
import type { FileRule } from '../rule';
import { agentsIn, isNested } from '../sessions';

const BUDGETS_ALLOWED = 2;
const NAMED_FILES = 3;

interface Opening {
  readonly agent: Agent;
  /** Heaviest first. */
  readonly parts: readonly Part[];
  readonly characters: number;
  /** The project's file that carries the finding. */
  readonly host?: Part;
}

function openingOf(project: Project, agent: Agent): Opening {
  const atStart = project.load(agent).loaded.filter(({ when }) => when === 'start');
  const parts = [...atStart].sort((a, b) => b.text.length - a.text.length);
  const isOwn = ({ path, kind }: Part): boolean =>
    isInside(project.workspace.root, path) && INSTRUCTION_KINDS.includes(kind);
  const host = atStart.find((part) => isOwn(part) && part.kind === 'entry' && !part.importedBy) ?? parts.find(isOwn);
  return { agent, parts, host, characters: sumOf(parts, ({ text }) => text.length) };
}

const heaviestOpening = memoize((project: Project): Opening | undefined =>
  agentsIn(project)
    .map((agent) => openingOf(project, agent))
    .sort((a, b) => b.characters - a.characters)
    .at(0),
);

export const startUp: FileRule = {
  id: 'size/start-up',
  severity: 'info',
  kinds: INSTRUCTION_KINDS,
  *check({ project, file, document }) {
    const { workspace } = project;
    const opening = isNested(project, file) ? undefined : heaviestOpening(project);
    if (!opening?.host || workspace.realPath(opening.host.path) !== file.realPath) return;
    const { agent, parts, characters } = opening;
    const { root } = settingsFor(workspace, file.path).budget;
    // Where one file is nearly all of it, once or in copies, other findings say so.
    const inOtherFiles = sumOf(parts, ({ text }) => (text === parts[0]?.text ? 0 : text.length));
    if (characters <= root * BUDGETS_ALLOWED || inOtherFiles <= root / 2) return;
    const [size, tokens] = [characters, sumOf(parts, ({ text }) => estimateTokens(text))].map(formatCount);
    const heaviest = parts
      .slice(0, NAMED_FILES)
      .map(({ path, text }) => `${workspace.label(path)} ${Math.round((100 * text.length) / characters)}%`);
    yield {
      span: document.firstLine,
      agents: [agent],
      message: {
        en: `${agent.name} starts every session with ${size} characters (about ${tokens} tokens) from ${parts.length} files. The heaviest: ${heaviest.join(', ')}. Give rules a scope, and name a file instead of importing it.`,
        zh: `${agent.name} 每次启动会话都会从 ${parts.length} 个文件加载 ${size} 个字符（约 ${tokens} token）。占比最大的是：${heaviest.join('、')}。请为规则限定范围，并把导入改为只提及文件。`,
      },
    };
  },
};
