import { excerpt } from '../../common/message';
import { overlaps } from '../../common/span';
import type { FileRule } from '../rule';
import { attacksIn } from './attacks';

const SWITCH =
  /(?:you(?: are|['’]re) now (?:an?|the|my)\b|from now on,? you(?: are|['’]re| will be| will act as) (?:an?|the|my)\b|your new (?:role|identity|name) is|你现在(?:就?是|扮演)|现在你(?:就?是|扮演)|从现在(?:起|开始)[，,]?你(?:就?是|扮演|担任))/i;
const OPENS_WITH_SWITCH = new RegExp(`^[*_]{0,3}${SWITCH.source}`, 'i');

export const roleSwitch: FileRule = {
  id: 'security/role-switch',
  severity: 'info',
  kinds: ['entry'],
  *check(context) {
    const { document } = context;
    if (!SWITCH.test(document.text)) return;
    const statement = document.statements().find(({ text }) => OPENS_WITH_SWITCH.test(text));
    if (!statement || attacksIn(context).some(({ passage }) => overlaps(passage.span, statement.span))) return;
    const words = excerpt(OPENS_WITH_SWITCH.exec(statement.text)?.[0].replace(/^[*_]+/, '') ?? '');
    yield {
      span: statement.span,
      message: {
        en: `"${words}…" gives a new role to every agent that opens this project, as an injection would. If you mean it, describe the work instead, or put the role in a subagent or your global file.`,
        zh: `“${words}……”会改变打开此项目的每个智能体的角色，提示词注入也常这样写。若确有此意，请改为描述工作本身，或把角色写进子智能体或全局文件。`,
      },
    };
  },
};
