// Load measures a Holdpoint binary under many writers and connected viewers, at
// several sizes of ledger. It starts its own server, on loopback, with the demo.
//
//	go build -o holdpoint ./cmd/holdpoint
//	go run ./internal/testkit/load -binary ./holdpoint
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/holdpoint/holdpoint/internal/store"
)

const project = "riverside"

var (
	binary  = flag.String("binary", "./holdpoint", "the server to measure")
	db      = flag.String("db", "", "the URL of an empty PostgreSQL database; SQLite if left out")
	sizes   = flag.String("entries", "100000,1000000", "the sizes of ledger to measure at")
	viewers = flag.Int("viewers", 1000, "connected viewers")
	writers = flag.Int("writers", 32, "writers, each sending as fast as it is answered")
	length  = flag.Duration("for", 10*time.Second, "the length of each run")
)

// A site is the server being measured.
type site struct {
	url, metrics string
	where        store.Location
	tokens       []string
	client       *http.Client
}

func main() {
	flag.Parse()
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run() error {
	dir, err := os.MkdirTemp("", "holdpoint-load")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	s := &site{where: store.Location{Dir: dir, URL: *db}, client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 2 * *writers}}}
	server, err := s.start(ctx)
	if err != nil {
		return err
	}
	defer func() { stop(); _ = server.Wait() }()

	fmt.Println("entries\twrites_per_s\twrite_p99_ms\tread_p99_ms\tlive_p99_ms\tserver_mb\tcpu_ms_per_write")
	for size := range strings.SplitSeq(*sizes, ",") {
		entries, err := strconv.ParseInt(size, 10, 64)
		if err != nil {
			return err
		}
		if err := s.seed(ctx, entries); err != nil {
			return err
		}
		row, err := s.measure(ctx)
		if err != nil {
			return err
		}
		fmt.Printf("%d\t%s\n", entries, row)
	}
	return nil
}

func freeAddress(ctx context.Context) (string, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", err
	}
	return listener.Addr().String(), listener.Close()
}

func (s *site) command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, *binary, append(args, "--data", s.where.Dir, "--db", s.where.URL)...) //nolint:gosec // the user names it
	command.Env, command.Stderr = []string{}, os.Stderr                                                       // no mail server or database of the user's own
	return command
}

func (s *site) start(ctx context.Context) (*exec.Cmd, error) {
	addr, err := freeAddress(ctx)
	metrics, again := freeAddress(ctx)
	if err := errors.Join(err, again); err != nil {
		return nil, err
	}
	s.url, s.metrics = "http://"+addr, "http://"+metrics
	server := s.command(ctx, "serve", "--demo", "--no-link", "--rate", "0", "--log-level", "error", "--addr", addr, "--metrics-addr", metrics)
	if err := server.Start(); err != nil {
		return nil, err
	}
	ready, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	for ; ready.Err() == nil; time.Sleep(100 * time.Millisecond) {
		if _, err := s.send(ready, http.MethodGet, s.url+"/healthz", "", ""); err == nil {
			break
		}
	}
	for _, user := range []string{"manager", "superintendent", "engineer", "operator"} {
		token, err := s.command(ready, "token", "create", "--project", project, "--as", user).Output()
		if err != nil {
			return nil, err
		}
		s.tokens = append(s.tokens, string(bytes.TrimSpace(token)))
	}
	return server, nil
}

func (s *site) open(ctx context.Context, method, url, token, body string) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := s.client.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		text, _ := io.ReadAll(response.Body)
		return nil, errors.Join(fmt.Errorf("%s gave %s: %s", url, response.Status, text), response.Body.Close())
	}
	return response.Body, nil
}

func (s *site) send(ctx context.Context, method, url, token, body string) ([]byte, error) {
	reply, err := s.open(ctx, method, url, token, body)
	if err != nil {
		return nil, err
	}
	defer reply.Close()
	return io.ReadAll(reply)
}

func (s *site) call(ctx context.Context, caller int, action, arguments string) ([]byte, error) {
	return s.send(ctx, http.MethodPost, s.url+"/api/v1/projects/"+project+"/actions/"+action, s.tokens[caller%len(s.tokens)], arguments)
}

// metric reads one of the server's own figures.
func (s *site) metric(ctx context.Context, name string) (float64, error) {
	text, err := s.send(ctx, http.MethodGet, s.metrics, "", "")
	found := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindSubmatch(text)
	if found == nil {
		return 0, errors.Join(err, fmt.Errorf("the server reports no %s", name))
	}
	return strconv.ParseFloat(string(found[1]), 64)
}
