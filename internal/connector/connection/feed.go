package connection

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/register"
)

const (
	// Each poll reaches back this far, for clocks that differ and writes that commit late.
	overlap = 10 * time.Minute
	// Only a list of everything shows what has gone without a word.
	sweepEvery = 6 * time.Hour
	// What a feed has read in this time is stored, and the rest waits for the next turn.
	feedBudget = 100 * time.Second
	maxNotes   = 20
)

var errMore = errors.New("there is more to read")

// A cursor is how far a feed has been read.
type cursor struct {
	Since time.Time `json:"since,omitzero"`
	Swept time.Time `json:"swept,omitzero"`
	// Interest changes with the packages and the meanings of statuses.
	Interest string           `json:"interest,omitempty"`
	Known    map[string]known `json:"known,omitempty"`
}

// known is what is remembered of a record. Of one that was left, that is its revision alone.
type known struct {
	Revision string `json:"revision,omitempty"`
	Kept     bool   `json:"kept,omitempty"`
	Gone     bool   `json:"gone,omitempty"`
	// Record is enough of a register's record to say that it is missing.
	Record *readiness.Record `json:"record,omitempty"`
	Link   string            `json:"link,omitempty"`
	Topic  string            `json:"topic,omitempty"` // its GUID
	Item   string            `json:"item,omitempty"`  // what a file became
	Note   string            `json:"note,omitempty"`  // why a file was refused
}

type feedResult struct {
	report  FeedReport
	failure error // the vendor's, where the error beside it is our own
}

func (s *session) syncFeed(ctx context.Context, feed remote.Feed) (feedResult, error) {
	var at cursor
	var wanted interest
	err := s.do(ctx, "open_feed", func(c *action.Call, it *record) (err error) {
		if at, err = cursorOf(it.ID, feed.ID).read(c); err == nil && feed.Register != "" {
			wanted, err = interestOf(c, it, feed)
		}
		return err
	})
	if err != nil {
		return feedResult{}, err
	}
	scan := s.scanFrom(&at, feed, wanted.stamp)
	limited, cancel := context.WithTimeout(ctx, feedBudget)
	defer cancel()
	failure := s.driver.Read(limited, feed.ID, scan)
	if failure != nil && limited.Err() != nil && len(scan.Records)+len(scan.Reports)+len(scan.Topics) > 0 {
		failure = errMore
	}
	var missing []string
	if failure == nil && scan.Since.IsZero() {
		missing, failure = at.missingFrom(scan, feed)
	}

	t := intake{s: s, feed: feed, wanted: wanted, scan: scan, missing: missing}
	if len(scan.Records)+len(scan.Reports)+len(scan.Topics)+len(scan.Deleted)+len(missing) > 0 {
		err = s.do(ctx, "read_"+s.it.Body.Vendor, func(c *action.Call, it *record) error {
			t.known, t.notes = maps.Clone(at.Known), nil
			return t.take(c, it)
		})
		if err != nil {
			return feedResult{}, err
		}
		at.Known = t.known
	}
	for _, file := range scan.Files {
		if failure == nil {
			failure = s.importFile(ctx, file, &at)
		}
	}
	if failure == nil {
		if at.Since = scan.Now; scan.Since.IsZero() {
			at.Swept = scan.Now
		}
	}
	err = cursorOf(s.it.ID, feed.ID).change(context.WithoutCancel(ctx), s.w, func(stored *cursor) { *stored = at })
	return feedResult{report: at.report(t.notes), failure: failure}, err
}

// scanFrom lists everything now and then, after a failure, and when a person asks.
func (s *session) scanFrom(at *cursor, feed remote.Feed, interest string) *remote.Scan {
	scan := &remote.Scan{Now: s.w.Now(), Zone: s.zone, Known: map[string]string{}}
	if at.Known == nil {
		at.Known = map[string]known{}
	}
	for id, k := range at.Known {
		if at.Interest != interest || k.Note != "" && s.it.Body.Syncing {
			k.Revision = ""
			at.Known[id] = k
		}
		if !k.Gone {
			scan.Known[id] = k.Revision
		}
	}
	if at.Interest != interest || s.it.Body.Syncing || s.it.Body.Reports[feed.ID].Problem != "" {
		at.Interest, at.Swept = interest, time.Time{}
	}
	if scan.Now.Sub(at.Swept) < sweepEvery {
		scan.Since = at.Since.Add(-overlap)
	}
	return scan
}

// missingFrom names the records that a list of everything no longer has.
func (at *cursor) missingFrom(scan *remote.Scan, feed remote.Feed) ([]string, error) {
	if feed.Register == register.Reports {
		return nil, nil // logs are read by their days, and clear nothing
	}
	var missing []string
	for _, id := range slices.Sorted(maps.Keys(scan.Known)) {
		if !scan.Listed[id] && !slices.Contains(scan.Deleted, id) {
			missing = append(missing, id)
		}
	}
	if len(missing) > 0 && len(scan.Listed)+len(scan.Deleted) == 0 {
		return nil, remote.ErrHidden
	}
	return missing, nil
}

func (at *cursor) report(notes []string) FeedReport {
	report := FeedReport{Notes: notes}
	for _, id := range slices.Sorted(maps.Keys(at.Known)) {
		k := at.Known[id]
		switch {
		case k.Note != "" && !k.Gone:
			report.Notes = append(report.Notes, k.Note)
		case k.Kept:
			report.Kept++
		case !k.Gone:
			report.Left++
		}
		if k.Record != nil && k.Record.Status != "" && !slices.Contains(report.Statuses, k.Record.Status) {
			report.Statuses = append(report.Statuses, k.Record.Status)
		}
	}
	slices.Sort(report.Statuses)
	if more := len(report.Notes) - maxNotes; more > 0 {
		report.Notes = append(report.Notes[:maxNotes], fmt.Sprintf("And %d more.", more))
	}
	return report
}
