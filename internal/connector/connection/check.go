package connection

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/action"
)

// A ConnectionTest is what an account was found able to read.
type ConnectionTest struct {
	At       time.Time        `json:"at,omitzero" required:"false"`
	Steps    []TestStep       `json:"steps"`
	Projects []remote.Project `json:"projects" doc:"To choose from, until one has been chosen."`
	Options  []remote.Option  `json:"options"`
}

// A TestStep is one thing that was tried.
type TestStep struct {
	Name   string `json:"name"`
	OK     bool   `json:"ok"`
	Detail string `json:"detail"`
}

func (t *ConnectionTest) note(name string, err error, detail string) bool {
	if err != nil {
		detail = err.Error()
	}
	t.Steps = append(t.Steps, TestStep{Name: name, OK: err == nil, Detail: detail})
	return err == nil
}

// check signs in and lists each feed. The error is that of signing in.
func (s *session) check(ctx context.Context) (ConnectionTest, error) {
	s.client.ReadOnly = true
	test := ConnectionTest{At: s.w.Now()}
	account, err := s.driver.Account(ctx)
	if !test.note("Sign in", err, "As "+account) {
		return test, err
	}
	if s.it.Body.Settings.Project.ID == "" {
		test.Projects, err = s.driver.Projects(ctx)
		if err == nil && len(test.Projects) == 0 {
			err = errors.New("the account has access to no project")
		}
		test.note("Projects", err, fmt.Sprintf("%d to choose from", len(test.Projects)))
		return test, nil
	}
	if test.Options, err = s.driver.Options(ctx); err != nil {
		test.note("Choices for the settings", err, "")
	}
	for _, feed := range s.it.Body.chosenFeeds() {
		scan := &remote.Scan{Now: s.w.Now(), Zone: s.zone, Shallow: true}
		err := s.driver.Read(ctx, feed.ID, scan)
		detail := fmt.Sprintf("%d listed", len(scan.Listed))
		if len(scan.Listed) == 0 {
			detail = "None listed. If there should be some, check the account's permissions."
		}
		test.note(feed.Name, err, detail)
	}
	return test, nil
}

// Check tries a stored connection against its vendor. It sends nothing that could
// change a record there, and stores nothing but a renewed token.
func Check(ctx context.Context, w action.Worker, id string) (ConnectionTest, error) {
	s, err := open(ctx, w, id)
	if err != nil {
		return ConnectionTest{}, err
	}
	test, _ := s.check(ctx) // it is among the steps
	return test, nil
}

// InUse returns the titles of a project's connections, by id.
func InUse(ctx context.Context, w action.Worker) (map[string]string, error) {
	titles := map[string]string{}
	err := w.Do(ctx, "list_connections", func(c *action.Call) error {
		all, err := Connections.List(c, inUse)
		for _, it := range all {
			titles[it.ID] = it.Body.Header().Title
		}
		return err
	})
	return titles, err
}

var testJob = action.DefineJob(Module, "test_connection", func(ctx context.Context, w action.Worker, id string) error {
	s, err := open(ctx, w, id)
	if err != nil {
		return unlessGone(err)
	}
	test, failure := s.check(ctx)
	if subscriber, ok := s.driver.(remote.Subscriber); ok && failure == nil && s.it.Body.Webhooks {
		s.client.ReadOnly = false
		test.note("Webhooks", subscriber.Subscribe(ctx, w.PublicURL()+HookPath+w.Project.ID+"/"+id), "Registered")
	}
	return unlessGone(s.do(ctx, "test_connection", func(_ *action.Call, it *record) error {
		if it.Body.TestsAsked != s.it.Body.TestsAsked {
			return nil // a later test is on its way
		}
		if failure != nil {
			test.Options = it.Body.Test.Options
		}
		it.Body.Test, it.Body.Testing = test, false
		if failure == nil || errors.Is(failure, remote.ErrSignIn) {
			it.Body.NeedsSignIn = failure != nil
		}
		it.Save()
		return nil
	}))
})

func startTest(c *action.Call, it *record) error {
	it.Body.Testing = true
	it.Body.TestsAsked++
	it.Save()
	return testJob.Enqueue(c, it.ID)
}
