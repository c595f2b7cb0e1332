import { fatesIn } from '../layers/fate';
import { verdictOf } from './labels';
import { masked } from './masking';
import { activeSessions, agentView, placeOf, type Session, sessionTokens } from './session';
import type { Comparison } from './types';

/** Files by agents. Pages and notes that no agent ever sends would be rows that say nothing, and are left out. */
export function comparison(session: Session): Comparison {
  const { project, start, language } = session;
  const sessions = activeSessions(session);
  const fatesByAgent = sessions.map(({ agent }) => fatesIn(project, agent, start));
  const files = project.files().flatMap((file) => {
    const { layer, kind } = file;
    if (!layer || kind === 'transcript' || kind === 'skill-reference') return [];
    const fates = fatesByAgent.map((fateOf) => fateOf(file));
    const isBackground = ['doc', 'spec', 'artifact', 'memory'].includes(kind);
    if (isBackground && fates.every(({ part, skip }) => !part && !skip)) return [];
    const verdicts = fates.map((fate) => verdictOf(fate, language));
    return [{ ...placeOf(project.workspace, file.path), layer, tokens: project.documentOf(file).tokens(), verdicts }];
  });
  return masked(session, {
    agents: sessions.map((each) => ({ ...agentView(project, each.agent, language), tokens: sessionTokens(each) })),
    files: files.sort((a, b) => a.layer - b.layer),
  });
}
