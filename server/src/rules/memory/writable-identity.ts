import { nameOf } from '../../common/paths';
import type { FileRule } from '../rule';

export const writableIdentityRule: FileRule = {
  id: 'memory/writable-identity',
  severity: 'info',
  kinds: ['persona'],
  *check({ project, file: { path, isSample }, document }) {
    if (nameOf(path) !== 'IDENTITY.md' || isSample || !project.workspace.status(path)?.isWritable) return;
    yield {
      span: document.firstLine,
      message: {
        en: 'IDENTITY.md is writable, so the agent can edit its own character and drift over time. Make the file read-only once it says what you want.',
        zh: 'IDENTITY.md 可写，智能体能修改自己的人格设定，久而久之会产生漂移。内容确定后请设为只读。',
      },
      fixes: [
        {
          title: { en: 'Make Read-Only', zh: '设为只读' },
          isSafe: false,
          changes: () => [{ kind: 'make-read-only', path }],
        },
      ],
    };
  },
};
