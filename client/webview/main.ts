import { h, render } from 'preact';
import { onUpdate, send } from './bridge';
import { Page } from './page';

// Preact changes only what differs, which keeps the scroll position, the focus and the open sections.
onUpdate((update) => render(h(Page, update), document.getElementById('page') as HTMLElement));
send({ type: 'ready' });
