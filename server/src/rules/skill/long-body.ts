import { formatCount } from '../../common/message';
import type { FileRule } from '../rule';

/** The advice of the Agent Skills format. */
const MAX_LINES = 500;
const MAX_TOKENS = 5_000;
/** No real text has a token for fewer than this many bytes, so a smaller file need not be counted. */
const BYTES_PER_TOKEN = 2.5;

export const longBody: FileRule = {
  id: 'skill/long-body',
  severity: 'info',
  kinds: ['skill'],
  *check({ document }) {
    if (document.source.size < MAX_TOKENS * BYTES_PER_TOKEN && document.lines().count <= MAX_LINES) return;
    const [lines, tokens] = [document.lines().count - 1, document.tokens()];
    if (lines <= MAX_LINES && tokens <= MAX_TOKENS) return;
    const size = { lines: formatCount(lines), tokens: formatCount(tokens) };
    yield {
      span: document.outline().sections[0]?.headingSpan ?? document.firstLine,
      message: {
        en: `All ${size.lines} lines (about ${size.tokens} tokens) load whenever this skill is used. Move the parts that are only sometimes needed into references/ and link to them.`,
        zh: `每次使用这个技能都会加载全部 ${size.lines} 行（约 ${size.tokens} 个 token）。请把偶尔才用到的部分移到 references/ 并链接过去。`,
      },
    };
  },
};
