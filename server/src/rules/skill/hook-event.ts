import { closest, distance } from 'fastest-levenshtein';
import { changeTo } from '../reference/change-to';
import type { FileRule } from '../rule';
import { eventsIn, hooksOf } from './hooks';
import { spanOfNode } from './json-nodes';

/** New events keep coming, so only a name that is nearly one of these is a mistake. */
const EVENTS = `PreToolUse PostToolUse PostToolUseFailure PostToolBatch PermissionRequest PermissionDenied SessionStart
  SessionEnd Setup PreCompact PostCompact InstructionsLoaded Notification SubagentStart SubagentStop ConfigChange
  DirectoryAdded FileChanged CwdChanged Stop StopFailure UserPromptSubmit UserPromptExpansion Elicitation
  ElicitationResult TeammateIdle TaskCreated TaskCompleted WorktreeCreate WorktreeRemove MessageDisplay`;

const fold = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

export const hookEvent: FileRule = {
  id: 'skill/hook-event',
  severity: 'warning',
  kinds: ['settings'],
  *check(context) {
    const events = EVENTS.split(/\s+/);
    for (const { name } of eventsIn(hooksOf(context))) {
      const written = String(name.value);
      if (events.includes(written) || written.length > 40 || /^[_/#]/.test(written)) continue;
      const nearest = closest(fold(written), events.map(fold));
      const edits = distance(fold(written), nearest);
      const meant = events.find((event) => fold(event) === nearest);
      if (!meant || edits > Math.min(3, Math.floor(nearest.length / 4))) continue;
      const span = spanOfNode(name);
      yield {
        span,
        message: {
          en: `Claude Code has no event "${written}", so these hooks never run. Write "${meant}".`,
          zh: `Claude Code 没有“${written}”事件，这些钩子永远不会运行。请写成“${meant}”。`,
        },
        // Never unasked: the fix makes commands run that did not run before.
        fixes: [changeTo(context, { span }, meant)],
      };
    }
  },
};
