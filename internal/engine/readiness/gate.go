package readiness

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// State is the gate's word on a package.
type State string

// The states. There is no "safe".
const (
	Accepted   State = "accepted"   // the work itself has been accepted
	Reviewable State = "reviewable" // nothing on record stands in the way
	Unverified State = "unverified" // evidence is missing or cannot be trusted
	Blocked    State = "blocked"
)

// Code names a kind of reason.
type Code string

// The reasons. DrawingUnknown and SourceUnverified leave a package unverified;
// any other blocks it.
const (
	ConstraintsOpen  Code = "constraints_open"
	DeliveryShort    Code = "delivery_short"
	DrawingChanged   Code = "drawing_changed"
	DrawingUnknown   Code = "drawing_unknown"
	InspectionOpen   Code = "inspection_open"
	PredecessorOpen  Code = "predecessor_open"
	RFIOpen          Code = "rfi_open"
	SourceUnverified Code = "source_unverified"
	SubmittalOpen    Code = "submittal_open"
)

// A Reason is one thing that holds a package.
type Reason struct {
	Code     Code   `json:"code"`
	Subject  string `json:"subject" doc:"The drawing, inspection, constraint or package"`
	Detail   string `json:"detail"`
	Evidence string `json:"evidence,omitempty" doc:"The record, constraint, package or source that shows it"`
}

// A Verdict is the gate's answer for one package.
type Verdict struct {
	Package  string
	State    State
	Reasons  []Reason  // ordered by code
	Cautions []string  // worth a reviewer's eye, but no bar
	Relied   []*Record // the records that decided it, for or against
}

// Codes lists the kinds of reason once each, in alphabetical order.
func (v Verdict) Codes() []string {
	codes := make([]string, len(v.Reasons))
	for i, reason := range v.Reasons {
		codes[i] = string(reason.Code)
	}
	return slices.Compact(codes)
}

// Has reports whether the verdict has a reason with any of the codes.
func (v Verdict) Has(codes ...Code) bool {
	return slices.ContainsFunc(v.Reasons, func(r Reason) bool { return slices.Contains(codes, r.Code) })
}

func (v *Verdict) hold(code Code, subject, evidence, format string, args ...any) {
	v.Reasons = append(v.Reasons, Reason{code, subject, fmt.Sprintf(format, args...), evidence})
}

// Evaluate judges every package, in the order given, in time linear in the facts.
func Evaluate(facts Facts, view View) []Verdict {
	gate := NewGate(facts, view)
	verdicts := make([]Verdict, len(facts.Packages))
	for i := range facts.Packages {
		verdicts[i] = gate.Judge(&facts.Packages[i])
	}
	return verdicts
}

// A Gate is the facts of one view, indexed. It never changes once made.
type Gate struct {
	view        View
	sheets      map[string]sheet
	submittals  map[string]*Record   // the ruling row, by number
	rfis        map[string]*Record   // the ruling row, by rfiKey
	rfisOnSheet map[string][]*Record // by drawing
	byPackage   map[string][]*Record
	accepted    map[string]*Record
	constraints map[string][]*Constraint // the open ones, by scope
	gaps        []Gap
}

// NewGate indexes the records, constraints and gaps that count in the view.
func NewGate(facts Facts, view View) *Gate {
	g := &Gate{
		view: view, sheets: map[string]sheet{}, submittals: map[string]*Record{}, rfis: map[string]*Record{},
		rfisOnSheet: map[string][]*Record{}, byPackage: map[string][]*Record{}, accepted: map[string]*Record{},
		constraints: map[string][]*Constraint{},
	}
	for i := range facts.Records {
		if record := &facts.Records[i]; view.Counts(record) {
			g.index(record)
		}
	}
	for i := range facts.Constraints {
		if constraint := &facts.Constraints[i]; constraint.OpenIn(view) {
			for _, scope := range constraint.Scopes {
				g.constraints[scope.Key()] = append(g.constraints[scope.Key()], constraint)
			}
		}
	}
	for _, gap := range facts.Gaps {
		if gap.OpenAt(view.At) {
			g.gaps = append(g.gaps, gap)
		}
	}
	return g
}

func (g *Gate) index(record *Record) {
	if g.view.Ahead(record) {
		switch record.Kind {
		case Acceptance: // as the latest, it would hide one that is given today
			return
		case Inspection, Submittal, RFI:
			record = g.asAwaited(record)
		case Drawing, Delivery: // their checks read the date
		}
	}
	switch record.Kind {
	case Drawing:
		g.indexDrawing(record)
		return
	case Submittal:
		g.indexSubmittal(record)
	case RFI:
		g.indexRFI(record)
	case Inspection, Delivery, Acceptance:
	}
	for _, id := range record.Packages {
		key := Key(id)
		if record.Kind == Acceptance {
			g.accepted[key] = stricter(g.accepted[key], record)
		} else {
			g.byPackage[key] = append(g.byPackage[key], record)
		}
	}
}

