package outbound_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/outbound"
)

// Permits is a pure function: nothing here is dialled.
func TestWhichAddressesArePublic(t *testing.T) {
	for address, want := range map[string]bool{
		"203.0.113.7": true, "2001:db8::7": true, "10.4.2.1": true, // the last is allowed below
		"127.0.0.1": false, "::1": false, "::ffff:127.0.0.1": false, "0.0.0.0": false, "10.5.0.1": false, "192.168.1.1": false,
		"169.254.0.1": false, "100.64.0.1": false, "fd00::1": false, "fe80::1%eth0": false, "64:ff9b::a00:1": false, "224.0.0.1": false,
	} {
		if got := outbound.Permits(netip.MustParseAddr(address), "10.4.0.0/16"); got != want {
			t.Errorf("Permits(%s) = %v", address, got)
		}
	}
}

func TestALoopbackServerIsReachedOnlyIfAllowed(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	for allowed, want := range map[string]error{"": outbound.ErrInternal, "127.0.0.1": nil} {
		response, err := outbound.Client(allowed).Get(server.URL) //nolint:noctx // a test
		if !errors.Is(err, want) {
			t.Errorf("allowing %q gave %v, want %v", allowed, err, want)
		}
		if err == nil {
			response.Body.Close()
		}
	}
}
