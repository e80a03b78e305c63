package connection

import (
	"context"
	"errors"
	"time"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// The states of a write.
//
//	queued → sent → confirmed
//	   ↘ attention → queued, cancelled
const (
	queued    = "queued"
	sent      = "sent"
	confirmed = "confirmed"
	attention = "attention"
	cancelled = "cancelled"
)

const (
	writeBudget = 100 * time.Second
	// The lease outlasts the budget by the time that a vendor may take to commit.
	writeLease = writeBudget + settleTime
	// A request that timed out may still be running there, so it is not sent again sooner.
	settleTime = 2 * time.Minute
	maxSends   = 2
	maxTries   = 10
)

// Writes are approved changes on their way to a vendor.
var Writes = item.Kind[VendorWrite]{Name: "vendor_write", Prefix: "OUT"}

// A VendorWrite is one approved write, and how far it has come.
type VendorWrite struct {
	operation
	Connection string `json:"connection"`
	Proposal   string `json:"proposal"`
	Label      string `json:"label"`
	Key        string `json:"key"`
	// TopicVersion is the version of the topic that was approved.
	TopicVersion int `json:"topic_version,omitempty"`

	State string      `json:"state"`
	Why   string      `json:"why,omitempty"`
	Made  remote.Made `json:"made,omitzero"`
	// Sends counts the tries that may have reached the vendor, since Asked.
	Sends     int       `json:"sends,omitempty"`
	Asked     int       `json:"asked,omitempty"` // Sends when a person last said to go on
	Tries     int       `json:"tries,omitempty"`
	NotBefore time.Time `json:"not_before,omitzero"`
	Conflict  bool      `json:"conflict,omitempty"`
	Overwrite bool      `json:"overwrite,omitempty"`
}

// Header files a write under its connection.
func (w VendorWrite) Header() item.Header {
	return item.Header{Title: w.Label, Status: w.State, Parent: w.Connection, Audience: staff}
}

var sendJob = action.DefineJob(Module, "send_vendor_writes", sendWaiting)

func sendWaiting(ctx context.Context, w action.Worker, connection string) error {
	var waiting []*item.Item[VendorWrite]
	err := w.Do(ctx, "list_vendor_writes", func(c *action.Call) (err error) {
		waiting, err = Writes.List(c, item.Query{Parent: connection, Statuses: []string{queued, sent}})
		return err
	})
	if err != nil || len(waiting) == 0 {
		return err
	}
	s, err := open(ctx, w, connection)
	for i := 0; err == nil && ctx.Err() == nil && i < len(waiting); i++ {
		err = s.send(ctx, waiting[i].ID)
	}
	return unlessGone(err)
}

// claim takes the write for this server, if it is due. That it may have been sent
// is stored before it is, so that a crash leads to a look and not to a repeat.
func (s *session) claim(ctx context.Context, id string) (before *VendorWrite, write remote.Write, err error) {
	err = s.do(ctx, "send_vendor_write", func(c *action.Call, connection *record) error {
		before = nil
		it, err := Writes.Get(c, id)
		if err != nil || it.Body.State != queued && it.Body.State != sent || it.Body.NotBefore.After(c.Now) || !connection.Body.Writes {
			return err
		}
		body := &it.Body
		before = new(*body)
		write = remote.Write{Content: body.Content, Key: body.Key, Queued: it.Created, Resumed: body.Sends > 0, Overwrite: body.Overwrite}
		body.State, body.NotBefore = sent, c.Now.Add(writeLease)
		body.Sends++
		body.Tries++
		it.Save()
		c.About(it.Ref)
		if body.Kind != remote.Topic {
			return nil
		}
		versions, err := models.Topics.History(c, body.Topic)
		if err == nil {
			write.Topic, err = versions[body.TopicVersion-1].Body.Whole(c)
		}
		return err
	})
	return before, write, err
}

// An attempt is what one try at a write came to.
type attempt struct {
	made    *remote.Made
	failure error
	reached bool // something may have been changed there
}

var errStillUnclear = errors.New("it was sent twice without an answer, and cannot be found there")

func (s *session) attempt(ctx context.Context, before *VendorWrite, write remote.Write) attempt {
	ctx, cancel := context.WithTimeout(ctx, writeBudget)
	defer cancel()
	if write.Resumed {
		if made, err := s.driver.Find(ctx, write); made != nil || err != nil {
			return attempt{made: made, failure: err}
		}
		if before.Sends-before.Asked >= maxSends {
			return attempt{failure: errStillUnclear}
		}
	}
	changes := s.client.Changes
	made, err := s.driver.Send(ctx, write)
	if err == nil {
		return attempt{made: &made, reached: true}
	}
	result := attempt{failure: err, reached: remote.Unclear(err) || s.client.Changes > changes}
	if remote.Unclear(err) {
		result.made, _ = s.driver.Find(ctx, write) // if this fails too, the next try looks again
	}
	return result
}

func (s *session) send(ctx context.Context, id string) error {
	before, write, err := s.claim(ctx, id)
	if err != nil || before == nil {
		return err
	}
	result := s.attempt(ctx, before, write)
	// The outcome is stored even if the connection has been disconnected meanwhile.
	return s.w.Do(context.WithoutCancel(ctx), "settle_vendor_write", func(c *action.Call) error {
		it, err := Writes.Get(c, id)
		if err != nil || result.made == nil && (it.Body.State != sent || it.Body.Tries != before.Tries+1) {
			return err
		}
		it.Body.settle(result, c.Now)
		it.Save()
		c.About(it.Ref)
		c.Note("%s is %s. %s", it.ID, it.Body.State, it.Body.Why)
		return nil
	})
}

func (w *VendorWrite) settle(result attempt, now time.Time) {
	if !result.reached {
		w.Sends--
	}
	_, w.Conflict = errors.AsType[*remote.Conflict](result.failure)
	switch {
	case result.made != nil:
		w.State, w.Made, w.Why = confirmed, *result.made, ""
	case remote.Passing(result.failure) && w.Tries < maxTries:
		w.Why = phrase.Stop(result.failure.Error()) + " It will be looked for, and sent again only if it is not there."
		if w.NotBefore = now.Add(max(settleTime, time.Minute<<(w.Tries-1))); remote.RetryAt(result.failure).After(w.NotBefore) {
			w.NotBefore = remote.RetryAt(result.failure)
		}
		if w.Sends == 0 {
			w.State, w.Why = queued, phrase.Stop(result.failure.Error())+" It will be tried again."
		}
	default:
		w.State, w.Why = attention, result.failure.Error()
	}
}

type resolveInput struct {
	Choice string `json:"choice" enum:"retry,overwrite,cancel" doc:"retry looks for it and sends it if it is not there; overwrite goes ahead over the vendor's change."`
}

func init() {
	action.On(Module, Writes, action.Spec{
		Name:        "resolve_vendor_write",
		Description: "Decide what becomes of a write that needs attention, or cancel one that is still queued.",
		Effect:      action.Edits, Person: true, Roles: managers, Pages: onSettings,
	}, func(_ *action.Call, it *item.Item[VendorWrite]) string {
		if it.Body.State != attention && it.Body.State != queued {
			return it.ID + " is " + it.Body.State + "."
		}
		return ""
	}, resolve)
}

func resolve(c *action.Call, it *item.Item[VendorWrite], in resolveInput) (WriteSummary, error) {
	body := &it.Body
	it.Save()
	switch {
	case in.Choice == "cancel":
		body.State, body.Why = cancelled, "Cancelled by "+c.Actor.Name+"."
		return summariseWrite(it), nil
	case in.Choice == "overwrite" && !body.Conflict:
		return WriteSummary{}, refusal.New(refusal.InvalidInput, "%s has met no change that could be overwritten.", it.ID).Then("Retry it, or cancel it.")
	}
	body.State, body.Why, body.Overwrite = queued, "", in.Choice == "overwrite"
	body.Asked, body.Tries, body.NotBefore = body.Sends, 0, time.Time{}
	return summariseWrite(it), sendJob.Enqueue(c, body.Connection)
}
