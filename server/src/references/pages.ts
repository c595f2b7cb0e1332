// `@url:`. Only the expansion imports this file: typing and hovering never reach the network.
import { excerpt, type Message } from '../common/message';
import type { PageFailure, PageQuery } from '../workspace/host';
import { WEB_LIMITS } from '../workspace/web-limits';
import type { Workspace } from '../workspace/workspace';
import { type Attempt, attachment } from './attachment';

function explain(failure: PageFailure, detail: string): Message {
  const [megabytes, seconds] = [WEB_LIMITS.bytes / 1024 / 1024, WEB_LIMITS.timeMs / 1000];
  return {
    scheme: {
      en: `The page redirects to a ${detail} address. Only http and https are fetched.`,
      zh: `该网页重定向到了 ${detail} 地址。只会抓取 http 和 https 网址。`,
    },
    private: {
      en: `It leads to ${detail}, a private or loopback address. To allow that, set "allowPrivateUrls" in ~/.context-layers.json or pass --allow-private-urls.`,
      zh: `它指向私有或回环地址 ${detail}。如需允许，请在 ~/.context-layers.json 中设置 "allowPrivateUrls"，或加上 --allow-private-urls。`,
    },
    redirects: {
      en: `The page redirects more than ${WEB_LIMITS.redirects} times.`,
      zh: `该网页的重定向超过了 ${WEB_LIMITS.redirects} 次。`,
    },
    'too-large': { en: `The page is larger than ${megabytes} MB.`, zh: `该网页大于 ${megabytes} MB。` },
    'too-slow': { en: `The page could not be read in ${seconds} seconds.`, zh: `未能在 ${seconds} 秒内读取该网页。` },
    'not-text': { en: 'The page has no readable text.', zh: '该网页没有可读的文本。' },
    failed: { en: `The page could not be fetched (${detail}).`, zh: `无法抓取该网页（${detail}）。` },
  }[failure];
}

export async function attachPage({ host }: Workspace, query: PageQuery): Promise<Attempt> {
  const result = (await host.readPage?.(query)) ?? { failure: 'failed', detail: 'offline' };
  return 'text' in result
    ? attachment(result.text)
    : { failure: explain(result.failure, excerpt(result.detail ?? '')) };
}
