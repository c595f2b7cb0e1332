import { changeTo } from '../reference/change-to';
import type { FileRule } from '../rule';
import { eventsIn, hooksOf } from './hooks';
import { elementsOf, memberOf, spanOfNode } from './json-nodes';

const TOOL_EVENT = /^(?:(?:Pre|Post)ToolUse|Permission)/;
/** New tools keep coming, so only another letter case of one of these is a mistake. */
const TOOLS = 'Agent Bash Edit Glob Grep MultiEdit NotebookEdit Read Skill Task TodoWrite WebFetch WebSearch Write';

function properName(name: string): string {
  return TOOLS.split(' ').find((tool) => tool.toLowerCase() === name.toLowerCase()) ?? name;
}

export const hookMatcher: FileRule = {
  id: 'skill/hook-matcher',
  severity: 'warning',
  kinds: ['settings'],
  *check(context) {
    const events = eventsIn(hooksOf(context)).filter(({ name }) => TOOL_EVENT.test(name.value));
    for (const group of events.flatMap(({ groups }) => elementsOf(groups))) {
      const matcher = memberOf(group, 'matcher');
      // Anything but a list of names is a regular expression.
      if (matcher?.type !== 'string' || !/^[\w ,|-]{1,200}$/.test(matcher.value)) continue;
      const names: string[] = matcher.value.split(/[ ,|]/);
      const written = names.find((name) => !names.includes(properName(name)));
      if (!written) continue;
      const [span, meant] = [spanOfNode(matcher), matcher.value.replace(/[\w-]+/g, properName)];
      yield {
        span,
        message: {
          en: `Letter case counts in a matcher, so "${written}" matches no tool and this hook does not run for it. Write "${meant}".`,
          zh: `匹配器区分大小写，“${written}”匹配不到任何工具，这个钩子不会为它运行。请写成“${meant}”。`,
        },
        // Never unasked: the fix makes commands run that did not run before.
        fixes: [changeTo(context, { span }, meant)],
      };
    }
  },
};
