package lookahead

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/register"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// takeDelivery is a connector's way in.
func takeDelivery(c *action.Call, delivery works.Batch) (works.Intake, error) {
	source, err := connectorSource(c, delivery.Source)
	if err != nil || len(delivery.Records)+len(delivery.Reports) == 0 {
		return works.Intake{}, err
	}
	t, err := newIntake(c, source)
	if err != nil {
		return works.Intake{}, err
	}
	if err := t.takeSourceRecords(delivery); err != nil {
		return works.Intake{}, err
	}
	for _, daily := range delivery.Reports {
		if err := t.takeSourceReport(daily); err != nil {
			return works.Intake{}, err
		}
	}
	result := works.Intake{Added: t.result.Added, Unchanged: t.result.Unchanged}
	for _, row := range t.result.Unplaced {
		result.Unplaced = append(result.Unplaced, row.Why)
	}
	if t.result.More > 0 {
		result.Unplaced = append(result.Unplaced, fmt.Sprintf("And %d more.", t.result.More))
	}
	if result.Added > 0 {
		source.Body.Unplaced = t.result.Unplaced
		source.Save()
	}
	return result, nil
}

// takeSourceRecords goes by the source's own ids, where a file must go by content.
func (t *intake) takeSourceRecords(delivery works.Batch) error {
	log, kind := t.site.log, delivery.Source.Register
	live := map[string]int{}
	for position := range log.entries {
		if e := &log.entries[position]; e.Source == t.source.ID && e.Retired.IsZero() {
			live[e.Origin.ID] = position
		}
	}
	last := map[string]int{}
	for i, row := range delivery.Records {
		last[row.Origin.ID] = i
	}
	normalise := register.Normaliser(kind, delivery.Statuses)
	var fresh []entry
	var retires []int
	for i, row := range delivery.Records {
		if row.Origin.ID == "" || kind.RecordKind() == "" {
			t.unplaced(0, "%s %s was left out: it has no id in its source, or is no record of the gate's.", kind, row.Number)
			continue
		}
		e := entry{Record: normalise(row.Record), Origin: row.Origin}
		e.Packages = either(e.Packages, t.packagesNamedIn(e.Title+" "+e.Text))
		e.Print = digest.Short(e.Record, e.Origin)
		position, known := live[row.Origin.ID]
		outdated := last[row.Origin.ID] != i
		neverHad := row.Deleted && !known
		repeated := known && !row.Deleted && log.entries[position].Print == e.Print
		if outdated || neverHad || repeated {
			t.result.Unchanged++
			continue
		}
		e.Learned, e.Backlog = t.learned(e.Happened, e.Learned), t.backlog
		if known || e.Learned.After(t.c.Now) {
			e.Learned, e.Backlog = t.c.Now, false
		}
		if known {
			retires = append(retires, position)
		}
		if !row.Deleted {
			t.checkPackages(0, e.Packages, nameOf(&e.Record)+" is kept, and counts once it exists.")
			fresh = append(fresh, e)
		}
	}
	return t.store(fresh, retires)
}

func (t *intake) packagesNamedIn(text string) []string {
	var ids []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;:()[]/", r) }) {
		p := t.byKey[readiness.Key(word)]
		if p != nil && strings.ContainsFunc(p.ID, unicode.IsLetter) && !slices.Contains(ids, p.ID) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

func (t *intake) takeSourceReport(daily works.Report) error {
	report := Report{
		Title: cmp.Or(daily.Title, t.source.Body.Name), Text: daily.Text, By: cmp.Or(daily.Author, t.source.Body.Name),
		Origin: daily.Origin, Happened: firstTime(daily.Happened, t.c.Now),
	}
	if p := t.byKey[readiness.Key(daily.Package)]; p != nil {
		report.Package = p.ID
	}
	_, added, err := storeReport(t.c, report)
	t.count(added)
	return err
}
