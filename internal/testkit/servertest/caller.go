package servertest

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/demo"
	"github.com/holdpoint/holdpoint/internal/store"
)

// Args are an action's arguments. Any value that encodes as an object will do.
type Args = map[string]any

// A Caller is a person or an agent, calling over HTTP.
type Caller struct {
	Project string
	Header  http.Header

	t   testing.TB
	url string
}

// Issue makes a credential that outlasts any advance of the clock, unless the
// grant says otherwise, and returns its secret.
func (s *Server) Issue(grant access.Grant) string {
	s.t.Helper()
	if grant.Lifetime == 0 {
		grant.Lifetime = 20 * 365 * 24 * time.Hour
	}
	var secret string
	err := s.Runner.Store.Write(s.t.Context(), "", func(tx *store.Tx) (err error) {
		secret, err = grant.Issue(tx, s.Now())
		return err
	})
	if err != nil {
		s.t.Fatal(err)
	}
	return secret
}

// Bearer returns a caller that sends a token, or nothing if it is empty.
func (s *Server) Bearer(token string) *Caller {
	caller := &Caller{Project: demo.ProjectID, Header: http.Header{}, t: s.t, url: s.URL}
	if token != "" {
		caller.Header.Set("Authorization", "Bearer "+token)
	}
	return caller
}

// Agent returns a new agent of a user, such as "manager" or "hvac-sub".
func (s *Server) Agent(user string) *Caller {
	s.t.Helper()
	return s.Bearer(s.Issue(access.Grant{Kind: access.AgentToken, User: user, Project: demo.ProjectID, Label: "Test agent"}))
}

// Person returns a user, signed in.
func (s *Server) Person(user string) *Caller {
	s.t.Helper()
	secret := s.Issue(access.Grant{Kind: access.Session, User: user})
	caller := s.Bearer("")
	caller.Header.Set("Cookie", "holdpoint_session="+secret)
	caller.Header.Set("X-CSRF-Token", access.CSRFToken(secret))
	return caller
}

// Send makes any request, and returns the response with its body read.
func (c *Caller) Send(method, path string, body []byte) (*http.Response, []byte) {
	c.t.Helper()
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.url+path, bytes.NewReader(body))
	if err != nil {
		c.t.Fatal(err)
	}
	request.Header = c.Header.Clone()
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		c.t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		c.t.Fatal(err)
	}
	return response, text
}

// Path returns the path of something within the caller's project.
func (c *Caller) Path(rest string) string { return "/api/v1/projects/" + c.Project + rest }

func (c *Caller) encode(arguments any) []byte {
	c.t.Helper()
	text, err := json.Marshal(arguments)
	if err != nil {
		c.t.Fatal(err)
	}
	return text
}

func (c *Caller) reply(method, path string, body []byte) Reply {
	c.t.Helper()
	response, text := c.Send(method, path, body) //nolint:bodyclose // Send has closed it
	reply := Reply{Status: response.StatusCode, Raw: string(text), t: c.t}
	if err := json.Unmarshal(text, &reply.Reply); err != nil || response.StatusCode >= http.StatusInternalServerError {
		c.t.Fatalf("%s gave %s: %s", path, response.Status, text)
	}
	return reply
}

// Call sends an action, and returns the reply whether it was taken or refused.
func (c *Caller) Call(action string, arguments any) Reply {
	c.t.Helper()
	return c.reply(http.MethodPost, c.Path("/actions/"+action), c.encode(arguments))
}

// Does sends an action that must be taken.
func (c *Caller) Does(action string, arguments any) Reply {
	c.t.Helper()
	reply := c.Call(action, arguments)
	if !reply.OK {
		c.t.Fatalf("%s was refused: %s", action, reply.Raw)
	}
	return reply
}

// IsRefused sends an action that must be refused with the code.
func (c *Caller) IsRefused(code refusal.Code, action string, arguments any) *refusal.Refusal {
	c.t.Helper()
	reply := c.Call(action, arguments)
	if reply.Refusal == nil || reply.Refusal.Code != code || reply.Refusal.Next == "" {
		c.t.Fatalf("%s should be refused %s, with a next step; got %s", action, code, reply.Raw)
	}
	return reply.Refusal
}

// Upload stores a file and returns the argument that names it.
func (c *Caller) Upload(name string, data []byte) string {
	c.t.Helper()
	reply := c.reply(http.MethodPost, c.Path("/files?name="+url.QueryEscape(name)), data)
	if !reply.OK {
		c.t.Fatalf("the upload of %s was refused: %s", name, reply.Raw)
	}
	return reply.Text("file")
}

// Download returns the bytes of an action that gives a file.
func (c *Caller) Download(action string, arguments any) []byte {
	c.t.Helper()
	path := c.Path("/downloads/" + action + "?arguments=" + url.QueryEscape(string(c.encode(arguments))))
	response, data := c.Send(http.MethodGet, path, nil) //nolint:bodyclose // Send has closed it
	if response.StatusCode != http.StatusOK {
		c.t.Fatalf("%s gave %s: %s", action, response.Status, data)
	}
	return data
}
