// The reasons for passing over a file that do not depend on the agent. `agent` is its name.
import type { Workspace } from '../../workspace/workspace';
import type { Skip } from '../agent';

export function emptySkip(agent: string, path: string): Skip {
  return {
    path,
    reason: 'empty',
    detail: { en: `It holds no text that ${agent} would send.`, zh: `其中没有 ${agent} 会发送的文本。` },
    remedy: { en: 'Write in it or delete it.', zh: '请写入内容或删除它。' },
  };
}

export function unreadableSkip(agent: string, path: string): Skip {
  return {
    path,
    reason: 'unreadable',
    detail: { en: `${agent} cannot read it.`, zh: `${agent} 无法读取它。` },
    remedy: { en: 'Check its permissions and its size.', zh: '请检查它的权限和大小。' },
  };
}

export function duplicateSkip(workspace: Workspace, agent: string, path: string, by: string): Skip {
  const name = workspace.label(by);
  return {
    path,
    by,
    reason: 'duplicate',
    detail: { en: `${agent} already has the same text from ${name}.`, zh: `${agent} 已从 ${name} 得到相同的文本。` },
  };
}
