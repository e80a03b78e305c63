package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/holdpoint/holdpoint/internal/app"
	"github.com/holdpoint/holdpoint/internal/core/rekey"
	"github.com/holdpoint/holdpoint/internal/core/secret"
	"github.com/holdpoint/holdpoint/internal/door/web"
)

func serveCommand() *cobra.Command {
	var options serveOptions
	command := &cobra.Command{
		Use:     "serve",
		Short:   "Serve the web app, the API and MCP, and print a sign-in link",
		Example: "  holdpoint serve --demo\n  holdpoint serve --db postgres://localhost/holdpoint --public-url https://holdpoint.example.com",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if err := options.check(os.Getenv); err != nil {
				return err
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

	if err := rekey.Check(ctx, runner.Store, runner.Keys); errors.Is(err, secret.ErrOtherKey) {
		return fmt.Errorf("%w; if the key has been changed or lost, see holdpoint rekey --help", err)
	} else if err != nil {
		return err
	}
	address, _ := listener.Addr().(*net.TCPAddr)
	runner.PublicURL = options.publicURL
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
		TrustedProxies:    options.proxies,
	})
	warnOfRisks(options, address, runner.PublicURL)
	slog.Info("serving", "version", version(), "addr", address.String(), "public_url", runner.PublicURL)
	return runUntilStopped(ctx, runner, door, listener, options.metricsAddr)
}
