import { joinMessages } from '../common/message';
import { overlaps, type Span } from '../common/span';
import type { Document } from '../document/document';
import { type ContextFile, describeFile } from '../layers/context-file';
import { type Fate, fateOf, fateOfArrival, whenOf } from '../layers/fate';
import { effectView, verdictOf } from './labels';
import { masked, maskTakenFrom } from './masking';
import { activeSessions, placeOf, type Session } from './session';
import type { WhyAnswer } from './types';

const SETS_SCOPE = {
  en: 'This line is front matter, which tells the agent when to load the rule.',
  zh: '这一行是 front matter，用来告诉智能体何时加载这条规则。',
};
const PARTLY = { en: 'Only part of this line arrives.', zh: '这一行只有一部分会送达。' };

/** A file that is loaded can still lose this line, and a file that is cut can still keep it. */
function fateOfLine(fate: Fate, line: Span, document: Document): Fate {
  const { part, skip } = fate;
  if (skip?.reason === 'scoped' && line.start < document.bodyStart)
    return { ...fate, detail: joinMessages(SETS_SCOPE, fate.detail) };
  if (!part) return fate;
  const loss = part.losses.find(({ span }) =>
    overlaps(span, { start: line.start, end: Math.max(line.end, line.start + 1) }),
  );
  if (!loss) return fateOfArrival(part);
  const isWhole = loss.span.start <= line.start && line.end <= loss.span.end;
  const state = loss.cause === 'stripped' ? 'not-loaded' : loss.cause;
  return { state, detail: joinMessages(isWhole ? undefined : PARTLY, loss.detail), remedy: loss.remedy };
}

/** For each active agent: does this file, or this line of it (from 1), reach the model? */
export function why(session: Session, path: string, line?: number): WhyAnswer {
  const { project, start, language } = session;
  const file: ContextFile = project.fileAt(path) ?? describeFile(project.workspace, { path, kind: 'doc' });
  const document = project.documentOf(file);
  const span = line === undefined ? undefined : document.lines().spanOf(line - 1);
  const agents = activeSessions(session).map(({ agent }) => {
    const ofFile = fateOf(project, agent, file, start);
    const fate = span ? fateOfLine(ofFile, span, document) : ofFile;
    const reaches = fate.part !== undefined || fate.state === 'on-demand';
    const effect =
      reaches && (ofFile.part || ofFile.skip || ofFile.listed)
        ? effectView(agent.effectOfEdit(file.kind, whenOf(fate)), language)
        : undefined;
    return { id: agent.id, name: agent.name, reaches, ...verdictOf(fate, language), effect };
  });
  const text = span && maskTakenFrom(project.workspace.read(path), document.slice(span));
  return masked(session, { ...placeOf(project.workspace, path), line, text, agents });
}
