package remote

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// Limits on one request.
const (
	MaxReplyBytes = 32 << 20
	MaxFileBytes  = 512 << 20

	usualTimeout = 30 * time.Second
	fileTimeout  = 10 * time.Minute
	maxTries     = 3
	maxRedirects = 5
	firstBackoff = 100 * time.Millisecond
	// A longer wait is left to the next poll.
	longestWait = 15 * time.Second
)

// A Client makes one connection's requests. It is not safe for concurrent use.
type Client struct {
	Name string // the vendor's
	HTTP *http.Client
	Now  func() time.Time
	// Header goes with every signed request.
	Header http.Header
	// ReadOnly refuses every request that could change a record.
	ReadOnly bool
	// Changes counts the writes that the vendor has accepted.
	Changes int

	token     func(ctx context.Context, rejected Token) (Token, error)
	origins   []string
	hidden    []string
	notBefore time.Time
}

// NewClient returns a client that sends through transport.
func NewClient(transport *http.Client, now func() time.Time) *Client {
	own := *transport
	own.Timeout = 0
	own.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return &Client{HTTP: &own, Now: now, Header: http.Header{}}
}

// Trust lets credentials go to an address's scheme, host and port.
func (c *Client) Trust(address string) { c.origins = append(c.origins, originOf(address)) }

func originOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	port := cmp.Or(parsed.Port(), map[string]string{"http": "80", "https": "443"}[parsed.Scheme])
	return strings.ToLower(parsed.Scheme + "://" + net.JoinHostPort(parsed.Hostname(), port))
}

func (c *Client) hide(secrets ...string) {
	for _, secret := range secrets {
		if secret != "" && !slices.Contains(c.hidden, secret) {
			c.hidden = append(c.hidden, secret)
		}
	}
}

func (c *Client) redact(text string) string {
	for _, secret := range c.hidden {
		text = strings.ReplaceAll(text, secret, "[secret]")
	}
	return text
}

// Get reads JSON.
func (c *Client) Get(ctx context.Context, address string, query url.Values) (gjson.Result, error) {
	return c.JSON(ctx, Request{URL: address, Query: query})
}

// Post sends JSON and reads JSON.
func (c *Client) Post(ctx context.Context, address string, body any) (gjson.Result, error) {
	return c.JSON(ctx, Request{Method: http.MethodPost, URL: address, JSON: body})
}

// JSON makes a request whose reply must be JSON.
func (c *Client) JSON(ctx context.Context, request Request) (gjson.Result, error) {
	reply, err := c.Do(ctx, request)
	if err != nil {
		return gjson.Result{}, err
	}
	if !gjson.ValidBytes(reply.Body) {
		return gjson.Result{}, &Error{Text: c.Name + " sent a reply that is not JSON; check the address"}
	}
	return gjson.ParseBytes(reply.Body), nil
}

// Do makes a request. It renews a token that is rejected, waits out a short
// rate limit, and repeats a read that failed. It never repeats a write that may
// have been made.
func (c *Client) Do(ctx context.Context, request Request) (*Reply, error) {
	if c.ReadOnly && !request.reads() {
		return nil, fmt.Errorf("a %s was not sent: this client only reads", request.Method)
	}
	var token, rejected Token
	for try := 1; ; try++ {
		if err := c.pace(ctx); err != nil {
			return nil, err
		}
		if !request.Unsigned {
			var err error
			if token, err = c.token(ctx, rejected); err != nil {
				return nil, Unsent(err)
			}
			c.hide(token.Access, token.Refresh, token.Cookie)
		}
		reply, err := c.follow(ctx, request, token)
		switch {
		case err == nil:
			if !request.reads() {
				c.Changes++
			}
			return reply, nil
		case HasStatus(err, http.StatusUnauthorized) && !request.Unsigned && rejected.IsZero():
			rejected = token
			continue
		case try >= maxTries || request.Once || !Passing(err) || Unclear(err) && !request.reads():
			return nil, err
		}
		if c.notBefore = RetryAt(err); c.notBefore.IsZero() {
			c.notBefore = c.Now().Add(firstBackoff<<(try-1) + rand.N(firstBackoff))
		}
	}
}

// Unsent marks the failure of a step before a write, which left the write itself untried.
func Unsent(err error) error {
	if failure, ok := errors.AsType[*Error](err); ok {
		failure.Unsent = true
	}
	return err
}

