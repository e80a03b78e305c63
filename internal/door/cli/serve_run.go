package cli

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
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
	certificateAge  = time.Minute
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

// A certificate is read again now and then, so that a renewal needs no restart.
type certificate struct {
	certFile, keyFile string

	mu     sync.Mutex
	loaded *tls.Certificate
	read   time.Time
}

func (c *certificate) current(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.read) < certificateAge {
		return c.loaded, nil
	}
	fresh, err := tls.LoadX509KeyPair(c.certFile, c.keyFile)
	switch {
	case err == nil:
		c.loaded = &fresh
	case c.loaded == nil:
		return nil, errors.Join(errors.New("--tls-cert and --tls-key must name a certificate and its key, in PEM"), err)
	default:
		slog.Warn("the certificate could not be read again, so the last one stays", "error", err)
	}
	c.read = time.Now()
	return c.loaded, nil
}

func withTLS(listener net.Listener, certFile, keyFile string) (net.Listener, error) {
	source := &certificate{certFile: certFile, keyFile: keyFile}
	_, err := source.current(nil)
	config := &tls.Config{GetCertificate: source.current, MinVersion: tls.VersionTLS12, NextProtos: []string{"h2", "http/1.1"}}
	return tls.NewListener(listener, config), err
}
