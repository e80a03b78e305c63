package connection

import (
	"context"
	"errors"
	"reflect"
	"sync"
	"time"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

const (
	pollEvery = 5 * time.Minute
	// A server that stops in the middle of a sync holds up the others this long.
	syncLease = 30 * time.Minute
)

// progress is how a connection's polling stands, for all servers.
type progress struct {
	Tried  time.Time `json:"tried,omitzero"`
	Synced time.Time `json:"synced,omitzero"`
	Due    time.Time `json:"due,omitzero"`
	Paused time.Time `json:"paused,omitzero"` // at the vendor's request
	Busy   time.Time `json:"busy,omitzero"`
	Hinted bool      `json:"hinted,omitempty"` // a webhook has come since the last sync began
}

var syncJob action.Job[string]

func init() {
	syncJob = action.DefineJob(Module, "sync_connection", syncIfDue)
	action.Every(Module, time.Minute, tend)
}

// tend moves every connection's writes on, and syncs those that are due.
func tend(ctx context.Context, w action.Worker) error {
	var all []*record
	err := w.Do(ctx, "list_connections", func(c *action.Call) (err error) {
		all, err = Connections.List(c, inUse)
		return err
	})
	failures := make([]error, len(all))
	var running sync.WaitGroup
	for i, it := range all {
		running.Go(func() { failures[i] = errors.Join(sendWaiting(ctx, w, it.ID), syncIfDue(ctx, w, it.ID)) })
	}
	running.Wait()
	return errors.Join(err, errors.Join(failures...))
}

func startSync(c *action.Call, it *record) error {
	if it.Body.Settings.Project.ID == "" {
		return nil
	}
	it.Body.Syncing = true
	it.Body.SyncsAsked++
	it.Save()
	return syncJob.Enqueue(c, it.ID)
}

func syncIfDue(ctx context.Context, w action.Worker, id string) error {
	s, err := open(ctx, w, id)
	if err != nil || s.it.Body.Settings.Project.ID == "" {
		return unlessGone(err)
	}
	started := w.Now()
	var due, ours bool
	err = progressOf(id).change(ctx, w, func(p *progress) {
		due = p.Hinted || !p.Due.After(started)
		ours = (due || s.it.Body.Syncing) && !p.Busy.After(started) && !p.Paused.After(started)
		if ours {
			p.Busy, p.Hinted = started.Add(syncLease), false
		}
	})
	if err != nil || !ours {
		return err
	}
	var result *syncResult
	// A sync that ended just before we took the lease may have met the request.
	if s, err = open(ctx, w, id); err == nil && (due || s.it.Body.Syncing) {
		result = new(syncResult)
		*result, err = s.sync(ctx)
		result.failed = result.failed || err != nil
	}
	return errors.Join(unlessGone(err), progressOf(id).change(context.WithoutCancel(ctx), w, func(p *progress) {
		p.Busy = time.Time{}
		if result != nil {
			p.record(started, *result)
		}
	}))
}

func (p *progress) record(started time.Time, result syncResult) {
	p.Tried, p.Paused, p.Due = started, remote.RetryAt(result.stop), started.Add(pollEvery)
	if result.behind {
		p.Due = started
	} else if !result.failed {
		p.Synced = started
	}
}

type syncResult struct {
	behind, failed bool
	// stop is a failure that every other feed would meet too.
	stop error
}

func (s *session) sync(ctx context.Context) (result syncResult, err error) {
	s.client.ReadOnly = true
	reports := map[string]FeedReport{}
	for _, feed := range s.it.Body.chosenFeeds() {
		report, failure := s.it.Body.Reports[feed.ID], result.stop
		if failure == nil && ctx.Err() == nil {
			var read feedResult
			if read, err = s.syncFeed(ctx, feed); err != nil {
				return result, err
			}
			report, failure = read.report, read.failure
		}
		if stopsEverything(failure) {
			result.stop = failure
		}
		throttled := !remote.RetryAt(failure).IsZero() && !remote.Unclear(failure)
		report.Behind = throttled || ctx.Err() != nil || errors.Is(failure, errMore)
		if !report.Behind {
			if report.Problem = ""; failure != nil {
				report.Problem = failure.Error()
			}
		}
		result.behind, result.failed = result.behind || report.Behind, result.failed || report.Problem != ""
		reports[feed.ID] = report
	}
	return result, s.do(ctx, "sync_connection", func(c *action.Call, it *record) error {
		return s.conclude(c, it, reports, result)
	})
}

func stopsEverything(failure error) bool {
	return errors.Is(failure, remote.ErrSignIn) || remote.HasStatus(failure, 0) || !remote.RetryAt(failure).IsZero()
}

// conclude tells the Lookahead which sources can be trusted. A source that is
// merely behind is left to age.
func (s *session) conclude(c *action.Call, it *record, reports map[string]FeedReport, result syncResult) error {
	for _, feed := range it.Body.chosenFeeds() {
		var err error
		switch report, read := reports[feed.ID]; {
		case feed.Register == "" || !read:
		case report.Problem != "":
			err = action.Emit(c, works.Down{Source: sourceOf(it, feed), Why: report.Problem})
		case !report.Behind:
			err = action.Emit(c, works.Verified{Source: sourceOf(it, feed), Revision: it.Body.Settings.Project.Name})
		}
		if err != nil {
			return err
		}
	}
	before := it.Body
	it.Body.Reports = reports
	if errors.Is(result.stop, remote.ErrSignIn) || !result.failed && !result.behind && len(reports) > 0 {
		it.Body.NeedsSignIn = result.stop != nil
	}
	// A request that came during this sync still stands.
	it.Body.Syncing = it.Body.SyncsAsked != s.it.Body.SyncsAsked
	if len(before.Reports)+len(reports) == 0 {
		it.Body.Reports = before.Reports
	}
	if !reflect.DeepEqual(before, it.Body) {
		it.Save()
	}
	return nil
}
