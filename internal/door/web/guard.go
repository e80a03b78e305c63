package web

import (
	"net"
	"net/http"
	"net/url"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
)

const contentSecurityPolicy = "default-src 'self'; img-src 'self' data: blob:; font-src 'self' data:; " +
	"object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// guard turns away requests that another site has a browser send, whether to
// our name or, by rebinding its own name, to our address.
func (s *Server) guard(next http.Handler) http.Handler {
	crossOrigin := http.NewCrossOriginProtection()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentSecurityPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		if s.secure() {
			header.Set("Strict-Transport-Security", "max-age=31536000")
		}
		switch {
		case r.URL.Path != "/healthz" && !s.knownHost(r.Host):
			writeError(w, r, refusal.New(refusal.Forbidden, "This server does not answer to the name %.100q.", r.Host).
				Then("Use its own address, or have it started with --public-url."))
		case crossOrigin.Check(r) != nil:
			writeError(w, r, refusal.New(refusal.Forbidden, "The request comes from another site.").Then("Send it from Holdpoint's own page."))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (s *Server) secure() bool { return strings.HasPrefix(s.runner.PublicURL, "https://") }

func (s *Server) knownHost(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	if s.options.AnyHost || strings.EqualFold(name, "localhost") || net.ParseIP(name).IsLoopback() {
		return true
	}
	public, err := url.Parse(s.runner.PublicURL)
	return err == nil && strings.EqualFold(name, public.Hostname())
}
