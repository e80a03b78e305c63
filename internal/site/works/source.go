package works

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/register"
)

// A Source is one register of one outside system. It is made on first use.
type Source struct {
	ID       string // stable, such as "procore-drawings"
	Name     string // for people, such as "Procore drawings"
	Register register.Kind
	// FreshFor is how long after its last verification the source counts as
	// down. Zero is no limit.
	FreshFor time.Duration
}

// A Batch is what a connector has read from a source since it last delivered.
type Batch struct {
	Source  Source
	Records []Record // for any register but packages, constraints and reports
	Reports []Report
	// Statuses gives the project's meaning of the source's statuses, over the
	// built-in ones.
	Statuses map[string]readiness.Outcome
}

// An Origin is where a record lives in its own system.
type Origin struct {
	ID       string `json:"id,omitempty"`
	Link     string `json:"link,omitempty"`
	Revision string `json:"revision,omitempty"` // the system's version of the record, such as its time of update
}

// A Record is one row of a source. Leave its ID and Kind empty, and its Outcome
// too unless the status does not tell it. Learned is now if zero. With no
// Packages, it goes to those whose ids its title or text names.
//
// A record replaces the one last delivered under the same Origin.ID, which is
// kept as history. So give each revision of a drawing its own Origin.ID.
type Record struct {
	readiness.Record
	Origin  Origin
	Deleted bool // the source no longer has it; only Origin.ID is needed
}

// A Report is a daily log entry or a field observation.
type Report struct {
	Origin       Origin
	Title        string
	Author, Text string
	Package      string // may be empty
	Happened     time.Time
}

// An Intake says what became of a batch.
type Intake struct {
	Added, Unchanged int
	Unplaced         []string // in words: what was refused, or names no known package
}

// Deliver takes a batch by the path of a file import: identifiers are normalised,
// a repeat changes nothing, and approvals that relied on what changed lapse. It
// does not verify the source: emit [Verified] once the last page is in.
func Deliver(c *action.Call, batch Batch) (Intake, error) {
	for _, provider := range action.Parts[Provider](c.Catalog()) {
		return provider.Deliver(c.Unscoped(), batch)
	}
	return Intake{}, nil
}

// Verified is the event that a source has been read to its end. Emit it after
// every good sync: it is stored only when it matters.
type Verified struct {
	Source   Source
	Revision string // what was verified, in a few words for people
}

// Down is the event that a source cannot be read. The packages that rely on its
// register are unverified until it is [Verified] again.
type Down struct {
	Source Source
	Why    string // shown to every member: no secrets
}

// Disconnected is the event that a source is no longer used, so that neither an
// outage nor its age holds any package. Its records stay.
type Disconnected struct{ Source string }

// Purge is the event that a source's records are to be erased, with their past
// versions, except those that a proposal or a receipt cites.
type Purge struct {
	Source  string
	Reports []Origin // the reports that came from it, by ID
}
