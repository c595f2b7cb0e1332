import { INSTRUCTION_KINDS } from '../../common/kinds';
import { joinMessages } from '../../common/message';
import type { FileRule, Report, RuleContext } from '../rule';
import { agentsIn, homeStart, type Outcome, outcomeIn, outcomeOnRead } from '../sessions';

function reportsOf({ document, file }: RuleContext, { agent, fate }: Outcome): Report[] {
  const severity = file.isSample ? 'info' : undefined;
  const triggers = fate.skip?.triggers?.length ? fate.skip.triggers : [document.firstLine];
  const causes =
    fate.state === 'blocked'
      ? triggers.map((span) => ({ ...fate, span }))
      : (fate.part?.losses.filter(({ cause }) => cause === 'blocked') ?? []);
  return causes.map(({ span, detail, remedy }) => ({
    span,
    severity,
    agents: [agent],
    message: joinMessages(detail, remedy),
  }));
}

export const blocked: FileRule = {
  id: 'loading/blocked',
  severity: 'error',
  kinds: [...INSTRUCTION_KINDS, 'memory'],
  check(context) {
    const { project, file } = context;
    return agentsIn(project).flatMap((agent) => {
      const atHome = outcomeIn(project, agent, file, homeStart(project, file));
      // A file that is passed over at the start can still be met on a read. Only Hermes scans it then.
      const mayBeMetOnRead = agent.id === 'hermes' && !atHome?.fate.part && atHome?.fate.state !== 'blocked';
      const outcome = mayBeMetOnRead ? outcomeOnRead(project, agent, file) : atHome;
      return outcome ? reportsOf(context, outcome) : [];
    });
  },
};
