package lookahead

import (
	"cmp"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/register"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// identity is the same for two rows that speak of one thing on one day, so that
// the later to arrive is a correction of the other.
func identity(r *readiness.Record) string {
	parts := []string{string(r.Kind), r.Number, r.Type, r.Section, strings.Join(r.Packages, "+"), r.Happened.UTC().String()}
	switch {
	case r.Goods != nil:
		parts = append(parts, cmp.Or(r.Goods.Line, r.Title), r.Goods.Ticket)
	case r.Kind == readiness.RFI:
		parts = append(parts, r.Title)
	}
	return readiness.Key(strings.Join(parts, "/")) + "/" + readiness.RevisionKey(r.Revision)
}

// takeFileRecords adds the rows that are new. A row that the file lacks is left
// as it is, and one that was corrected since is not taken back.
func (t *intake) takeFileRecords(rows []register.Record) error {
	log := t.site.log
	byPrint, byIdentity := map[string]int{}, map[string][]int{}
	for position := range log.entries {
		if e := &log.entries[position]; len(rows) > 0 && e.Kind == rows[0].Kind {
			byPrint[e.Print] = position
			if e.Retired.IsZero() {
				key := identity(&e.Record)
				byIdentity[key] = append(byIdentity[key], position)
			}
		}
	}
	var fresh []entry
	inFile := map[string]bool{}
	for _, row := range rows {
		e := entry{
			Record:  row.Record,
			Origin:  works.Origin{Link: row.Link},
			Print:   digest.Short(row.Record),
			Backlog: t.backlog,
		}
		position, known := byPrint[e.Print]
		retired := known && !log.entries[position].Retired.IsZero()
		switch {
		case retired && t.source != nil:
			t.unplaced(row.Line, "Left out: this row of %s was corrected or withdrawn on %s. If it holds again, enter it by hand.",
				nameOf(&e.Record), dayInWords(t.c, log.entries[position].Retired))
		case known && !retired || inFile[e.Print]:
			t.result.Unchanged++
		default:
			fresh = append(fresh, e)
		}
		inFile[e.Print] = true
	}
	var retires []int
	for i := range fresh {
		e := &fresh[i]
		e.Learned = t.learned(e.Happened, e.Learned)
		for _, position := range byIdentity[identity(&e.Record)] {
			if !inFile[log.entries[position].Print] {
				retires = append(retires, position)
				e.Learned = t.c.Now
				e.Backlog = false
			}
		}
	}
	return t.store(fresh, retires)
}

func (t *intake) store(fresh []entry, retires []int) error {
	if t.source != nil {
		for i := range fresh {
			fresh[i].Source = t.source.ID
		}
	}
	t.result.Added += len(fresh)
	return t.site.log.append(t.c, fresh, retires)
}