// stricter returns the later record. When nothing orders the two, the one that
// holds the work wins: the order of rows is no evidence.
func stricter(held, next *Record) *Record {
	if held == nil {
		return next
	}
	if age := compareAge(next, held); age > 0 || age == 0 && held.Outcome.Clears() {
		return next
	}
	return held
}

// Acceptance returns the record by which a package's work stands accepted, or nil.
func (g *Gate) Acceptance(id string) *Record {
	if record := g.accepted[Key(id)]; record != nil && record.Outcome.Clears() {
		return record
	}
	return nil
}

// Judge gives the verdict on one package.
func (g *Gate) Judge(p *Package) Verdict {
	if record := g.Acceptance(p.ID); record != nil {
		return Verdict{Package: p.ID, State: Accepted, Relied: []*Record{record}}
	}
	v := Verdict{Package: p.ID, State: Reviewable}
	records := g.byPackage[Key(p.ID)]
	g.checkDrawings(p, &v)
	g.checkInspections(p, records, &v)
	g.checkSubmittals(p, records, &v)
	g.checkRFIs(p, records, &v)
	g.checkDeliveries(p, records, &v)
	g.checkConstraints(p, &v)
	g.checkPredecessors(p, &v)
	g.checkGaps(p, records, &v)

	slices.SortStableFunc(v.Reasons, func(a, b Reason) int { return strings.Compare(string(a.Code), string(b.Code)) })
	switch {
	case slices.ContainsFunc(v.Reasons, func(r Reason) bool { return r.Code != DrawingUnknown && r.Code != SourceUnverified }):
		v.State = Blocked
	case len(v.Reasons) > 0:
		v.State = Unverified
	}
	return v
}

// OpenConstraints lists those that cover the package, blocking or not, by id.
func (g *Gate) OpenConstraints(p *Package) []*Constraint {
	var open []*Constraint
	for _, key := range p.ScopeKeys() {
		open = append(open, g.constraints[key]...)
	}
	slices.SortFunc(open, func(a, b *Constraint) int { return strings.Compare(a.ID, b.ID) })
	return slices.Compact(open)
}

func (g *Gate) checkConstraints(p *Package, v *Verdict) {
	for _, constraint := range g.OpenConstraints(p) {
		if constraint.Blocking {
			v.hold(ConstraintsOpen, constraint.ID, constraint.ID, "%s is open: %s", constraint.ID, constraint.Title)
		} else {
			v.Cautions = append(v.Cautions, fmt.Sprintf("%s is open but does not block: %s", constraint.ID, constraint.Title))
		}
	}
}

func (g *Gate) checkPredecessors(p *Package, v *Verdict) {
	for _, id := range p.Predecessors {
		if record := g.Acceptance(id); record != nil {
			v.Relied = append(v.Relied, record)
		} else {
			v.hold(PredecessorOpen, id, id, "The work of %s has not been accepted", id)
		}
	}
}

func (g *Gate) checkGaps(p *Package, records []*Record, v *Verdict) {
	for _, gap := range g.gaps {
		covered := slices.ContainsFunc(gap.Scopes, func(s Scope) bool { return s.Covers(p) })
		if covered || len(gap.Scopes) == 0 && reliesOn(p, records, gap.Kind) {
			v.hold(SourceUnverified, gap.ID, gap.ID, "%s", gap.Detail)
		}
	}
}

// reliesOn reports whether news from a register could change the package's verdict.
func reliesOn(p *Package, records []*Record, kind Kind) bool {
	hasRecord := slices.ContainsFunc(records, func(r *Record) bool { return r.Kind == kind })
	switch kind {
	case Drawing:
		return len(p.Drawings) > 0
	case Inspection:
		return len(p.Inspections) > 0
	case Submittal:
		return len(p.Submittals) > 0 || hasRecord
	case Delivery:
		return hasRecord
	case Acceptance:
		return len(p.Predecessors) > 0
	default: // a new RFI or constraint may touch any package
		return true
	}
}

func (g *Gate) day(t time.Time) string { return t.In(g.view.At.Location()).Format("2 Jan 2006") }

// statusOf words a record's status for the middle of a sentence.
func statusOf(r *Record) string {
	if r.Status == "" {
		return "without a status"
	}
	return r.Status
}
