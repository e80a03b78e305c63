package web

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/outbound"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// stranger serves a route that needs no credential, limited by the caller's address.
func (s *Server) stranger(next func(http.ResponseWriter, *http.Request) error) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var err error
		if s.strangers.allow(s.clientAddress(r), time.Now()) {
			err = next(w, r)
		} else {
			w.Header().Set("Retry-After", "1")
			err = refusal.New(refusal.RateLimited, "Too many requests without a credential have come from this address.")
		}
		if err != nil {
			writeError(w, r, err)
		}
	})
}

// clientAddress believes X-Forwarded-For only as far back as trusted proxies
// wrote it: what comes before that, the client may have made up.
func (s *Server) clientAddress(r *http.Request) string {
	peer, err := netip.ParseAddrPort(r.RemoteAddr)
	if err != nil {
		return r.RemoteAddr
	}
	address := peer.Addr()
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		earlier, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !outbound.Listed(address, s.options.TrustedProxies) {
			break
		}
		address = earlier
	}
	return address.Unmap().String()
}
