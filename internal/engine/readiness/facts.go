// Package readiness is the gate: it decides from a project's registers which work
// packages are ready for a person's review, and why the others are not.
//
// It reads no clock and no database, so a preview, a command and a view of last
// Tuesday reach the same answer from the same facts. Reports and photos are no
// input: no wording in one can change a verdict. Its best verdict is
// "reviewable", which replaces nobody's inspection or safety duty.
package readiness

import (
	"cmp"
	"time"

	"github.com/shopspring/decimal"
)

// Facts is everything that the gate looks at. Their order matters only between
// drawings with equal times, where the later in the register is the newer.
type Facts struct {
	Packages    []Package
	Records     []Record
	Constraints []Constraint
	Gaps        []Gap
}

// A Package is a crew-sized piece of work and what it needs.
type Package struct {
	ID           string       `json:"id"`
	Title        string       `json:"title"`
	Location     string       `json:"location,omitempty"`
	Trade        string       `json:"trade,omitempty"`
	Company      string       `json:"company,omitempty"`
	Activity     string       `json:"activity,omitempty"`
	Drawings     []DrawingRef `json:"drawings,omitempty"`
	Inspections  []string     `json:"inspections,omitempty"`
	Submittals   []string     `json:"submittals,omitempty"`
	Predecessors []string     `json:"predecessors,omitempty"`
	Start        time.Time    `json:"start,omitzero" required:"false"`
	Finish       time.Time    `json:"finish,omitzero" required:"false"`
}

// A DrawingRef names one revision of a sheet. A revision is a label with no order.
type DrawingRef struct {
	Number   string `json:"number"`
	Revision string `json:"revision,omitempty"`
}

func (d DrawingRef) String() string {
	if d.Revision == "" {
		return d.Number
	}
	return d.Number + ":" + d.Revision
}

// Kind is the register that a record belongs to.
type Kind string

// The registers that the gate reads.
const (
	Drawing    Kind = "drawing"
	Inspection Kind = "inspection"
	Submittal  Kind = "submittal"
	RFI        Kind = "rfi"
	Delivery   Kind = "delivery"
	Acceptance Kind = "acceptance"
)

// Outcome is what a register's status means. The zero value is a status that
// nobody has explained, which is never a pass.
type Outcome string

// The outcomes.
const (
	Met          Outcome = "met"            // for construction, passed, approved, answered, received
	MetWithNotes Outcome = "met_with_notes" // approved as noted
	Pending      Outcome = "pending"        // for review, scheduled, submitted
	NotMet       Outcome = "not_met"        // failed, partial, rejected, merely closed
	Withdrawn    Outcome = "withdrawn"
)

// Clears reports whether work may rely on a record with this outcome.
func (o Outcome) Clears() bool { return o == Met || o == MetWithNotes }

// A Record is one row of a register. It is never edited: a correction is another
// record, learned later.
type Record struct {
	ID       string       `json:"id,omitempty"` // what a reason links to
	Kind     Kind         `json:"kind"`
	Number   string       `json:"number,omitempty"`
	Revision string       `json:"revision,omitempty"`
	Title    string       `json:"title,omitempty"`
	Status   string       `json:"status,omitempty"` // as the register spells it
	Outcome  Outcome      `json:"outcome,omitempty"`
	Packages []string     `json:"packages,omitempty"`
	Drawings []DrawingRef `json:"drawings,omitempty"` // inspected against, or asked about
	Type     string       `json:"type,omitempty"`     // of an inspection
	Section  string       `json:"section,omitempty"`  // of an inspection; empty for the whole package
	By       string       `json:"by,omitempty"`
	Text     string       `json:"text,omitempty"`
	Goods    *Goods       `json:"goods,omitempty"`
	Happened time.Time    `json:"happened,omitzero" required:"false"`
	Learned  time.Time    `json:"learned,omitzero" required:"false"`
	Retired  time.Time    `json:"-"` // when it was learned to be corrected or deleted
}

// When is the time that orders a record among its like.
func (r *Record) When() time.Time {
	if r.Happened.IsZero() {
		return r.Learned
	}
	return r.Happened
}

// compareAge orders records by when they happened, then by when they were learned.
func compareAge(a, b *Record) int {
	return cmp.Or(a.When().Compare(b.When()), a.Learned.Compare(b.Learned))
}

// Goods are the figures of a delivery. With a ticket they count one load; with
// none, everything received on the order line so far.
type Goods struct {
	Line     string          `json:"line,omitempty"`
	Ticket   string          `json:"ticket,omitempty"`
	Unit     string          `json:"unit,omitempty"`
	Ordered  decimal.Decimal `json:"ordered"`
	Needed   decimal.Decimal `json:"needed"` // by each package; zero for the whole order
	Received decimal.Decimal `json:"received"`
	Damaged  decimal.Decimal `json:"damaged"`
	Promised time.Time       `json:"promised,omitzero" required:"false"`
}

// A Constraint stands between the packages in its scope and their start.
type Constraint struct {
	ID       string    `json:"id"`
	Kind     string    `json:"kind,omitempty"`
	Title    string    `json:"title"`
	Scopes   []Scope   `json:"scopes"`
	Blocking bool      `json:"blocking"`
	Owner    string    `json:"owner,omitempty"`
	NeededBy time.Time `json:"needed_by,omitzero" required:"false"`
	Promised time.Time `json:"promised,omitzero" required:"false"`

	Raised          time.Time `json:"raised"`
	Learned         time.Time `json:"learned,omitzero" required:"false"` // zero for when it was raised
	Resolved        time.Time `json:"resolved,omitzero" required:"false"`
	ResolvedLearned time.Time `json:"resolved_learned,omitzero" required:"false"`
}

// OpenIn reports whether the constraint is open in a view.
func (c *Constraint) OpenIn(view View) bool {
	return view.saw(c.Raised, c.Learned) && (c.Resolved.IsZero() || !view.saw(c.Resolved, c.ResolvedLearned))
}

// A Gap is a time in which a register cannot be trusted: its source is down or
// stale, or some of its rows could not be read.
type Gap struct {
	ID     string
	Kind   Kind    // the register; empty if every package relies on it
	Scopes []Scope // none for the whole register
	Detail string
	From   time.Time
	Until  time.Time // zero while it lasts
}

// OpenAt reports whether the gap lasts at that moment.
func (g Gap) OpenAt(at time.Time) bool {
	return !g.From.After(at) && (g.Until.IsZero() || g.Until.After(at))
}

// A View fixes the two times from which the facts are seen.
type View struct {
	At    time.Time // the moment judged
	Known time.Time // records learned after this do not count
}

// AsKnown is the view that people had at a moment.
func AsKnown(at time.Time) View { return View{At: at, Known: at} }

// EndOfDay returns the last instant of the day that t falls in, in t's location.
func EndOfDay(t time.Time) time.Time {
	return time.Date(t.Year(), t.Month(), t.Day()+1, 0, 0, 0, -1, t.Location())
}

func (v View) saw(happened, learned time.Time) bool {
	return !happened.After(v.At) && !learned.After(v.Known)
}

// Counts reports whether a record is part of the view. One known at the time
// counts even if dated ahead, like a booked inspection; hindsight adds those
// that had happened and were learned later.
func (v View) Counts(r *Record) bool {
	if !r.Retired.IsZero() && !r.Retired.After(v.Known) {
		return false
	}
	return !r.Learned.After(v.At) || v.saw(r.When(), r.Learned)
}
