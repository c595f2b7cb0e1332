import dns from 'node:dns';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { pipeline, type Readable } from 'node:stream';
import { createUnzip } from 'node:zlib';
import { isPublicAddress } from './addresses';
import type { PageFailure, PageQuery, PageResult } from './host';
import { readableText } from './page-text';
import { WEB_LIMITS, type WebLimits } from './web-limits';

type AddressTest = (address: string) => boolean;

const REDIRECTS = [301, 302, 303, 307, 308];
const TEXT_TYPE = /^(?:text\/|application\/(?:[\w.-]+\+)?(?:json|xml|yaml|javascript)\b|$)/i;
const HEADERS = { accept: 'text/markdown, text/html, text/*;q=0.9, */*;q=0.1', 'user-agent': 'context-layers' };

class Refusal extends Error {
  constructor(
    readonly failure: PageFailure,
    readonly detail?: string,
  ) {
    super(failure);
  }
}

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
function checkedLookup(isAllowed: AddressTest): LookupFunction {
  return (hostname, options, done) =>
    dns.lookup(hostname, options, (error, found, family) => {
      if (error) return done(error, found, family);
      const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
      const refused = addresses.find((address) => !isAllowed(address));
      done(refused ? new Refusal('private', refused) : null, found, family);
    });
}

function request(url: URL, isAllowed: AddressTest, signal: AbortSignal): Promise<IncomingMessage> {
  if (url.protocol !== 'http:' && url.protocol !== 'https:') throw new Refusal('scheme', url.protocol);
  // An address written in the URL is never looked up.
  const literal = url.hostname.replace(/^\[|\]$/g, '');
  if (isIP(literal) && !isAllowed(literal)) throw new Refusal('private', literal);
  const options = { agent: false, lookup: checkedLookup(isAllowed), headers: HEADERS, signal };
  return new Promise((resolve, reject) => {
    (url.protocol === 'https:' ? https : http).get(url, options, resolve).on('error', reject);
  });
}

async function bodyOf(response: IncomingMessage, maxBytes: number): Promise<Buffer> {
  const isPacked = /gzip|deflate/i.test(response.headers['content-encoding'] ?? '');
  // A failure of either stream surfaces in the loop below.
  const stream: Readable = isPacked ? pipeline(response, createUnzip(), () => {}) : response;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > maxBytes) throw new Refusal('too-large');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function textOf(response: IncomingMessage, limits: WebLimits): Promise<string> {
  const { statusCode = 0, headers } = response;
  const contentType = headers['content-type'] ?? '';
  if (statusCode < 200 || statusCode > 299) throw new Refusal('failed', `HTTP ${statusCode}`);
  if (!TEXT_TYPE.test(contentType)) throw new Refusal('not-text');
  const text = readableText(await bodyOf(response, limits.bytes), contentType, limits.timeMs / 4);
  if (text === '' || text.includes('\0')) throw new Refusal('not-text');
  return text;
}

async function follow(start: string, isAllowed: AddressTest, limits: WebLimits, signal: AbortSignal): Promise<string> {
  let url = new URL(start);
  for (let hop = 0; hop <= limits.redirects; hop++) {
    const response = await request(url, isAllowed, signal);
    try {
      const { location } = response.headers;
      if (!location || !REDIRECTS.includes(response.statusCode ?? 0)) return await textOf(response, limits);
      url = new URL(location, url);
    } finally {
      response.destroy();
    }
  }
  throw new Refusal('redirects');
}

export async function readPage(
  { url, allowsPrivate, signal }: PageQuery,
  limits: WebLimits = WEB_LIMITS,
  isPublic: AddressTest = isPublicAddress,
): Promise<PageResult> {
  const deadline = AbortSignal.timeout(limits.timeMs);
  const isAllowed: AddressTest = (address) => allowsPrivate || isPublic(address);
  try {
    return { text: await follow(url, isAllowed, limits, AbortSignal.any(signal ? [signal, deadline] : [deadline])) };
  } catch (error) {
    if (error instanceof Refusal) return { failure: error.failure, detail: error.detail };
    const { code, message } = error as NodeJS.ErrnoException;
    if (deadline.aborted || code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return { failure: 'too-slow' };
    return { failure: 'failed', detail: code ?? message };
  }
}