func (c *Client) pace(ctx context.Context) error {
	wait := c.notBefore.Sub(c.Now())
	if wait > longestWait {
		return &Error{Status: http.StatusTooManyRequests, Text: c.Name + " has asked for a pause", RetryAt: c.notBefore, Unsent: true}
	}
	c.notBefore = time.Time{}
	return Sleep(ctx, wait)
}

// Sleep waits, unless ctx ends first.
func Sleep(ctx context.Context, wait time.Duration) error {
	if wait <= 0 {
		return nil
	}
	select {
	case <-time.After(wait):
		return nil
	case <-ctx.Done():
		return &Error{Text: "the time ran out", Unsent: true}
	}
}

// follow takes a GET through its redirects. Only a trusted host sees the token.
func (c *Client) follow(ctx context.Context, request Request, token Token) (*Reply, error) {
	for hop := 0; ; hop++ {
		reply, err := c.send(ctx, request, token)
		if err != nil {
			return nil, err
		}
		if reply.Status < http.StatusMultipleChoices {
			return reply, nil
		}
		location := reply.Header.Get("Location")
		if reply.Status >= http.StatusBadRequest || location == "" || request.Method != "" || hop == maxRedirects {
			return nil, c.failure(reply)
		}
		from, _ := url.Parse(request.URL) // send has parsed it
		to, err := from.Parse(location)
		if err != nil || from.Scheme == "https" && to.Scheme != "https" {
			return nil, c.failure(reply)
		}
		request = Request{URL: to.String(), Unsigned: request.Unsigned, File: request.File}
	}
}

func (c *Client) send(ctx context.Context, request Request, token Token) (*Reply, error) {
	timeout, limit := usualTimeout, int64(MaxReplyBytes)
	if request.File {
		timeout, limit = fileTimeout, MaxFileBytes
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	prepared, err := c.prepare(ctx, request, token)
	if err != nil {
		return nil, err
	}
	response, err := c.HTTP.Do(prepared)
	if err != nil {
		return nil, c.unreachable(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, limit+1))
	if err != nil {
		return nil, c.unreachable(err)
	}
	if int64(len(body)) > limit {
		return nil, fmt.Errorf("%s sent more than the limit of %d MB", c.Name, limit>>20)
	}
	if response.Header.Get("X-Rate-Limit-Remaining") == "0" {
		wait, _ := c.waitIn(response.Header, true)
		c.notBefore = c.Now().Add(wait)
	}
	return &Reply{Status: response.StatusCode, Header: response.Header, Body: body}, nil
}

func (c *Client) prepare(ctx context.Context, request Request, token Token) (*http.Request, error) {
	header := http.Header{"User-Agent": {"Holdpoint"}, "Accept": {"application/json"}}
	if request.File {
		header.Set("Accept", "*/*")
	}
	body, mediaType, err := request.encode()
	if err != nil {
		return nil, err
	}
	if mediaType != "" {
		header.Set("Content-Type", mediaType)
	}
	if !request.Unsigned && slices.Contains(c.origins, originOf(request.URL)) {
		maps.Copy(header, c.Header)
		token.sign(header)
	}
	maps.Copy(header, request.Header)
	address := request.URL
	if len(request.Query) > 0 {
		// OData and P6 servers do not all read a plus as a space.
		address += "?" + strings.ReplaceAll(request.Query.Encode(), "+", "%20")
	}
	prepared, err := http.NewRequestWithContext(ctx, cmp.Or(request.Method, http.MethodGet), address, bytes.NewReader(body))
	if err != nil {
		return nil, fmt.Errorf("%s gave an address that cannot be read", c.Name)
	}
	prepared.Header = header
	return prepared, nil
}

// unreachable leaves out the URL, which may be a signed one.
func (c *Client) unreachable(err error) *Error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		err = wrapped.Err
	}
	operation, isNetwork := errors.AsType[*net.OpError](err)
	switch {
	case isNetwork && operation.Op == "dial":
		return &Error{Text: c.Name + " cannot be reached: " + operation.Err.Error(), Unsent: true}
	case errors.Is(err, context.DeadlineExceeded):
		return &Error{Text: c.Name + " did not answer in time"}
	case isNetwork || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		return &Error{Text: c.Name + " broke off the connection"}
	default:
		return &Error{Text: c.Name + " cannot be reached: " + c.redact(err.Error())}
	}
}
