import { nameOf, parentOf } from '../../common/paths';
import { type FileRule, replaceWith } from '../rule';
import { textOfField } from './fields';

const ACTS =
  /\b(?:deploy|publish|release|ship|push|merge|rollback|destroy|teardown|delete|purge|send)(?:e?s)?\b|部署|发布|上线|推送|回滚|删除|销毁|发送/i;
const COMMAND =
  /\b(?:git push|(?:p?npm|yarn|cargo|uv|poetry) publish|twine upload|docker push|gh (?:release create|pr merge)|(?:terraform|tofu) (?:apply|destroy)|kubectl (?:apply|delete)|helm (?:upgrade|install)|(?:wrangler|fly|netlify|firebase|serverless|cdk|make|just|p?npm run|pnpm|yarn) deploy|vercel (?:deploy )?--prod|deploy\.sh|drop (?:table|database))\b/i;
const ASKS_FIRST = /confirm|approv|\bask\b|AskUser|explicit|permission|确认|同意|批准|询问|明确要求/i;
const OPENING_WORDS = /^(?:[\u3400-\u9fff]|\w+\W*){0,12}/;
const GIVES_ADVICE = /pattern|guide|practice|workflows|design|strateg|template|指南|模式|实践|规范/i;

export const sideEffects: FileRule = {
  id: 'skill/side-effects',
  severity: 'info',
  kinds: ['skill'],
  *check({ file, document }) {
    const description = document.field('description');
    if (!description || document.field('disable-model-invocation')) return;
    const opening = OPENING_WORDS.exec(textOfField(document, 'description'))?.[0];
    const purpose = `${nameOf(parentOf(file.path))} ${opening}`;
    if (!ACTS.test(purpose) || GIVES_ADVICE.test(purpose) || ASKS_FIRST.test(document.text)) return;
    const command = COMMAND.exec(document.text.slice(document.bodyStart));
    if (!command) return;
    const start = document.bodyStart + command.index;
    const fieldStart = document.lines().wholeLines(description.keySpan).start;
    const span = { start: fieldStart, end: fieldStart };
    const title = { en: 'Let only the user start this skill', zh: '只允许用户启动这个技能' };
    yield {
      span: { start, end: start + command[0].length },
      message: {
        en: `This skill runs "${command[0]}" without asking, and the model may start it on its own. Set "disable-model-invocation: true".`,
        zh: `这个技能不经询问就运行“${command[0]}”，而模型可以自行启动它。请设置“disable-model-invocation: true”。`,
      },
      fixes: [replaceWith(title, file.path, span, 'disable-model-invocation: true\n')],
    };
  },
};
