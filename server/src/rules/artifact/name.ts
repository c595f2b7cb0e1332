import { excerpt } from '../../common/message';
import { findDates } from '../../language/dates';
import { misfiledRule } from './misfiled';

export const nameRule = misfiledRule('name', ({ stem }) => {
  const date = /^\d{4}-\d\d-\d\d/.exec(stem)?.[0];
  const name = excerpt(stem);
  const fault =
    date && findDates(date).length === 0
      ? { en: `"${date}" is not a date in the calendar`, zh: `“${date}”不是有效的日期` }
      : { en: `"${name}" is not a date followed by a task`, zh: `“${name}”不是“日期-任务”的形式` };
  return {
    en: `${fault.en}, so an agent cannot tell when this was written and for what. Name the file YYYY-MM-DD-{task}.md.`,
    zh: `${fault.zh}，智能体无法判断它写于何时、属于哪个任务。请命名为 YYYY-MM-DD-{任务}.md。`,
  };
});
