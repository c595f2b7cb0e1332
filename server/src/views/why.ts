import { joinMessages } from '../common/message';
import { overlaps, type Span } from '../common/span';
import { maskSecrets } from '../language/secrets';
import { type ContextFile, describeFile } from '../layers/context-file';
import { type Fate, fateOf, whenOf } from '../layers/fate';
import { effectView, verdictOf } from './labels';
import { activeSessions, placeOf, type Session } from './session';
import type { WhyAnswer } from './types';

const PARTLY = { en: 'Only part of this line arrives.', zh: '这一行只有一部分会送达。' };

/** A file that is loaded can still lose this line, and a file that is cut can still keep it. */
function fateOfLine(fate: Fate, line: Span): Fate {
  const { part } = fate;
  if (!part) return fate;
  const loss = part.losses.find(({ span }) =>
    overlaps(span, { start: line.start, end: Math.max(line.end, line.start + 1) }),
  );
  if (!loss) return { state: part.when === 'start' ? 'always' : 'on-demand', detail: part.why, part };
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
    const fate = span ? fateOfLine(ofFile, span) : ofFile;
    const reaches = fate.part !== undefined || fate.state === 'on-demand';
    const effect = reaches ? effectView(agent.effectOfEdit(file.kind, whenOf(fate)), language) : undefined;
    return { id: agent.id, name: agent.name, reaches, ...verdictOf(fate, language), effect };
  });
  return { ...placeOf(project.workspace, path), line, text: span && maskSecrets(document.slice(span)), agents };
}
