package outbound

import (
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
)

// Ranges are sets of IP addresses.
type Ranges []netip.Prefix

// ParseRanges reads a list such as "127.0.0.1, 10.4.0.0/16". Beside an error it
// returns the entries that it could read.
func ParseRanges(list string) (Ranges, error) {
	var ranges Ranges
	var faults []error
	for text := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		if prefix, err := netip.ParsePrefix(text); err == nil {
			ranges = append(ranges, prefix)
		} else if address, err := netip.ParseAddr(text); err == nil {
			ranges = append(ranges, netip.PrefixFrom(address, address.BitLen()))
		} else {
			faults = append(faults, fmt.Errorf("%q is neither an IP address nor a range such as 10.4.0.0/16", text))
		}
	}
	return ranges, errors.Join(faults...)
}

// Contain reports whether an address is in any of the ranges.
func (r Ranges) Contain(address netip.Addr) bool {
	address = address.Unmap().WithZone("")
	return slices.ContainsFunc(r, func(p netip.Prefix) bool { return p.Contains(address) })
}

// Listed reports whether an address is in a list of addresses and ranges.
func Listed(address netip.Addr, list string) bool {
	ranges, _ := ParseRanges(list) // what cannot be read only allows less
	return ranges.Contain(address)
}
