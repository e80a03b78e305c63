package ledger

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/store"
)

// A Line is an entry or a trace as one viewer may see it.
type Line struct {
	Place   string          `json:"place" doc:"Unique, and a cursor for the lines before it."`
	Seq     int64           `json:"seq,omitempty" doc:"Its number in the ledger, if it changed something."`
	At      time.Time       `json:"at"`
	Actor   access.Author   `json:"actor"`
	Via     string          `json:"via,omitempty"`
	Action  string          `json:"action"`
	Outcome Outcome         `json:"outcome" enum:"changed,read,refused,replayed,tools"`
	Subject item.Ref        `json:"subject,omitzero"`
	Version int             `json:"version,omitempty"`
	Input   json.RawMessage `json:"input,omitempty"`
	Code    string          `json:"code,omitempty"`
	Note    string          `json:"note,omitempty"`
}

// A place orders entries and traces together: an entry has trace 0.
type place struct{ seq, trace int64 }

func (p place) String() string { return fmt.Sprintf("%d.%d", p.seq, p.trace) }

type placed struct {
	place
	text []byte
}

// Recent returns the lines before a cursor that the viewer may see, newest
// first, and the cursor to go on from. With an id, only those about that item.
func Recent(tx *store.Tx, project string, viewer access.Actor, id, cursor string, limit int) (lines []Line, next string, err error) {
	// A viewer who may see little gets a short page and a cursor, not a long wait.
	const maxRounds = 20
	before := place{math.MaxInt64, 0}
	if cursor != "" {
		if _, err := fmt.Sscanf(cursor, "%d.%d", &before.seq, &before.trace); err != nil {
			return nil, "", refusal.New(refusal.InvalidInput, "cursor: %q is not a cursor that the recorder gave.", cursor)
		}
	}
	for range maxRounds {
		rows, err := rowsBefore(tx, project, subjectKey(item.Ref{ID: id}), before, limit+1)
		if err != nil {
			return nil, "", err
		}
		for _, row := range rows {
			if len(lines) == limit {
				return lines, before.String(), nil
			}
			before = row.place
			var entry Entry
			if err := json.Unmarshal(row.text, &entry); err != nil {
				return nil, "", err
			}
			if line, visible := entry.seenBy(viewer); visible {
				line.Place = row.String()
				lines = append(lines, line)
			}
		}
		if len(rows) <= limit {
			return lines, "", nil
		}
	}
	return lines, before.String(), nil
}

func rowsBefore(tx *store.Tx, project, subject string, before place, limit int) ([]placed, error) {
	lastSeq := before.seq
	if before.trace == 0 {
		lastSeq--
	}
	links, err := tx.LedgerUpTo(project, subject, lastSeq, limit)
	if err != nil {
		return nil, err
	}
	traces, err := tx.TracesBefore(project, subject, before.seq, before.trace, limit)
	if err != nil {
		return nil, err
	}
	rows := make([]placed, 0, len(links)+len(traces))
	for _, link := range links {
		rows = append(rows, placed{place{link.Seq, 0}, link.Entry})
	}
	for _, trace := range traces {
		rows = append(rows, placed{place{trace.AfterSeq, trace.ID}, trace.Entry})
	}
	slices.SortFunc(rows, func(a, b placed) int {
		return cmp.Or(cmp.Compare(b.seq, a.seq), cmp.Compare(b.trace, a.trace))
	})
	return rows[:min(len(rows), limit)], nil
}

// seenBy shows that a call was made to the audience of its subject, and what
// was said in it only to those who could have said it: the caller, a manager,
// and the caller's company unless the action is confidential.
func (e Entry) seenBy(viewer access.Actor) (Line, bool) {
	own := e.Actor.User == viewer.User
	if !own && !e.Audience.Admits(viewer) {
		return Line{}, false
	}
	line := Line{
		Seq:     e.Seq,
		At:      e.At,
		Actor:   e.Actor,
		Via:     e.Via,
		Action:  e.Action,
		Outcome: e.Outcome,
		Subject: e.Subject,
		Version: e.Version,
		Code:    e.Code,
	}
	colleague := e.Company != "" && e.Company == viewer.Company && !e.Confidential
	if own || colleague || viewer.Role == access.Manager {
		line.Input, line.Note = e.Input, e.Note
	}
	return line, true
}
