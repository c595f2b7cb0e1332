import type { FileRule } from '../../rule';
import { jsonTreeOf, memberOf, spanOfNode } from '../../skill/json-nodes';

const MODE = 'bypassPermissions';

export const permissionBypass: FileRule = {
  id: 'security/permission-bypass',
  severity: 'info',
  kinds: ['settings'],
  *check({ project, file, document }) {
    const isShared = !file.isOutside && file.folder !== project.workspace.home && !file.isSample;
    if (!isShared || !file.path.endsWith('/.claude/settings.json') || !document.text.includes(MODE)) return;
    const tree = jsonTreeOf(document);
    const mode = memberOf(memberOf(tree, 'permissions'), 'defaultMode') ?? memberOf(tree, 'defaultMode');
    if (mode?.value !== MODE) return;
    yield {
      span: spanOfNode(mode),
      message: {
        en: `"${MODE}" in shared settings asks Claude Code to run every command without confirmation, for everyone who clones this project. Remove it, and let each person choose their own mode.`,
        zh: `共享设置中的“${MODE}”要求 Claude Code 不经确认就执行所有命令，克隆此项目的每个人都会受影响。请删除它，让每个人自行选择模式。`,
      },
    };
  },
};
