package cli

import (
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/url"
	"os"
	"strings"

	"github.com/holdpoint/holdpoint/internal/connector/mail"
	"github.com/holdpoint/holdpoint/internal/core/outbound"
	"github.com/holdpoint/holdpoint/internal/core/secret"
	"github.com/holdpoint/holdpoint/internal/door/web"
	"github.com/holdpoint/holdpoint/internal/store"
)

type serveOptions struct {
	where     *store.Location
	addr      string
	publicURL string
	demo      bool
	rate      float64
	noLink    bool

	tlsCert, tlsKey, trustedProxies  string
	metricsAddr, logFormat, logLevel string

	proxies outbound.Ranges // trustedProxies, once checked
}

// check finds a mistyped flag or setting now, which would otherwise show days
// later as a mail that never came.
func (o *serveOptions) check(setting func(name string) string) (err error) {
	if o.publicURL, err = origin(o.publicURL); err != nil {
		return err
	}
	if o.proxies, err = outbound.ParseRanges(o.trustedProxies); err != nil {
		return usagef("--trusted-proxies: %w", err)
	}
	if !(o.rate >= 0) {
		return usagef("--rate must be 0 or more")
	}
	if _, err := outbound.ParseRanges(setting(outbound.AllowSetting)); err != nil {
		return fmt.Errorf("%s: %w", outbound.AllowSetting, err)
	}
	if (setting(web.IssuerSetting) == "") != (setting(web.ClientIDSetting) == "") {
		return fmt.Errorf("single sign-on needs both %s and %s", web.IssuerSetting, web.ClientIDSetting)
	}
	return mail.CheckSettings(setting)
}

// origin returns the public address as a browser writes it, since passkeys and
// OAuth compare the text.
func origin(publicURL string) (string, error) {
	if publicURL == "" {
		return "", nil
	}
	typed := strings.ToLower(strings.TrimRight(publicURL, "/"))
	address, err := url.Parse(typed)
	if err == nil && address.Hostname() != "" && typed == address.Scheme+"://"+address.Host {
		switch address.Scheme {
		case "http":
			return strings.TrimSuffix(typed, ":80"), nil
		case "https":
			return strings.TrimSuffix(typed, ":443"), nil
		}
	}
	return "", usagef("--public-url must look like https://holdpoint.example.com, with no path")
}

func setUpLog(out io.Writer, options serveOptions) error {
	var level slog.Level
	if level.UnmarshalText([]byte(options.logLevel)) != nil {
		return usagef("--log-level must be debug, info, warn or error")
	}
	switch settings := (&slog.HandlerOptions{Level: level}); options.logFormat {
	case "text":
		slog.SetDefault(slog.New(slog.NewTextHandler(out, settings)))
	case "json":
		slog.SetDefault(slog.New(slog.NewJSONHandler(out, settings)))
	default:
		return usagef("--log must be text or json")
	}
	return nil
}

func warnOfRisks(options serveOptions, address *net.TCPAddr, publicURL string) {
	if !address.IP.IsLoopback() && !strings.HasPrefix(publicURL, "https://") {
		slog.Warn("sessions and tokens cross the network unencrypted: use --tls-cert, or a proxy and an https --public-url")
	}
	if options.where.URL != "" && os.Getenv(secret.KeySetting) == "" {
		slog.Warn("servers that share this database must share a key: set " + secret.KeySetting + " on each")
	}
}
