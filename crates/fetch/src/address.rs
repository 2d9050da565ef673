//! Which IP addresses are public. It opens no socket and knows no policy.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use ipnet::{Ipv4Net, Ipv6Net};

/// Whether this is an ordinary address on the internet.
pub(crate) fn is_public(address: IpAddr) -> bool {
    match address {
        IpAddr::V4(address) => !RESERVED_V4.iter().any(|net| net.contains(&address)),
        IpAddr::V6(address) => GLOBAL_V6.contains(&address) && !RESERVED_V6.iter().any(|net| net.contains(&address)),
    }
}

const RESERVED_V4: [Ipv4Net; 15] = [
    v4(0, 0, 0, 8),       // this network
    v4(10, 0, 0, 8),      // private
    v4(100, 64, 0, 10),   // carrier-grade NAT
    v4(127, 0, 0, 8),     // loopback
    v4(169, 254, 0, 16),  // link-local
    v4(172, 16, 0, 12),   // private
    v4(192, 0, 0, 24),    // protocol assignments
    v4(192, 0, 2, 24),    // documentation
    v4(192, 88, 99, 24),  // 6to4 relays
    v4(192, 168, 0, 16),  // private
    v4(198, 18, 0, 15),   // benchmarks
    v4(198, 51, 100, 24), // documentation
    v4(203, 0, 113, 24),  // documentation
    v4(224, 0, 0, 4),     // multicast
    v4(240, 0, 0, 4),     // reserved, and broadcast
];

/// The mapped and NAT64 forms of IPv4 addresses lie outside this block.
const GLOBAL_V6: Ipv6Net = v6(0x2000, 0, 3);

const RESERVED_V6: [Ipv6Net; 4] = [
    v6(0x2001, 0, 23),     // protocol assignments, with Teredo
    v6(0x2001, 0xdb8, 32), // documentation
    v6(0x2002, 0, 16),     // 6to4
    v6(0x3fff, 0, 20),     // documentation
];

const fn v4(a: u8, b: u8, c: u8, prefix: u8) -> Ipv4Net {
    Ipv4Net::new_assert(Ipv4Addr::new(a, b, c, 0), prefix)
}

const fn v6(a: u16, b: u16, prefix: u8) -> Ipv6Net {
    Ipv6Net::new_assert(Ipv6Addr::new(a, b, 0, 0, 0, 0, 0, 0), prefix)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_all(addresses: &str, public: bool) {
        for address in addresses.split_whitespace() {
            assert_eq!(is_public(address.parse().unwrap()), public, "{address}");
        }
    }

    #[test]
    fn both_ends_of_each_reserved_block_are_not_public() {
        let addresses = "
            0.0.0.0 0.255.255.255
            10.0.0.0 10.255.255.255
            100.64.0.0 100.127.255.255
            127.0.0.0 127.255.255.255
            169.254.0.0 169.254.255.255
            172.16.0.0 172.31.255.255
            192.0.0.0 192.0.0.255
            192.0.2.0 192.0.2.255
            192.88.99.0 192.88.99.255
            192.168.0.0 192.168.255.255
            198.18.0.0 198.19.255.255
            198.51.100.0 198.51.100.255
            203.0.113.0 203.0.113.255
            224.0.0.0 239.255.255.255
            240.0.0.0 255.255.255.255
            :: ::1 1fff:ffff:: 4000:: fc00::1 fe80::1 ff02::1
            2001:: 2001:1ff:ffff::
            2001:db8:: 2001:db8:ffff::
            2002:: 2002:ffff::
            3fff:: 3fff:fff:ffff::";
        assert_all(addresses, false);
    }

    #[test]
    fn ipv6_forms_of_ipv4_addresses_are_not_public() {
        let addresses = "::ffff:127.0.0.1 ::ffff:11.0.0.0 ::127.0.0.1 64:ff9b::7f00:1 2002:7f00:1::";
        assert_all(addresses, false);
    }

    #[test]
    fn the_neighbours_of_each_reserved_block_are_public() {
        let addresses = "
            1.0.0.0
            9.255.255.255 11.0.0.0
            100.63.255.255 100.128.0.0
            126.255.255.255 128.0.0.0
            169.253.255.255 169.255.0.0
            172.15.255.255 172.32.0.0
            191.255.255.255 192.0.1.0 192.0.1.255 192.0.3.0
            192.88.98.255 192.88.100.0
            192.167.255.255 192.169.0.0
            198.17.255.255 198.20.0.0
            198.51.99.255 198.51.101.0
            203.0.112.255 203.0.114.0
            223.255.255.255
            2000:: 2000:ffff:: 2001:200::
            2001:db7:ffff:: 2001:db9::
            2001:ffff:: 2003::
            3ffe:ffff:: 3fff:1000:: 3fff:ffff::";
        assert_all(addresses, true);
    }
}
