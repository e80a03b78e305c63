package readiness

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// A sheet is what the drawing register says of one drawing.
type sheet struct {
	issued      *Record // the latest issue for construction
	withdrawals []*Record
}

func (g *Gate) indexDrawing(record *Record) {
	key := Key(record.Number)
	s := g.sheets[key]
	switch {
	case record.Outcome.Clears() && (s.issued == nil || compareAge(record, s.issued) >= 0):
		s.issued = record
	case record.Outcome == Withdrawn:
		s.withdrawals = append(s.withdrawals, record)
	}
	g.sheets[key] = s
}

// Current returns the revision of a drawing to build from, or nil, and then the
// record that withdrew it, if one did.
func (g *Gate) Current(number string) (issue, withdrawal *Record) {
	s := g.sheets[Key(number)]
	for _, record := range s.withdrawals {
		if s.issued != nil && compareAge(record, s.issued) >= 0 && (record.Revision == "" || SameRevision(record.Revision, s.issued.Revision)) {
			return nil, record
		}
	}
	return s.issued, nil
}

func (g *Gate) checkDrawings(p *Package, v *Verdict) {
	for _, planned := range p.Drawings {
		current, withdrawal := g.Current(planned.Number)
		switch {
		case withdrawal != nil:
			v.hold(DrawingUnknown, planned.Number, withdrawal.ID, "%s was withdrawn on %s", planned.Number, g.day(withdrawal.When()))
		case current == nil:
			v.hold(DrawingUnknown, planned.Number, "", "%s has no revision issued for construction", planned.Number)
		case planned.Revision == "" && RevisionKey(current.Revision) != "":
			v.hold(DrawingUnknown, planned.Number, current.ID, "The package names no revision of %s; the current one is %s", planned.Number, current.Revision)
		case g.view.Ahead(current) && SameRevision(planned.Revision, current.Revision):
			v.hold(DrawingUnknown, planned.Number, current.ID, "%s revision %s is not issued until %s", planned.Number, current.Revision, g.moment(current.Happened))
		case g.view.Ahead(current):
			v.hold(DrawingChanged, planned.Number, current.ID, "%s goes to revision %s on %s; the package was planned on %s",
				planned.Number, current.Revision, g.moment(current.Happened), planned.Revision)
		case !SameRevision(planned.Revision, current.Revision):
			v.hold(DrawingChanged, planned.Number, current.ID, "%s is at revision %s since %s; the package was planned on %s",
				planned.Number, current.Revision, g.day(current.When()), planned.Revision)
		}
		if current != nil {
			v.Relied = append(v.Relied, current)
		}
	}
}

// indexSubmittal keeps the last word on the last revision. Unlike a drawing's,
// a submittal's revisions count up.
func (g *Gate) indexSubmittal(record *Record) {
	key := Key(record.Number)
	held := g.submittals[key]
	if held != nil {
		next, errNext := strconv.Atoi(RevisionKey(record.Revision))
		last, errLast := strconv.Atoi(RevisionKey(held.Revision))
		if errNext == nil && errLast == nil && next != last {
			if next > last {
				g.submittals[key] = record
			}
			return
		}
	}
	g.submittals[key] = stricter(held, record)
}

// Submittal returns the record that rules on a submittal, or nil.
func (g *Gate) Submittal(number string) *Record { return g.submittals[Key(number)] }

func (g *Gate) checkSubmittals(p *Package, records []*Record, v *Verdict) {
	numbers := slices.Clone(p.Submittals)
	for _, record := range records {
		// A void submittal that the package never asked for holds nothing.
		if record.Kind == Submittal && g.Submittal(record.Number).Outcome != Withdrawn {
			numbers = append(numbers, record.Number)
		}
	}
	for _, number := range numbers {
		ruling := g.Submittal(number)
		if ruling == nil {
			v.hold(SubmittalOpen, number, "", "Submittal %s is not in the register", number)
			continue
		}
		if slices.Contains(v.Relied, ruling) {
			continue
		}
		v.Relied = append(v.Relied, ruling)
		if !ruling.Outcome.Clears() {
			v.hold(SubmittalOpen, number, ruling.ID, "Submittal %s is %s, which is no approval", number, statusOf(ruling))
		} else if ruling.Outcome == MetWithNotes {
			v.Cautions = append(v.Cautions, fmt.Sprintf("Submittal %s is %s: %s", number, ruling.Status, cmp.Or(ruling.Text, "follow the reviewer's notes")))
		}
	}
}

// rfiKey includes the subject because RFI numbers can repeat.
func rfiKey(r *Record) string { return Key(r.Number) + "/" + Key(r.Title) }

func (g *Gate) indexRFI(record *Record) {
	key := rfiKey(record)
	g.rfis[key] = stricter(g.rfis[key], record)
	for _, drawing := range record.Drawings {
		g.rfisOnSheet[Key(drawing.Number)] = append(g.rfisOnSheet[Key(drawing.Number)], record)
	}
}

// checkRFIs holds a package for an unanswered RFI that names it. One that only
// names its drawing may concern another part of the sheet, so it is a caution.
func (g *Gate) checkRFIs(p *Package, records []*Record, v *Verdict) {
	isOpen := func(r *Record) bool { return !r.Outcome.Clears() && r.Outcome != Withdrawn }
	for _, record := range records {
		if record.Kind != RFI {
			continue
		}
		if ruling := g.rfis[rfiKey(record)]; !slices.Contains(v.Relied, ruling) {
			v.Relied = append(v.Relied, ruling)
			if isOpen(ruling) {
				v.hold(RFIOpen, ruling.Number, ruling.ID, "RFI %s is %s, with no answer to build on: %s", ruling.Number, statusOf(ruling), ruling.Title)
			}
		}
	}
	for _, drawing := range p.Drawings {
		for _, record := range g.rfisOnSheet[Key(drawing.Number)] {
			if g.rfis[rfiKey(record)] == record && isOpen(record) && !slices.Contains(v.Relied, record) {
				v.Cautions = append(v.Cautions, fmt.Sprintf("RFI %s on %s has no answer: %s", record.Number, drawing.Number, record.Title))
			}
		}
	}
}
