package web

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// stranger serves a route that needs no credential, limited by the caller's address.
func (s *Server) stranger(next func(http.ResponseWriter, *http.Request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		err := s.limitStranger(r)
		if err == nil {
			err = next(w, r)
		}
		if err != nil {
			writeError(w, r, err)
		}
	})
}

func (s *Server) limitStranger(r *http.Request) error {
	// One subscriber holds a whole network of IPv6 addresses.
	const subscriberBits = 64
	address := s.clientAddress(r)
	if network, err := address.Prefix(subscriberBits); err == nil {
		address = network.Addr()
	}
	if !s.strangers.allow(address.String(), time.Now()) {
		return refusal.New(refusal.RateLimited, "This address has sent more than %v requests a second to the routes that need no credential.", s.strangers.perSecond)
	}
	return nil
}

// clientAddress believes X-Forwarded-For only as far back as trusted proxies
// wrote it: what comes before that, the client may have made up.
func (s *Server) clientAddress(r *http.Request) netip.Addr {
	address := addressIn(r.RemoteAddr)
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		earlier := addressIn(strings.TrimSpace(hop))
		if !earlier.IsValid() || !s.options.TrustedProxies.Contain(address) {
			break
		}
		address = earlier
	}
	return address
}

// addressIn reads an address with or without a port, since proxies write both.
// It returns the zero address for anything else.
func addressIn(text string) netip.Addr {
	if withPort, err := netip.ParseAddrPort(text); err == nil {
		return withPort.Addr().Unmap()
	}
	address, _ := netip.ParseAddr(text)
	return address.Unmap()
}
