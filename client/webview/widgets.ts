import { type ComponentChildren, h } from 'preact';
import { useState } from 'preact/hooks';
import type { Place, Verdict } from '../../server/src/views/types';
import { send, t } from './bridge';

interface FoldProps {
  readonly class: string;
  readonly head: ComponentChildren;
  readonly startsOpen: boolean;
}

/** Called only while its fold is open: a large project has thousands of rows. */
type Body = () => ComponentChildren;

function Fold({ class: className, head, startsOpen, body }: FoldProps & { body: Body }): ComponentChildren {
  const [isOpen, setOpen] = useState(startsOpen);
  const onToggle = ({ target }: Event): void => setOpen((target as HTMLDetailsElement).open);
  return h('details', { class: className, open: isOpen, onToggle }, h('summary', null, head), isOpen && body());
}

export function fold(props: FoldProps, body: Body): ComponentChildren {
  return h(Fold, { ...props, body });
}

export function section(
  { title, note, startsOpen }: { title: string; note?: string | number; startsOpen: boolean },
  body: Body,
): ComponentChildren {
  return fold({ class: 'section', head: [h('h2', null, title), h('span', { class: 'note' }, note)], startsOpen }, body);
}

export function FileLink(props: { path: string; line?: number; children?: ComponentChildren }): ComponentChildren {
  const { path, line = 0, children } = props;
  return h('button', { type: 'button', class: 'link', onClick: () => send({ type: 'reveal', path, line }) }, children);
}

/** A long path wraps after a slash, not in the middle of a name. */
export function PathLink({ path, label }: Place): ComponentChildren {
  return h(
    FileLink,
    { path },
    label.split(/(?<=\/)/).flatMap((name) => [name, h('wbr', null)]),
  );
}

export function State({ state, stateLabel }: Pick<Verdict, 'state' | 'stateLabel'>): ComponentChildren {
  return h('span', { class: `state ${state}` }, stateLabel);
}

export function tokensText(tokens: number): string {
  return t('~{0} tokens', tokens);
}
