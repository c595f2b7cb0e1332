import { formatCount } from '../../common/message';
import { estimateTokens } from '../../document/tokens';
import type { FileRule } from '../rule';
import { isSwitchedOn, textOfField } from './fields';
import { verdictsOn } from './listings';

/** The limit of the Agent Skills format. */
const MAX_CHARACTERS = 1_024;
/** Chinese costs as much in far fewer characters. */
const MAX_TOKENS = 250;

export const longDescription: FileRule = {
  id: 'skill/long-description',
  severity: 'info',
  kinds: ['skill'],
  *check(context) {
    const { document } = context;
    const span = document.field('description')?.keySpan;
    const text = textOfField(document, 'description');
    if (!span || text.length < MAX_TOKENS || isSwitchedOn(document, 'disable-model-invocation')) return;
    const tokens = estimateTokens(text);
    if (text.length <= MAX_CHARACTERS && tokens <= MAX_TOKENS) return;
    if (verdictsOn(context).skipped.some(({ reason }) => reason === 'invalid')) return;
    const [length, limit] = [formatCount(text.length), formatCount(MAX_CHARACTERS)];
    yield {
      span,
      message: {
        en: `This description (${length} characters, about ${tokens} tokens) is sent in every session, and past ${limit} characters some agents drop the skill. Keep to what it does and when to use it.`,
        zh: `这段描述（${length} 个字符，约 ${tokens} 个 token）每次会话都会发送，超过 ${limit} 个字符时有些智能体还会丢弃该技能。请只写它做什么、何时使用。`,
      },
    };
  },
};
