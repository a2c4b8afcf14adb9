import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';

const VIRTUAL_NAME =
  /^(docker|br-|bridge|veth|virbr|vnic|lx[cd]|u?tun|tap|wg|ppp|zt|ipsec)|vmnet|vmware|vbox|virtualbox|vpn|tailscale|wireguard|zerotier/i;

/** Windows calls most adapters "Ethernet 2", so only the hardware address tells who made them. */
const VIRTUAL_HARDWARE = [
  '00:00:00:00:00:00', // any tunnel
  '0a:00:27', // VirtualBox
  '00:50:56:c0', // VMware
  '00:15:5d', // Hyper-V and WSL
  '00:ff', // OpenVPN
  '00:05:9a', // Cisco AnyConnect
  '00:09:0f', // FortiClient
  '02:50:41', // GlobalProtect
];

/** Containers, virtual machines and VPNs have addresses too, which no phone in the room can reach. */
function isVirtual(name: string, { mac, netmask }: NetworkInterfaceInfo): boolean {
  return (
    VIRTUAL_NAME.test(name) ||
    VIRTUAL_HARDWARE.some((prefix) => mac.startsWith(prefix)) ||
    netmask === '255.255.255.255'
  );
}

/** This machine's addresses on its networks, the likeliest first. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) => all.map((each) => ({ ...each, last: isVirtual(name, each) })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((one, other) => Number(one.last) - Number(other.last))
    .map(({ address }) => address)
    .filter((address) => !address.startsWith('169.254.'));
}
