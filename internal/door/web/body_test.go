package web

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// pipeListener serves one connection that is made of memory, so that a test's clock rules it.
type pipeListener chan net.Conn

func (l pipeListener) Accept() (net.Conn, error) {
	if conn, open := <-l; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (pipeListener) Close() error   { return nil }
func (pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

func TestABodyMayBeSlowButNotSilent(t *testing.T) {
	for name, tc := range map[string]struct {
		pause  time.Duration
		status int
	}{
		"slow":   {longestSilence - time.Second, http.StatusOK},
		"silent": {longestSilence + time.Second, http.StatusBadRequest},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				client, server := net.Pipe()
				defer client.Close()
				listener := make(pipeListener, 1)
				listener <- server
				close(listener)
				_ = http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
					_, err := readBody(w, r, MaxArgumentBytes)
					if err == nil {
						time.Sleep(2 * longestSilence) // as a parked call does
						err = r.Context().Err()
					}
					if err != nil {
						writeError(w, r, err)
					}
				}))
				var sender sync.WaitGroup
				sender.Go(func() {
					for _, part := range []string{"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 3\r\n\r\na", "b", "c"} {
						_, _ = io.WriteString(client, part) // the server may have hung up
						time.Sleep(tc.pause)
					}
				})
				response, err := http.ReadResponse(bufio.NewReader(client), nil)
				if err != nil || response.StatusCode != tc.status {
					t.Errorf("got %v, %v", response, err)
				}
				client.Close()
				sender.Wait()
				time.Sleep(time.Minute) // the server lingers over a connection that it closes
			})
		})
	}
}
