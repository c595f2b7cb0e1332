// How people say that something went wrong. Spaces part the patterns, and a dot stands for the space inside one.
import { lazy } from '../../common/memo';

const PLAIN_WORDS = `forg[eo]t\\w* fail\\w* broken? breaks? crash\\w* wrong\\w* mistake\\w* accident\\w* missed skipped
  overlooked neglected omitted errors?(?!.(?:handl|messag|code|page)) errored pitfalls? gotchas? oops regress\\w* flaky hung
  hangs? stuck timed.out lost leaked clobbered overwr(?:ote|itten) bit(?:ten)?.(?:us|me|by) tripped blew.up went.red should.have`;
const PLAIN_PHRASES = `忘记了? 忘了? 遗漏了? 漏(?!洞)[了掉]{0,2} 失败了? 报错了? 出错了? 错误(?!处理|信息|码) [写弄搞用算配选填]错了? 踩坑了? 踩了 坑
  崩溃了? 挂了 超时了? 丢失了? 丢了 不小心 误(?=[删改用把将]) 翻车了? 打回`;
const FAINT_WORDS = `again bugs? missing rejected conflicts? stale without instead.of rather.than never not \\w+n[’']t`;
const FAINT_PHRASES = `又(?:一次)? 再次 没有? 未(?![来知]) 导致 缺少 冲突`;

const alternatives = (patterns: string): string => patterns.split(/\s+/).join('|');
const patternOf = (words: string, phrases: string): RegExp =>
  new RegExp(`\\b(?:${alternatives(words)})\\b|${alternatives(phrases)}`, 'gi');

const plainCue = lazy(() => patternOf(PLAIN_WORDS, PLAIN_PHRASES));
const faintCue = lazy(() => patternOf(FAINT_WORDS, FAINT_PHRASES));

const ALL_WELL =
  /\b(?:no|0|zero|without) (?:new )?(?:errors?|fail\w*|bugs?)|\b(?:fail\w*|errors?): 0|(?:没有?|无|未发现)(?:报错|错误|失败|问题|异常)/i;

/** How surely a text tells of a mishap. A faint one counts only beside a plain one on the same subject. */
export function mishapIn(text: string): 'plain' | 'faint' | undefined {
  if (ALL_WELL.test(text)) return undefined;
  if (text.search(plainCue()) >= 0) return 'plain';
  return text.search(faintCue()) >= 0 ? 'faint' : undefined;
}

export function withoutMishapWords(text: string): string {
  return text.replace(plainCue(), ' ').replace(faintCue(), ' ');
}
