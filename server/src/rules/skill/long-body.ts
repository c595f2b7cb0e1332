import { formatCount } from '../../common/message';
import type { FileRule } from '../rule';

/** The advice of the Agent Skills format. */
const MAX_LINES = 500;
/** Its 5,000 tokens. Bytes are near enough in English and Chinese, and need no counting. */
const MAX_BYTES = 20_000;

export const longBody: FileRule = {
  id: 'skill/long-body',
  severity: 'info',
  kinds: ['skill'],
  *check({ document }) {
    const count = document.lines().count - 1;
    if (count <= MAX_LINES && document.source.size <= MAX_BYTES) return;
    const [lines, characters] = [count, document.text.length].map(formatCount);
    yield {
      span: document.outline().sections[0]?.headingSpan ?? document.firstLine,
      message: {
        en: `All ${lines} lines (${characters} characters) load whenever this skill is used. Move the parts that are only sometimes needed into references/ and link to them.`,
        zh: `每次使用这个技能都会加载全部 ${lines} 行（${characters} 个字符）。请把偶尔才用到的部分移到 references/ 并链接过去。`,
      },
    };
  },
};
