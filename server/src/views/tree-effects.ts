// Says in the tree when edits take effect: once on the layer, and again only on a file that differs from it.
import { groupBy } from '../common/collections';
import type { Language, Message } from '../common/message';
import type { TreeNode } from './types';

type Timing = NonNullable<TreeNode['editsApply']>;

const TIMINGS: Readonly<Record<Timing, Message>> = {
  'at-once': { en: 'edits: at once', zh: '修改立即生效' },
  'new-session': { en: 'edits: new session', zh: '修改需新会话' },
  restart: { en: 'edits: restart', zh: '修改需重启' },
};

function timingsIn({ editsApply, children }: TreeNode): Timing[] {
  return [...(editsApply ? [editsApply] : []), ...children.flatMap(timingsIn)];
}

export function withEditTimings(layer: TreeNode, language: Language): TreeNode {
  const groups = [...groupBy(timingsIn(layer), (timing) => timing).values()].sort((a, b) => b.length - a.length);
  const commonest = groups[0]?.[0];
  if (!commonest) return layer;
  const noting = (node: TreeNode, timing: Timing): TreeNode => ({
    ...node,
    description: [node.description, TIMINGS[timing][language]].filter(Boolean).join(' · '),
  });
  const markOthers = (node: TreeNode): TreeNode => ({
    ...(node.editsApply && node.editsApply !== commonest ? noting(node, node.editsApply) : node),
    children: node.children.map(markOthers),
  });
  return noting(groups.length > 1 ? markOthers(layer) : layer, commonest);
}
