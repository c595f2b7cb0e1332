import { sumOf } from '../../common/collections';
import { INSTRUCTION_KINDS } from '../../common/kinds';
import { joinMessages, type Message } from '../../common/message';
import { foldersUpFrom, joinPath, nameOf, relativePath } from '../../common/paths';
import type { Span } from '../../common/span';
import type { Document } from '../../document/document';
import type { Project } from '../../layers/project';
import { fileInScope } from '../../layers/scope-search';
import { perLayout } from '../../workspace/caches';
import type { FileRule, Report, RuleContext } from '../rule';
import { agentsIn, entryFoldersBelow, homeStart, type Outcome, outcomeIn, outcomeOnRead } from '../sessions';

/** No agent cuts a file this small for its own size, so the further sessions need not be tried. */
const NEVER_CUT_ALONE = 8_000;

/** People start an agent in `packages/web`, seldom further down, among the sources or in a tool's dot folder. */
const USUAL_START = /^(?!(?:src|lib)\/)[^./][^/]*(?:\/[^./][^/]*)?$/;

/** The share of a file whose loss matters even if few people run that agent. */
const MUCH_LOST = 0.4;

const weightOfChain = perLayout((workspace, folder: string): number =>
  sumOf(foldersUpFrom(folder, workspace.root), (each) => workspace.status(joinPath(each, 'AGENTS.md'))?.size ?? 0),
);

/** A budget shared along a chain bites hardest where the chain is heaviest, so that start speaks for all. */
const heaviestFolderBelow = perLayout((workspace, folder: string): string | undefined => {
  const weight = (below: string): number => weightOfChain(workspace, below);
  const [heaviest] = entryFoldersBelow(workspace, folder).sort((a, b) => weight(b) - weight(a));
  return heaviest !== undefined && weight(heaviest) > NEVER_CUT_ALONE ? heaviest : undefined;
});

/** From the first lost character to the end of the first lost line that has any text. */
function firstLostLine(document: Document, lost: Span): Span {
  const firstVisible = lost.start + Math.max(0, document.text.slice(lost.start, lost.start + 1_000).search(/\S/));
  return { start: lost.start, end: document.lines().spanAt(firstVisible).end };
}

function startNote({ workspace }: Project, { start }: Outcome): Message | undefined {
  const folder = workspace.label(start.cwd);
  return start.cwd === workspace.root
    ? undefined
    : { en: `This is in a session started in ${folder}.`, zh: `这发生在从 ${folder} 启动的会话中。` };
}

/** AGENTS.md is written for many agents, so it alone does not show that people use this one. */
function isSurelyInUse({ project, file, document }: RuleContext, { agent, fate }: Outcome): boolean {
  const [{ workspace }, [own]] = [project, agent.projectFolders];
  if (nameOf(fate.part?.path ?? file.path) !== 'AGENTS.md' || file.isOutside || project.namedAgentIds()) return true;
  const hasFolder = own === undefined || workspace.isFolder(joinPath(workspace.root, own));
  return hasFolder || document.text.toLowerCase().includes(agent.name.toLowerCase());
}

/** Then it may be written for that one alone. */
function isReadWholeByAnother({ project, file }: RuleContext, { agent, start }: Outcome): boolean {
  return agentsIn(project).some(
    (other) => other !== agent && outcomeIn(project, other, file, start)?.fate.state === 'always',
  );
}

function isWorthWarning(context: RuleContext, outcome: Outcome, lost: Span): boolean {
  const { fate, start } = outcome;
  const from = relativePath(context.project.workspace.root, start.cwd);
  const isMuchLost = lost.end - lost.start > context.document.text.length * MUCH_LOST;
  if (from === '') return isSurelyInUse(context, outcome) || (isMuchLost && !isReadWholeByAnother(context, outcome));
  // Where a nested file is lost whole, the budget ran out in a file above it, which has the warning.
  return fate.part !== undefined && USUAL_START.test(from) && isSurelyInUse(context, outcome);
}

function reportOf(context: RuleContext, outcome: Outcome | undefined): Report | undefined {
  const { project, document } = context;
  if (outcome?.fate.state !== 'cut') return undefined;
  const { agent, fate } = outcome;
  const losses = fate.part?.losses.filter(({ cause }) => cause === 'cut') ?? [];
  const lost = { start: losses[0]?.span.start ?? 0, end: losses.at(-1)?.span.end ?? document.text.length };
  const [from, to] = [lost.start, lost.end - 1].map((offset) => document.lines().lineAt(offset) + 1);
  const lines =
    from === to
      ? { en: `Text is lost on line ${from}.`, zh: `第 ${from} 行有内容丢失。` }
      : { en: `Text is lost from line ${from} to line ${to}.`, zh: `第 ${from} 到 ${to} 行有内容丢失。` };
  return {
    span: firstLostLine(document, lost),
    severity: isWorthWarning(context, outcome, lost) ? undefined : 'info',
    agents: [agent],
    message: joinMessages(lines, fate.detail, startNote(project, outcome), fate.remedy),
  };
}

export const cut: FileRule = {
  id: 'size/cut',
  severity: 'warning',
  kinds: [...INSTRUCTION_KINDS, 'memory'],
  *check(context) {
    const { project, file, document } = context;
    const isLarge = document.source.size > NEVER_CUT_ALONE;
    const below = file.kind === 'entry' ? heaviestFolderBelow(project.workspace, file.folder) : undefined;
    for (const agent of agentsIn(project)) {
      const atHome = outcomeIn(project, agent, file, homeStart(project, file));
      const scope = isLarge ? atHome?.fate.skip?.scope : undefined;
      const inScope = scope && fileInScope(project.workspace, scope, agent.id + file.folder);
      const reports = [
        atHome,
        isLarge ? outcomeOnRead(project, agent, file) : undefined,
        inScope ? outcomeIn(project, agent, file, { ...project.startIn(), touched: [inScope] }) : undefined,
      ].flatMap((outcome) => reportOf(context, outcome) ?? []);
      const own = reports.find(({ severity }) => severity !== 'info') ?? reports[0];
      const fromBelow =
        own || !below ? undefined : reportOf(context, outcomeIn(project, agent, file, project.startIn(below)));
      if (own) yield own;
      else if (fromBelow) yield { ...fromBelow, severity: 'info' };
    }
  },
};
