import { excerpt } from '../../common/message';
import { isLiving } from '../../upkeep/memory-files';
import { notesOf } from '../../upkeep/pitfalls/notes';
import { isAlreadyRule, promote, promotionTargetsOf } from '../../upkeep/pitfalls/promotion';
import { repeatedPitfallsOf } from '../../upkeep/pitfalls/repeats';
import type { FileRule } from '../rule';

const MAX_LINKED = 20;
/** Advice is read only while there is little of it. The next come once these are promoted. */
const MAX_PER_FILE = 3;
const ALSO_HERE = { en: 'Also noted here', zh: '这里也有记录' };

export const repeatedPitfallRule: FileRule = {
  id: 'memory/repeated-pitfall',
  severity: 'info',
  kinds: ['memory'],
  *check({ project, file, document }) {
    const { workspace } = project;
    if (!isLiving(workspace, file) || notesOf(document).length === 0) return;
    let room = MAX_PER_FILE;
    for (const pitfall of repeatedPitfallsOf(project)) {
      if (room === 0) return;
      const latest = pitfall.findLast((occurrence) => isLiving(workspace, occurrence.file));
      if (latest?.file.realPath !== file.realPath) continue;
      const targets = promotionTargetsOf(project, pitfall);
      if (isAlreadyRule(project, pitfall, targets)) continue;
      room--;
      const words = excerpt(latest.note.text);
      yield {
        span: latest.note.span,
        message: {
          en: `"${words}" is noted ${pitfall.length} times, so remembering it has not stopped it. Promote it to a rule.`,
          zh: `“${words}”已经记录了 ${pitfall.length} 次，仅靠记忆没能避免。请把它提升为规则。`,
        },
        related: pitfall
          .filter((occurrence) => occurrence !== latest)
          .slice(-MAX_LINKED)
          .map((other) => ({ path: other.file.path, span: other.note.span, message: ALSO_HERE })),
        fixes: targets.map((target) => ({
          title: {
            en: `Promote to a rule in ${workspace.label(target)}`,
            zh: `提升为 ${workspace.label(target)} 中的规则`,
          },
          isSafe: false,
          changes: () => [promote(project, pitfall, target)],
        })),
      };
    }
  },
};
