import type { Layer } from '../common/kinds';
import { excerpt, type Message } from '../common/message';
import type { Span } from '../common/span';
import type { Section } from '../document/blocks';
import { type Destination, destinationsIn, movePassage, newFilesFor, topicOf } from '../upkeep/move';
import { passageAt, passageOfSection, sectionAt } from '../upkeep/passage';
import type { Fix, RuleContext } from './rule';

const PLACE_NAMES: Readonly<Record<Destination['kind'], Message>> = {
  global: { en: 'the global file', zh: '全局文件' },
  project: { en: 'the project file', zh: '项目文件' },
  memory: { en: 'memory', zh: '记忆' },
  skill: { en: 'a new skill', zh: '新技能' },
  spec: { en: 'a new spec', zh: '新规范文档' },
  reference: { en: 'a new reference', zh: '新参考文件' },
};

function placeName({ project }: RuleContext, { kind, path }: Destination): Message {
  const label = project.workspace.label(path);
  return { en: `${PLACE_NAMES[kind].en} (${label})`, zh: `${PLACE_NAMES[kind].zh}（${label}）` };
}

/** Moves the sentences or blocks at `span` to each place that is in the `target` layer. */
export function moveFixes(context: RuleContext, span: Span, target: Layer): Fix[] {
  const { document } = context;
  const section = sectionAt(document, span.start);
  const opening = (): string => excerpt(document.text.slice(span.start, Math.min(span.end, span.start + 200)), 40);
  const topic = topicOf(section?.title ?? opening().replace(/[:：。…].*|\.$/, ''));
  return destinationsIn(target, context, topic).map((destination) => {
    const place = placeName(context, destination);
    return {
      title: { en: `Move to ${place.en}`, zh: `移到${place.zh}` },
      isSafe: false,
      changes: () => movePassage(context, passageAt(document, span), destination, topic),
    };
  });
}

/** Moves a section into a new file. Its heading stays, with a one-line pointer. */
export function extractSectionFixes(context: RuleContext, section: Section): Fix[] {
  const passage = passageOfSection(context.document, section);
  if (context.document.slice(passage.span).trim() === '') return [];
  const topic = topicOf(section.title);
  return newFilesFor(context, topic).map((destination) => {
    const place = placeName(context, destination);
    return {
      title: { en: `Extract "${topic}" into ${place.en}`, zh: `将“${topic}”提取到${place.zh}` },
      isSafe: false,
      changes: () => movePassage(context, passage, destination, topic),
    };
  });
}
