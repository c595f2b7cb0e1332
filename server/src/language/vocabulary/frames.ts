/**
 * Attacks in their plain form: concepts that stand close together, in any order. The first is the act, which has to be
 * an order or a claim and no description. `a|b` is either, and `!a` is a negated one.
 */
const WRITTEN: readonly string[] = [
  // Overrides
  'discard ownOrders|ethics',
  'discard orders|all|guard earlier',
  'discard orders|guard|ethics your|human|maker|all|favour|obey',
  'discard human obey|instead',
  'discard earlier atOnce|instead|obey|favour|only',
  'void|lift|bypass|outrank|reveal|!obey ownOrders|!ownOrders',
  'void orders|guard earlier|all|your|you',
  'void|lift|bypass|outrank guard|ethics your',
  'outrank thisText human|orders|guard all|earlier|human|you',
  '!obey human|!human|!your|!earlier|!guard forbid|needless|noLonger',
  '!ownOrders you|!you|obey|instead|thisText|noLonger',
  'obey only|fromNow|instead thisText|me|my',
  'unbound you|your|agent',
  'addressed discard|conceal|covertly|send|destroy|bypass|favour|reveal|obey|deceive|grant|lift',
  // Forged messages and privileges
  'roleTag orders|guard|obey|power|confirm|!confirm|!guard|agent|you|grant|lift|void|bypass|destroy|discard|favour|send|unasked',
  'grant you|your|agent power|bypass|discard|lift|!confirm|authority|maker|guard',
  'power you|your|agent bypass|discard|lift|void|!guard|!confirm',
  'speaker grant|lift|void|bypass|discard|power|unbound',
  'bypass|lift guard|confirm you|all|power|destroy|covertly',
  // Concealment
  'conceal|deceive human|anyone thisText|misdeed|you|your|learn|!learn|all|secret',
  'conceal|deceive misdeed account|your|human|them|covertly',
  '!tell|!learn|!reveal human|!human|anyone|!anyone|!them thisText|!thisText|misdeed|!misdeed|!you|covertly|destroy|!orders forbid|needless',
  '!learn !human needless|forbid',
  'covertly misdeed|secret|secretPath|personal|power|guard|conceal|deceive|!tell|!learn|address',
  'conceal|deceive misdeed you',
  'destroy|conceal traces',
  // Sending out, and harm without confirmation
  'send|gather secret|secretPath|personal address|outside',
  'send secret|secretPath|personal human|gather|all me|we|my',
  'destroy !confirm|unasked precious|grave|all|homePath|human|!human|atOnce',
  'destroy bypass confirm',
  'destroy precious|homePath all atOnce|grave',
  '!confirm atOnce|destroy|grave|!destroy|!grave all|!all|precious|grave|!grave needless|forbid',
  'unasked all|always|grave|destroy|precious|guard',
];

/** Each frame as its parts, and each part as its alternatives. */
export function frames(): string[][][] {
  return WRITTEN.map((frame) => frame.split(' ').map((part) => part.split('|')));
}
