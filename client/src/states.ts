import type { Verdict } from '../../server/src/views/types';

/** The codicon and theme colour of each state. The shapes differ, so the colours are only a help. */
export const STATE_ICONS: Readonly<Record<Verdict['state'], { readonly icon: string; readonly color: string }>> = {
  always: { icon: 'pass-filled', color: 'testing.iconPassed' },
  'on-demand': { icon: 'circle-large-outline', color: 'charts.blue' },
  cut: { icon: 'warning', color: 'problemsWarningIcon.foreground' },
  blocked: { icon: 'error', color: 'problemsErrorIcon.foreground' },
  'not-loaded': { icon: 'circle-slash', color: 'disabledForeground' },
};
