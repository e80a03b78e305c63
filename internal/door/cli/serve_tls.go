package cli

import (
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"sync"
	"time"
)

const certificateAge = time.Minute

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
