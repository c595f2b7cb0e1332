import type { Node } from 'jsonc-parser';
import type { Document } from '../../document/document';
import { elementsOf, jsonTreeOf, memberOf } from './json-nodes';

/** Hermes and OpenClaw keep `{"jobs": […]}`, and cc-connect a bare list. Jobs that are switched off are left out. */
export function jobsOf(document: Document): readonly Node[] {
  const tree = jsonTreeOf(document);
  return elementsOf(memberOf(tree, 'jobs') ?? tree).filter((job) => memberOf(job, 'enabled')?.value !== false);
}

/** OpenClaw's is in the payload: `message` for a turn of the agent, `text` for an event. */
export function promptOf(job: Node): Node | undefined {
  const payload = memberOf(job, 'payload');
  const prompt = memberOf(job, 'prompt') ?? memberOf(payload, 'message') ?? memberOf(payload, 'text');
  return prompt?.type === 'string' ? prompt : undefined;
}
