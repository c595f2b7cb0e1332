import { changeTo } from '../reference/change-to';
import type { FileRule } from '../rule';
import { jobsOf } from './jobs';
import { memberOf, spanOfNode } from './json-nodes';

/** Hermes always starts afresh. OpenClaw's `main` takes only events, which are meant for the running session. */
const SESSION_FIELDS = [
  { key: 'session_mode', reused: /^\s*reuse\s*$/i, fresh: 'new_per_run' },
  { key: 'sessionTarget', reused: /^(?:current$|session:)/, fresh: 'isolated' },
];

export const reusedSession: FileRule = {
  id: 'skill/reused-session',
  severity: 'info',
  kinds: ['schedule'],
  *check(context) {
    for (const job of jobsOf(context.document)) {
      for (const { key, reused, fresh } of SESSION_FIELDS) {
        const mode = memberOf(job, key);
        if (mode?.type !== 'string' || !reused.test(mode.value)) continue;
        const span = spanOfNode(mode);
        yield {
          span,
          message: {
            en: `This ${key} reuses a session, so a run can collide with other work there and inherits its history. Use "${fresh}".`,
            zh: `这个 ${key} 会复用会话，任务可能与其中的其他工作冲突，还会带上它的历史。请改用“${fresh}”。`,
          },
          fixes: [changeTo(context, { span }, fresh)],
        };
      }
    }
  },
};
