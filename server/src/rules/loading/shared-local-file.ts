import { nameOf, relativePath } from '../../common/paths';
import { pathIndexOf } from '../../workspace/path-index';
import type { FileRule } from '../rule';

const NAME = 'CLAUDE.local.md';

export const sharedLocalFile: FileRule = {
  id: 'loading/shared-local-file',
  severity: 'info',
  kinds: ['local'],
  *check({ project: { workspace }, file, document }) {
    if (nameOf(file.path) !== NAME || file.isOutside || file.isSample || document.text.trim() === '') return;
    const isSeenByGit = pathIndexOf(workspace).filesNamed(NAME).includes(relativePath(workspace.root, file.path));
    if (!isSeenByGit || !workspace.gitRootOf(file.folder) || /\/\.claude\/[^/]+$/.test(file.path)) return;
    yield {
      span: document.firstLine,
      message: {
        en: `${NAME} is one person's own, but git does not leave it out, so a commit gives it to everyone's agent. Add it to .gitignore, and untrack it if it is committed.`,
        zh: `${NAME} 是个人专用的文件，但 git 没有排除它，一旦提交，所有人的智能体都会加载它。请把它加入 .gitignore；如已提交，请取消跟踪。`,
      },
    };
  },
};
