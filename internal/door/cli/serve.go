package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/holdpoint/holdpoint/internal/app"
	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/demo"
	"github.com/holdpoint/holdpoint/internal/door/web"
	"github.com/holdpoint/holdpoint/internal/store"
)

const (
	headerTimeout = 10 * time.Second
	idleTimeout   = 2 * time.Minute
	shutdownGrace = 10 * time.Second
)

type serveOptions struct {
	where     *store.Location
	addr      string
	publicURL string
	demo      bool
	rate      float64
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
	return command
}

func serve(ctx context.Context, options serveOptions, out io.Writer) error {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", options.addr)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	defer listener.Close()
	runner, err := app.Open(ctx, *options.where)
	if err != nil {
		return err
	}
	defer runner.Store.Close()

	address, _ := listener.Addr().(*net.TCPAddr)
	runner.PublicURL = strings.TrimRight(options.publicURL, "/")
	if runner.PublicURL == "" {
		// Passkeys need a name, and refuse an address.
		runner.PublicURL = fmt.Sprintf("http://localhost:%d", address.Port)
	}
	if err := welcome(ctx, runner, options, out); err != nil {
		return err
	}
	door := web.New(runner, web.Options{
		Version:           version(),
		AnyHost:           options.publicURL == "" && !address.IP.IsLoopback(),
		RequestsPerSecond: options.rate,
	})
	return runUntilStopped(ctx, runner, door, listener)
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
		if err != nil {
			return err
		}
		link, err = signInLink(tx, access.Grant{User: user}, runner.PublicURL)
		return err
	})
	if err == nil {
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

func runUntilStopped(ctx context.Context, runner *action.Runner, door *web.Server, listener net.Listener) error {
	server := &http.Server{Handler: door, ReadHeaderTimeout: headerTimeout, IdleTimeout: idleTimeout}
	server.RegisterOnShutdown(door.EndStreams)

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return runner.Work(ctx) })
	group.Go(func() error {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	group.Go(func() error {
		<-ctx.Done()
		grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
		defer cancel()
		if server.Shutdown(grace) != nil {
			// What is left are calls parked on a person; their questions are stored.
			return server.Close()
		}
		return nil
	})
	return group.Wait()
}
