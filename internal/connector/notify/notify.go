// Package notify mails people what waits in their inbox, at once or as a daily
// digest. It reads each inbox as its own person, so a mail holds nothing that
// they could not see, and it tells of each thing once, however many servers run.
package notify

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/ask"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/site/mail"
	"github.com/holdpoint/holdpoint/internal/store"
)

// Module holds each member's choice, and the work that sends the mail.
var Module = &action.Module{Name: "notifications", Title: "Notifications"}

const (
	atOnce = "at_once"
	daily  = "daily"

	digestHour = 6 // in the project's time zone
	mostListed = 50
	// Some things come to wait with no write at all, by falling due.
	lookEvery = 5 * time.Minute
)

// A subscriber is one member's choice, and what they have been told.
type subscriber struct {
	User string   `json:"user"`
	When string   `json:"when"`
	Told []string `json:"told,omitempty"`
	Day  string   `json:"day,omitempty"` // of the last digest
}

func (s subscriber) Header() item.Header {
	return item.Header{Title: "Notifications", Status: s.When, Audience: access.Audience{Users: []string{s.User}}}
}

var subscribers = item.Kind[subscriber]{Name: "subscriber"}

type choice struct {
	When string `json:"when" enum:"at_once,daily,never"`
}

type standing struct {
	When    string `json:"when" enum:"at_once,daily,never"`
	CanSend bool   `json:"can_send" doc:"Whether this server can send mail."`
}

func init() {
	spec := func(name, description string, effect action.Effect) action.Spec {
		return action.Spec{Name: name, Description: description, Effect: effect, Person: true, Roles: access.Everyone, Pages: []string{"settings"}}
	}
	action.Define(Module, spec("get_notifications", "Read when you are mailed what waits for you.", action.Reads), get)
	action.Define(Module, spec("set_notifications", "Choose when you are mailed what waits for you.", action.Edits), set)

	job := action.DefineJob(Module, "notify", func(ctx context.Context, w action.Worker, _ action.None) error { return notifyAll(ctx, w) })
	action.Every(Module, lookEvery, notifyAll)
	action.Subscribe(Module, func(c *action.Call, saved action.Saved) error {
		if !saved.Includes(approval.Proposals.Name, ask.Asks.Name) || !mail.Configured(c) {
			return nil
		}
		return job.Enqueue(c, action.None{})
	})
}

func get(c *action.Call, _ action.None) (standing, error) {
	own, err := subscribers.Find(c, c.Actor.User)
	if own == nil {
		return standing{atOnce, mail.Configured(c)}, err
	}
	return standing{own.Body.When, mail.Configured(c)}, nil
}

func set(c *action.Call, in choice) (action.None, error) {
	return action.None{}, change(c, func(s *subscriber) { s.When = in.When })
}

func change(c *action.Call, edit func(*subscriber)) error {
	own, err := subscribers.Find(c, c.Actor.User)
	if own == nil && err == nil {
		own, err = subscribers.CreateAs(c, c.Actor.User, subscriber{User: c.Actor.User, When: atOnce})
	}
	if err != nil {
		return err
	}
	edit(&own.Body)
	own.Save()
	c.About(own.Ref)
	return nil
}

func notifyAll(ctx context.Context, w action.Worker) error {
	var runner *action.Runner
	var users []store.User
	failures := []error{w.Do(ctx, "notify", func(c *action.Call) (err error) {
		runner = c.Runner()
		users, err = reachable(c)
		return err
	})}
	for _, user := range users {
		// The ledger names Holdpoint as the one who mailed, and the scope is the user's.
		request := action.Request{Who: access.Identity{User: user.ID, Name: access.System.Name}, Project: w.Project.ID, Action: "notify"}
		failures = append(failures, runner.Do(ctx, request, func(c *action.Call) error { return notifyOne(c, user.Email) }))
	}
	return errors.Join(failures...)
}

func reachable(c *action.Call) ([]store.User, error) {
	if !mail.Configured(c) {
		return nil, nil
	}
	members, err := c.Members()
	var users []store.User
	for _, member := range members {
		user, err := c.Snapshot().User(member.User)
		if err != nil {
			return nil, err
		}
		if user.Email != "" && !user.Disabled {
			users = append(users, user)
		}
	}
	return users, err
}

func notifyOne(c *action.Call, address string) error {
	own, err := subscribers.Find(c, c.Actor.User)
	if err != nil {
		return err
	}
	s, now := subscriber{When: atOnce}, c.Now.In(c.Location())
	if own != nil {
		s = own.Body
	}
	today := now.Format(time.DateOnly)
	if s.When != atOnce && (s.When != daily || s.Day == today || now.Hour() < digestHour) {
		return nil
	}
	var waiting []string
	var news []action.Need
	for _, inbox := range action.Parts[action.Inbox](c.Catalog()) {
		needs, err := inbox(c)
		if err != nil {
			return err
		}
		for _, need := range needs {
			key := need.Kind + "/" + need.ID
			if waiting = append(waiting, key); s.When == daily || !slices.Contains(s.Told, key) {
				news = append(news, need)
			}
		}
	}
	if len(news) == 0 {
		return nil
	}
	if err := change(c, func(s *subscriber) { s.Told, s.Day = waiting, today }); err != nil {
		return err
	}
	return mail.Queue(c, compose(c, address, news))
}

func compose(c *action.Call, address string, needs []action.Need) mail.Message {
	base := c.PublicURL() + "/p/" + c.Project.ID + "/"
	subject := fmt.Sprintf("%s: %d things need you", c.Project.Name, len(needs))
	if len(needs) == 1 {
		subject = c.Project.Name + ": " + needs[0].Text
	}
	var text strings.Builder
	for _, need := range needs[:min(len(needs), mostListed)] {
		place := "home"
		if need.Link.Page != "" {
			place = need.Link.Page + "/" + url.PathEscape(need.Link.ID)
		}
		fmt.Fprintf(&text, "%s\n%s%s\n\n", strings.Join(strings.Fields(need.Text), " "), base, place)
	}
	if more := len(needs) - mostListed; more > 0 {
		fmt.Fprintf(&text, "And %d more: %shome\n\n", more, base)
	}
	fmt.Fprintf(&text, "Choose when you are mailed: %ssettings?tab=account\n", base)
	return mail.Message{Key: c.Now.String(), To: []string{address}, Subject: strings.Join(strings.Fields(subject), " "), Text: text.String()}
}
