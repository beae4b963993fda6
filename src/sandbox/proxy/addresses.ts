import { BlockList, isIP } from 'node:net';
import type { Endpoint } from '../../config/network/endpoints.js';

/** Unspecified, link-local and multicast addresses, and the clouds' metadata services. */
const NEVER = [
  '0.0.0.0/8',
  '169.254.0.0/16',
  '224.0.0.0/3',
  '100.100.100.200',
  '168.63.129.16',
  '::',
  'fe80::/10',
  'ff00::/8',
  'fd00:ec2::254',
];
const LOOPBACK = ['127.0.0.0/8', '::1'];
const PRIVATE = [
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '100.64.0.0/10',
  '192.0.0.0/24',
  '198.18.0.0/15',
  'fc00::/7',
  'fec0::/10',
];

/** Whether an endpoint may lead to this address, which its host resolved to. */
export function mayConnect(
  { host, allowed_ips: allowed }: Pick<Endpoint, 'host' | 'allowed_ips'>,
  address: string,
): boolean {
  if (isIn(NEVER, address)) return false;
  if (allowed) return isIn(allowed, address);
  if (isIP(host)) return isIn([host], address);
  // Whoever can add a name under a wildcard would otherwise choose a machine on the runner's network.
  return !isIn(LOOPBACK, address) && !(host.includes('*') && isIn(PRIVATE, address));
}

/** An IPv4 address counts as itself in its IPv6 forms too. */
function isIn(ranges: string[], address: string): boolean {
  const list = new BlockList();
  for (const range of ranges) {
    const [start = '', bits = isIP(start) === 4 ? 32 : 128] = range.split('/');
    list.addSubnet(start, Number(bits), familyOf(start));
    if (isIP(start) === 4) list.addSubnet(`64:ff9b::${start}`, 96 + Number(bits), 'ipv6');
  }
  return list.check(address, familyOf(address));
}

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIP(address) === 4 ? 'ipv4' : 'ipv6';
}
