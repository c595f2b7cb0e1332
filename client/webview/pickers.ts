import { type ComponentChildren, h } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Choice, PanelState } from '../src/panel-messages';
import { send, t } from './bridge';

const choose = (choice: Choice): void => send({ type: 'choose', choice });
const textOf = ({ target }: Event): string => (target as HTMLInputElement).value;

interface FieldProps {
  readonly id: keyof Choice;
  readonly label: string;
  readonly value: string;
  readonly onChange: (value: string) => void;
  readonly browse?: 'browseFolder' | 'browseFile';
}

function Field({ id, label, browse, children }: FieldProps & { children?: ComponentChildren }): ComponentChildren {
  const title = browse === 'browseFolder' ? t('Choose another folder') : t('Choose a file');
  return h(
    'div',
    { class: 'field' },
    h('label', { for: id }, label),
    h(
      'div',
      { class: 'control' },
      children,
      browse && h('button', { type: 'button', title, 'aria-label': title, onClick: () => send({ type: browse }) }, '…'),
    ),
  );
}

function Select(
  props: FieldProps & { options: readonly (readonly [value: string, label: string])[] },
): ComponentChildren {
  const { id, value, options, onChange } = props;
  return h(
    Field,
    props,
    h(
      'select',
      { id, value, onChange: (event: Event) => onChange(textOf(event)) },
      options.map(([key, label]) => h('option', { key, value: key }, label)),
    ),
  );
}

/** Keeps what is being typed through updates, and reports it on Enter or on leaving. */
function Input(
  props: FieldProps & { placeholder: string; problemWith?: (text: string) => string | false },
): ComponentChildren {
  const { id, value, placeholder, onChange, problemWith } = props;
  const [draft, setDraft] = useState(value);
  useEffect(() => setDraft(value), [value]);
  const problem = problemWith?.(draft.trim());
  return h(
    Field,
    props,
    h(
      'div',
      { class: 'input' },
      h('input', {
        id,
        value: draft,
        placeholder,
        'aria-invalid': Boolean(problem),
        onInput: (event: Event) => setDraft(textOf(event)),
        onChange: (event: Event) => problemWith?.(textOf(event).trim()) || onChange(textOf(event).trim()),
      }),
      problem && h('p', { role: 'alert' }, problem),
    ),
  );
}

/** Takes 200000, 200,000, 200k and 1M. */
function parseTokens(text: string): number | null {
  const [, digits, unit = ''] =
    /^(\d{1,9})([km]?)$/.exec(text.normalize('NFKC').toLowerCase().replace(/[,\s]/g, '')) ?? [];
  return Number(digits) * (unit === 'm' ? 1e6 : unit === 'k' ? 1e3 : 1) || null;
}

export function Pickers({ projects, project, context }: PanelState): ComponentChildren {
  const { agent, cwd, touched, contextWindow, profile } = context;
  const folders = new Map([...project.entryFolders, cwd].map(({ path, label }) => [path, label]));
  folders.set(project.root, t('{0} (root)', project.name));
  return h(
    'div',
    { class: 'pickers' },
    projects.length > 1 &&
      h(Select, {
        id: 'root',
        label: t('Project'),
        value: project.root,
        options: projects.map(({ root, name }) => [root, name] as const),
        onChange: (root: string) => choose({ root }),
      }),
    h(Select, {
      id: 'agent',
      label: t('Agent'),
      value: agent.id,
      options: project.agents.map(
        ({ id, name, isActive }) => [id, isActive ? name : t('{0} (not in use)', name)] as const,
      ),
      onChange: (id: string) => choose({ agent: id }),
    }),
    agent.profiles.length > 0 &&
      h(Select, {
        id: 'profile',
        label: t('Profile'),
        value: profile ?? '',
        options: [['', t('As configured')] as const, ...agent.profiles.map((name) => [name, name] as const)],
        onChange: (name: string) => choose({ profile: name || null }),
      }),
    h(Select, {
      id: 'cwd',
      label: t('Starts in'),
      value: cwd.path,
      options: [...folders],
      browse: 'browseFolder',
      onChange: (path: string) => choose({ cwd: path }),
    }),
    h(Input, {
      id: 'touched',
      label: t('Then reads a file'),
      value: touched[0]?.label ?? '',
      placeholder: t('such as src/app.ts'),
      browse: 'browseFile',
      onChange: (path: string) => choose({ touched: path ? [path] : null }),
    }),
    h(Input, {
      id: 'contextWindow',
      label: t('Context window'),
      value: contextWindow?.toLocaleString('en') ?? '',
      placeholder: t("the agent's default"),
      problemWith: (text: string) => text !== '' && !parseTokens(text) && t('Give a number of tokens, such as 200k.'),
      onChange: (text: string) => choose({ contextWindow: parseTokens(text) }),
    }),
  );
}
