package lookahead

import (
	"cmp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/extract"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/register"
)

// takePackages never takes a row twice, so an old export does not undo later edits.
func (t *intake) takePackages(read *register.Register) error {
	var changed []*item.Item[Package]
	var lines []int
	for _, row := range read.Packages {
		mark, p := digest.Short(row.Package, row.Rate), t.byKey[readiness.Key(row.ID)]
		if p != nil && slices.Contains(p.Body.Imported, mark) {
			t.takenBefore(row.Line, p.ID, mark, p.Body.Imported)
			continue
		}
		if p == nil {
			var err error
			if p, err = t.create(row.ID); err != nil {
				return err
			}
		}
		t.copyPackage(p, row, read)
		p.Body.Imported = append(p.Body.Imported, mark)
		changed = append(changed, p)
		lines = append(lines, row.Line)
	}
	for i, p := range changed {
		t.settle(p)
		t.checkPackages(lines[i], p.Body.Plan.Predecessors, p.ID+" waits for it all the same.")
	}
	t.result.Added = len(changed)
	return t.refuseCycle()
}

// takenBefore accounts for a row that is known. One that a later import has replaced
// may be a change back rather than an old export, so it is not left out in silence.
func (t *intake) takenBefore(line int, id, mark string, taken []string) {
	if mark == taken[len(taken)-1] {
		t.result.Unchanged++
		return
	}
	t.unplaced(line, "Left out: a later import has replaced this row of %s. If it holds again, change it by hand.", id)
}

// copyPackage leaves alone what the file has no column for.
func (t *intake) copyPackage(p *item.Item[Package], row register.Package, read *register.Register) {
	plan := &p.Body.Plan
	if read.Has("company") {
		t.setCompany(p, row.Company)
	}
	for key, apply := range map[string]func(){
		"title":        func() { plan.Title = row.Title },
		"location":     func() { plan.Location = row.Location },
		"trade":        func() { plan.Trade = row.Trade },
		"activity":     func() { plan.Activity = row.Activity },
		"drawings":     func() { plan.Drawings = keepPinned(plan.Drawings, row.Drawings) },
		"inspections":  func() { plan.Inspections = row.Inspections },
		"submittals":   func() { plan.Submittals = row.Submittals },
		"predecessors": func() { plan.Predecessors = row.Predecessors },
		"rate":         func() { p.Body.Rate = row.Rate },
	} {
		if read.Has(key) {
			apply()
		}
	}
	plan.Title = cmp.Or(plan.Title, p.ID)
	switch {
	case plan.Start.IsZero():
		plan.Start, plan.Finish = row.Start, row.Finish
	case !row.Start.IsZero() && (!row.Start.Equal(plan.Start) || !row.Finish.Equal(plan.Finish)):
		t.unplaced(row.Line, "The new dates of %s were left out: a baseline never moves. Propose a forecast change.", p.ID)
	}
}

// keepPinned keeps the planned revision of a drawing that a row names without one.
func keepPinned(planned, given []readiness.DrawingRef) []readiness.DrawingRef {
	drawings := slices.Clone(given)
	for i, drawing := range drawings {
		for _, pinned := range planned {
			if drawing.Revision == "" && readiness.Key(drawing.Number) == readiness.Key(pinned.Number) {
				drawings[i] = pinned
			}
		}
	}
	return drawings
}

func (t *intake) takeConstraints(read *register.Register) error {
	for _, row := range read.Constraints {
		k, err := Constraints.Find(t.c, row.ID)
		if err != nil {
			return err
		}
		mark := digest.Short(row.Constraint, row.Closed)
		switch {
		case k == nil:
			fresh := Constraint{Source: t.source.ID}
			fresh.Raised, fresh.Learned = firstTime(row.Raised, t.c.Now), t.learned(row.Raised, row.Learned)
			if k, err = Constraints.CreateAs(t.c, row.ID, fresh); err != nil {
				return err
			}
		case slices.Contains(k.Body.Imported, mark):
			t.takenBefore(row.Line, k.ID, mark, k.Body.Imported)
			continue
		case k.Body.Source == "":
			t.unplaced(row.Line, "Left out: %s is a constraint that was raised here. Change it here, or give the row another id.", k.ID)
			continue
		case !k.Body.Resolved.IsZero() && !row.Closed:
			t.unplaced(row.Line, "Left out: %s was resolved on %s. If it is back, raise it under a new id.", k.ID, dayInWords(t.c, k.Body.Resolved))
			continue
		}
		t.copyConstraint(&k.Body, row)
		k.Body.Imported = append(k.Body.Imported, mark)
		k.Save()
		t.result.Added++
	}
	return nil
}

func (t *intake) copyConstraint(k *Constraint, row register.Constraint) {
	k.Title = cmp.Or(row.Title, k.Title)
	k.Kind = cmp.Or(row.Kind, k.Kind)
	k.Scopes = row.Scopes
	k.Blocking = row.Blocking
	k.NeededBy, k.Promised = firstTime(row.NeededBy, k.NeededBy), firstTime(row.Promised, k.Promised)
	if row.Owner != "" {
		k.setOwner(t.parties.member(row.Owner))
	}
	if row.Closed && k.Resolved.IsZero() {
		k.Resolved, k.ResolvedBy = firstTime(row.Resolved, t.c.Now), t.source.Body.Name
		if !t.backlog {
			k.ResolvedLearned = t.c.Now
		}
	}
}

// takeReportRows stores each entry of a daily log as an observation, word for word.
func (t *intake) takeReportRows(rows []register.Report) error {
	for _, row := range rows {
		for _, id := range row.Packages {
			p := t.byKey[readiness.Key(id)]
			if p == nil {
				continue
			}
			observation := Observation{
				Kind: "note", Audience: p.Body.Header().Audience, Text: row.Text, By: cmp.Or(row.Author, t.source.Body.Name),
				Happened: firstTime(row.Happened, row.Learned, t.c.Now), Learned: t.learned(row.Happened, row.Learned),
			}
			if found := extract.ByRules(row.Text, nil, p.ID); len(found) > 0 {
				observation.Kind, observation.Percent = found[0].Kind, found[0].Percent
			}
			_, added, err := observeOnce(t.c, p, digest.Short(row.Number, row.Author, row.Text, row.Happened), observation)
			if err != nil {
				return err
			}
			t.count(added)
		}
	}
	return nil
}

func (t *intake) count(added bool) {
	if added {
		t.result.Added++
	} else {
		t.result.Unchanged++
	}
}
