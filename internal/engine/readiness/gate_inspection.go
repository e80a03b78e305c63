package readiness

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

func (g *Gate) checkInspections(p *Package, records []*Record, v *Verdict) {
	byType := map[string][]*Record{}
	for _, record := range records {
		if record.Kind == Inspection {
			key := Key(record.Type)
			byType[key] = append(byType[key], record)
		}
	}
	for _, required := range p.Inspections {
		standing := standingResults(byType[Key(required)])
		if len(standing) == 0 {
			v.hold(InspectionOpen, required, "", "No %s inspection is on record", required)
		}
		for _, record := range standing {
			v.Relied = append(v.Relied, record)
			g.checkResult(p, record, v)
		}
	}
	for _, required := range p.Inspections {
		delete(byType, Key(required))
	}
	for _, key := range slices.Sorted(maps.Keys(byType)) {
		for _, record := range standingResults(byType[key]) {
			if !record.Outcome.Clears() {
				v.Cautions = append(v.Cautions, fmt.Sprintf("%s is %s, but the package does not require it", describeInspection(record), statusOf(record)))
			}
		}
	}
}

// standingResults returns the latest record of each section. A record with no
// section covers the whole package and replaces every earlier one.
func standingResults(records []*Record) []*Record {
	latest := map[string]*Record{}
	for _, record := range records {
		if !isBookingSinceHeld(record, records) {
			section := Key(record.Section)
			latest[section] = stricter(latest[section], record)
		}
	}
	var standing []*Record
	whole := latest[""]
	for _, section := range slices.Sorted(maps.Keys(latest)) {
		if record := latest[section]; whole == nil || !record.When().Before(whole.When()) {
			standing = append(standing, record)
		}
	}
	return standing
}

// isBookingSinceHeld recognises the "Scheduled" row of an inspection whose result
// came in afterwards, which it replaces even if the inspector came early.
func isBookingSinceHeld(booking *Record, records []*Record) bool {
	return booking.Outcome == Pending && booking.Number != "" && slices.ContainsFunc(records, func(r *Record) bool {
		return r.Number == booking.Number && r.Outcome != Pending && r.Learned.After(booking.Learned) && Key(r.Section) == Key(booking.Section)
	})
}

func (g *Gate) checkResult(p *Package, record *Record, v *Verdict) {
	subject := cmp.Or(record.Number, record.Type)
	if !record.Outcome.Clears() {
		v.hold(InspectionOpen, subject, record.ID, "%s is %s, which is not a pass", describeInspection(record), statusOf(record))
		return
	}
	for _, planned := range p.Drawings {
		at := slices.IndexFunc(record.Drawings, func(d DrawingRef) bool { return d.Revision != "" && Key(d.Number) == Key(planned.Number) })
		current, _ := g.Current(planned.Number)
		switch {
		case at >= 0 && !SameRevision(record.Drawings[at].Revision, planned.Revision):
			v.hold(InspectionOpen, subject, record.ID, "%s passed on %s revision %s, which does not cover revision %s",
				describeInspection(record), planned.Number, record.Drawings[at].Revision, planned.Revision)
		case len(record.Drawings) == 0 && current != nil && current.When().After(record.When()):
			v.Cautions = append(v.Cautions, fmt.Sprintf("%s passed before %s revision %s was issued", describeInspection(record), planned.Number, current.Revision))
		}
	}
}

func describeInspection(r *Record) string {
	name := strings.TrimSpace(r.Type + " inspection " + r.Number)
	if r.Section != "" {
		name += " (" + r.Section + ")"
	}
	return name
}
