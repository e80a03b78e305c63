// Package outbound is how Holdpoint reaches an address that somebody typed on a
// page. It refuses addresses inside the server's own network unless the owner
// has allowed them. The check is made on the address being dialled, so neither
// a redirect nor a name that changes its answer gets round it.
package outbound

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

// AllowSetting lists the internal addresses and ranges that may be reached,
// such as "127.0.0.1, 10.4.0.0/16".
const AllowSetting = "HOLDPOINT_ALLOW_INTERNAL"

// ErrInternal is the cause when a connection is not made for that reason.
var ErrInternal = errors.New("the address is internal, and not in " + AllowSetting)

const (
	dialTimeout   = 10 * time.Second
	answerTimeout = 60 * time.Second
	idleTimeout   = 30 * time.Second
	maxRedirects  = 5
)

// Ranges that are not public, beyond those that netip knows. The IPv6 ones
// carry an IPv4 address inside them.
var reserved, _ = ParseRanges("0.0.0.0/8, 100.64.0.0/10, 192.0.0.0/24, 198.18.0.0/15, 240.0.0.0/4, " +
	"::/96, 64:ff9b::/96, 64:ff9b:1::/48, 2001::/32, 2002::/16, fec0::/10")

// Permits reports whether an address is public, or among those allowed.
func Permits(address netip.Addr, allowed string) bool {
	address = address.Unmap()
	public := address.IsGlobalUnicast() && !address.IsPrivate() && !reserved.Contain(address)
	return public || Listed(address, allowed)
}

// CheckURL refuses, when it is typed, an address that can be seen not to work.
// It looks up no name.
func CheckURL(text, allowed string) error {
	address, err := url.Parse(text)
	if err != nil || address.Hostname() == "" || address.Scheme != "https" && address.Scheme != "http" {
		return refusal.New(refusal.InvalidInput, "The address must look like https://example.com/path.")
	}
	if address.User != nil {
		return refusal.New(refusal.InvalidInput, "The address must not hold a user name or password.")
	}
	host := address.Hostname()
	if strings.EqualFold(host, "localhost") {
		host = "127.0.0.1"
	}
	if literal, err := netip.ParseAddr(host); err == nil && !Permits(literal, allowed) {
		return refusal.New(refusal.Forbidden, "%s is inside this server's own network.", address.Hostname()).
			Then("The server's owner can list it in %s.", AllowSetting)
	}
	return nil
}

var clients sync.Map

// Client returns a client that dials only what Permits does. It uses no proxy,
// which would dial on its behalf. Give each request a context with a deadline.
func Client(allowed string) *http.Client {
	known, ok := clients.Load(allowed)
	if !ok {
		known, _ = clients.LoadOrStore(allowed, guarded(allowed))
	}
	return known.(*http.Client) //nolint:forcetypeassert // only this function stores
}

// Closed returns a client that reaches nothing.
func Closed() *http.Client { return &http.Client{Transport: closed{}} }

type closed struct{}

func (closed) RoundTrip(*http.Request) (*http.Response, error) {
	return nil, errors.New("nothing leaves a scratch project")
}

func guarded(allowed string) *http.Client {
	dialer := &net.Dialer{Timeout: dialTimeout, Control: func(_, target string, _ syscall.RawConn) error {
		address, err := netip.ParseAddrPort(target)
		if err == nil && !Permits(address.Addr(), allowed) {
			return ErrInternal
		}
		return err
	}}
	return &http.Client{
		Transport: &http.Transport{
			DialContext:           dialer.DialContext,
			ForceAttemptHTTP2:     true,
			TLSHandshakeTimeout:   dialTimeout,
			ResponseHeaderTimeout: answerTimeout,
			IdleConnTimeout:       idleTimeout,
		},
		CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
			if len(earlier) > maxRedirects {
				return fmt.Errorf("more than %d redirects", maxRedirects)
			}
			if earlier[0].URL.Scheme == "https" && next.URL.Scheme != "https" {
				return errors.New("a redirect leads from https to plain http")
			}
			return nil
		},
	}
}
