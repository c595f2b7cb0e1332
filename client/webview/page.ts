import { type ComponentChildren, Fragment, h } from 'preact';
import type { EffectiveContext } from '../../server/src/views/types';
import type { PanelState, PanelUpdate } from '../src/panel-messages';
import { send, t } from './bridge';
import { ComparisonTable, ListedSection, SkippedSections } from './lists';
import { Parts } from './parts';
import { Pickers } from './pickers';
import { section, tokensText } from './widgets';

function Total({ agent, tokens, tokensByLayer, contextWindow }: EffectiveContext): ComponentChildren {
  const share = contextWindow && t('{0}% of the window', ((100 * tokens) / contextWindow).toFixed(1));
  return h(
    'div',
    { class: 'total' },
    h(
      'div',
      { class: 'row' },
      h('h1', null, tokensText(tokens)),
      h('span', { class: 'note' }, [share, agent.basis].filter(Boolean).join(' · ')),
    ),
    h(
      'div',
      { class: 'bar', 'aria-hidden': 'true' },
      tokensByLayer.map(
        ({ layer, tokens }) =>
          tokens > 0 && h('div', { key: layer, class: `layer-${layer}`, style: { flexGrow: tokens } }),
      ),
    ),
    h(
      'ul',
      { class: 'legend' },
      tokensByLayer.map(({ layer, name, tokens }) =>
        h(
          'li',
          { key: layer, class: `layer-${layer}` },
          name,
          ' ',
          h('span', { class: 'note' }, tokens.toLocaleString('en')),
        ),
      ),
    ),
  );
}

function Actions(): ComponentChildren {
  const labels = [
    ['copy', t('Copy Prompt')],
    ['open', t('Open as Document')],
    ['compare', t('Compare With…')],
  ] as const;
  return h(
    'div',
    { class: 'actions' },
    labels.map(([type, label]) => h('button', { key: type, type: 'button', onClick: () => send({ type }) }, label)),
  );
}

function Report(state: PanelState): ComponentChildren {
  const { context, comparison } = state;
  return h(
    Fragment,
    null,
    h(Pickers, state),
    h(Total, context),
    h(Actions, {}),
    section({ title: t('Prompt'), note: context.loaded.length, startsOpen: true }, () => h(Parts, context)),
    h(ListedSection, { title: t('Skills listed to the model'), entries: context.skills }),
    h(ListedSection, { title: t('Subagents listed to the model'), entries: context.subagents }),
    h(SkippedSections, { skipped: context.skipped }),
    comparison.files.length > 0 &&
      section(
        { title: t('Files by agent'), note: comparison.files.length, startsOpen: comparison.files.length <= 30 },
        () => h(ComparisonTable, comparison),
      ),
    context.unseen.length > 0 &&
      section({ title: t('Also sent, but not shown or counted'), startsOpen: true }, () =>
        h(
          'ul',
          { class: 'unseen' },
          context.unseen.map((text) => h('li', { key: text }, text)),
        ),
      ),
  );
}

export function Page({ state, error }: PanelUpdate): ComponentChildren {
  return h(
    'main',
    null,
    error && h('p', { role: 'alert' }, t('This view may be out of date: {0}', error)),
    state && h(Report, state),
  );
}
