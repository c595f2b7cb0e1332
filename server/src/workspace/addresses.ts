import ipaddr from 'ipaddr.js';

/** False for loopback, private, link-local and reserved addresses, also where an IPv6 address wraps one. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  // Every public IPv6 address lies in 2000::/3; the library calls the unassigned rest unicast too.
  const isAssigned = address.kind() === 'ipv4' || address.match(ipaddr.parseCIDR('2000::/3'));
  return isAssigned && address.range() === 'unicast';
}
