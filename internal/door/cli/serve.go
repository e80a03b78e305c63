package cli

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/url"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/app"
	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/secret"
	"github.com/holdpoint/holdpoint/internal/demo"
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
}

func serveCommand() *cobra.Command {
	var options serveOptions
	command := &cobra.Command{
		Use:     "serve",
		Short:   "Serve the web app, the API and MCP, and print a sign-in link",
		Example: "  holdpoint serve --demo\n  holdpoint serve --db postgres://localhost/holdpoint --public-url https://holdpoint.example.com",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if public, err := url.Parse(options.publicURL); options.publicURL != "" && (err != nil || public.Host == "") {
				return usagef("--public-url must look like https://holdpoint.example.com")
			}
			if err := setUpLog(command.ErrOrStderr(), options); err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			return serve(ctx, options, command.OutOrStdout())
		},
	}
	options.where = storageFlags(command)
	flags := command.Flags()
	flags.StringVar(&options.addr, "addr", "127.0.0.1:8080", "where to listen")
	flags.StringVar(&options.publicURL, "public-url", "", "the address at which people reach this server, behind a proxy")
	flags.BoolVar(&options.demo, "demo", false, "load the demo project, and sign in as its manager")
	flags.Float64Var(&options.rate, "rate", 200, "the most requests a second for one credential; 0 for no limit")
	flags.BoolVar(&options.noLink, "no-link", false, "print no sign-in link, for a service whose output is logged")
	flags.StringVar(&options.tlsCert, "tls-cert", "", "serve https with this certificate (PEM)")
	flags.StringVar(&options.tlsKey, "tls-key", "", "the certificate's key (PEM)")
	flags.StringVar(&options.trustedProxies, "trusted-proxies", "", "the addresses and ranges whose X-Forwarded-For is believed")
	flags.StringVar(&options.metricsAddr, "metrics-addr", "", "where to serve Prometheus metrics, with no credential")
	flags.StringVar(&options.logFormat, "log", "text", "the log's format: text or json")
	flags.StringVar(&options.logLevel, "log-level", "info", "debug (every request), info, warn or error")
	return command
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

func serve(ctx context.Context, options serveOptions, out io.Writer) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", options.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	defer listener.Close()
	scheme := "http"
	if options.tlsCert != "" || options.tlsKey != "" {
		scheme = "https"
		if listener, err = withTLS(listener, options.tlsCert, options.tlsKey); err != nil {
			return err
		}
	}
	runner, err := app.Open(ctx, *options.where)
	if err != nil {
		return err
	}
	defer runner.Store.Close()

	address, _ := listener.Addr().(*net.TCPAddr)
	runner.PublicURL = strings.TrimRight(options.publicURL, "/")
	if runner.PublicURL == "" {
		// Passkeys need a name, and refuse an address.
		runner.PublicURL = fmt.Sprintf("%s://localhost:%d", scheme, address.Port)
	}
	if err := welcome(ctx, runner, options, out); err != nil {
		return err
	}
	door := web.New(runner, web.Options{
		Version:           version(),
		AnyHost:           options.publicURL == "" && !address.IP.IsLoopback(),
		RequestsPerSecond: options.rate,
		TrustedProxies:    options.trustedProxies,
	})
	warnOfRisks(options, address, runner.PublicURL)
	slog.Info("serving", "version", version(), "addr", address.String(), "public_url", runner.PublicURL)
	return runUntilStopped(ctx, runner, door, listener, options.metricsAddr)
}

func welcome(ctx context.Context, runner *action.Runner, options serveOptions, out io.Writer) error {
	if options.demo {
		if err := demo.Load(ctx, runner); err != nil {
			return err
		}
	}
	var link string
	err := runner.Store.Write(ctx, "", func(tx *store.Tx) error {
		if err := tx.PutSetting(publicURLSetting, runner.PublicURL); err != nil {
			return err
		}
		user, err := firstUser(tx, options.demo)
		if err != nil || options.noLink {
			return err
		}
		link, err = signInLink(tx, access.Grant{User: user}, runner.PublicURL)
		return err
	})
	if err == nil && link != "" {
		fmt.Fprintf(out, "Holdpoint is ready. Sign in with this link, which works once:\n\n  %s\n\n", link)
	}
	return err
}

// firstUser returns whom the printed link signs in, and makes them on a first run.
func firstUser(tx *store.Tx, inDemo bool) (string, error) {
	if inDemo {
		return "manager", nil
	}
	users, err := tx.Users()
	if err != nil {
		return "", err
	}
	for _, user := range users {
		if user.Admin && !user.Disabled {
			return user.ID, nil
		}
	}
	first := store.User{ID: "admin", Name: "Administrator", Admin: true}
	return first.ID, tx.PutUser(first)
}
