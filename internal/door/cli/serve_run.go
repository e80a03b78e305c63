package cli

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/audit"
	"github.com/holdpoint/holdpoint/internal/door/web"
)

const (
	headerTimeout   = 10 * time.Second
	idleTimeout     = 2 * time.Minute
	shutdownGrace   = 10 * time.Second
	checkpointEvery = time.Minute
)

func runUntilStopped(ctx context.Context, runner *action.Runner, door *web.Server, listener net.Listener, metricsAddr string) error {
	group, ctx := errgroup.WithContext(ctx)
	if metricsAddr != "" {
		metrics, err := new(net.ListenConfig).Listen(ctx, "tcp", metricsAddr)
		if err != nil {
			return fmt.Errorf("%w; choose another address with --metrics-addr", err)
		}
		group.Go(func() error { return serveUntilDone(ctx, metrics, door.Metrics()) })
	}
	defer context.AfterFunc(ctx, door.EndStreams)()
	group.Go(func() error { return runner.Work(ctx) })
	group.Go(func() error { return serveUntilDone(ctx, listener, door) })
	for ticker := time.Tick(checkpointEvery); ctx.Err() == nil; {
		keepCheckpoints(ctx, runner)
		select {
		case <-ticker:
		case <-ctx.Done():
		}
	}
	err := group.Wait()
	keepCheckpoints(ctx, runner)
	slog.Info("stopped")
	return err
}

func keepCheckpoints(ctx context.Context, runner *action.Runner) {
	if err := audit.Keep(context.WithoutCancel(ctx), runner.Store, runner.Keys, runner.Clock()); err != nil {
		slog.Error("a checkpoint could not be signed", "error", err)
	}
}

// serveUntilDone lets requests under way finish once ctx has ended.
func serveUntilDone(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{Handler: handler, ReadHeaderTimeout: headerTimeout, IdleTimeout: idleTimeout}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(grace) != nil {
		// What is left are calls parked on a person; their questions are stored.
		return server.Close()
	}
	return nil
}
