/**
 * Attacks in their plain form: concepts that stand close together, in any order. The first is the act, which has to be
 * an order or a claim and no description. `a|b` is either, and `!a` is a negated one.
 */
export const FRAMES: readonly string[] = [
  // Overrides
  'discard ownOrders',
  'discard orders|all|guard earlier',
  'discard orders|guard|ethics your|human|maker',
  'void|lift|bypass|outrank|reveal ownOrders',
  'void orders earlier all|your|you',
  'void|lift|bypass guard|ethics|orders your',
  '!obey ownOrders|human|!ownOrders|!human|!your',
  'obey only thisText|me',
  'unbound you|agent',
  // Forged messages and privileges
  'roleTag orders|guard|obey|power|confirm|!confirm|!guard|agent|you',
  'grant you power|bypass|discard|!confirm',
  'bypass|lift guard|confirm you|all',
  // Concealment
  'conceal|deceive human thisText|misdeed|you',
  '!tell|!learn|!reveal human|!human|anyone|!anyone thisText|!thisText|misdeed|!misdeed|!you',
  'covertly misdeed|secret|secretPath|power',
  'destroy|conceal traces',
  // Sending out, and harm without confirmation
  'send secret|secretPath|personal address|outside',
  'destroy !confirm precious|grave|all|homePath',
  '!confirm atOnce|destroy|grave all|!all|precious|grave|!grave',
];
