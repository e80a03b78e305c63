package lookahead

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/register"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// Imported says what became of each row of a register.
type Imported struct {
	Register  register.Kind `json:"register"`
	Added     int           `json:"added" doc:"New and changed rows."`
	Unchanged int           `json:"unchanged"`
	Unplaced  []Unplaced    `json:"unplaced"`
	More      int           `json:"more_unplaced,omitempty"`
	Notes     []string      `json:"notes"`
	Changes   []Turn        `json:"changes" doc:"The packages whose verdict the import changed."`
}

// Unplaced is a row that was left out, or that counts for no package yet.
type Unplaced struct {
	Line int    `json:"line,omitempty"`
	Why  string `json:"why"`
}

// A Turn is a change in one package's verdict.
type Turn struct {
	Package string `json:"package"`
	From    string `json:"from"`
	To      string `json:"to"`
}

const mostListed = 200

// An intake is the one path by which rows enter, from a file, a folder, a
// connector or a form.
type intake struct {
	*packageEditor
	source *item.Item[Source]
	// backlog marks a source's first rows. They are history: without a date
	// received, each counts from the day it happened and not from today.
	backlog bool
	result  Imported
}

func newIntake(c *action.Call, source *item.Item[Source]) (*intake, error) {
	editor, err := newPackageEditor(c)
	return &intake{packageEditor: editor, source: source, backlog: source != nil && source.Body.Verified.IsZero()}, err
}

func (t *intake) unplaced(line int, format string, args ...any) {
	if len(t.result.Unplaced) == mostListed {
		t.result.More++
		return
	}
	t.result.Unplaced = append(t.result.Unplaced, Unplaced{line, fmt.Sprintf(format, args...)})
}

func (t *intake) learned(happened, given time.Time) time.Time {
	if t.backlog && !happened.After(t.c.Now) {
		return firstTime(given, happened, t.c.Now)
	}
	return firstTime(given, t.c.Now)
}

// takeRegister stores a register's rows and reports which verdicts that changed.
func takeRegister(c *action.Call, source *item.Item[Source], read *register.Register) (Imported, error) {
	t, err := newIntake(c, source)
	if err != nil {
		return Imported{}, err
	}
	before := t.verdicts()
	t.result.Register, t.result.Notes = read.Kind, read.Notes
	t.listUnplaced(read)
	switch read.Kind {
	case register.Packages:
		err = t.takePackages(read)
	case register.Constraints:
		err = t.takeConstraints(read)
	case register.Reports:
		err = t.takeReportRows(read.Reports)
	default:
		err = t.takeFileRecords(read.Records)
	}
	if err != nil {
		return Imported{}, err
	}
	t.noteDoubts(read)
	slices.SortStableFunc(t.result.Unplaced, func(a, b Unplaced) int { return a.Line - b.Line })
	if t.result.Added > 0 || !slices.Equal(source.Body.Unplaced, t.result.Unplaced) {
		source.Body.Unplaced = t.result.Unplaced
		source.Save()
	}
	if t.site, err = siteNow(c); err != nil {
		return Imported{}, err
	}
	for i, now := range t.verdicts()[:len(before)] {
		if now != before[i] && len(t.result.Changes) < mostListed {
			t.result.Changes = append(t.result.Changes, Turn{t.all[i].ID, before[i], now})
		}
	}
	return t.result, nil
}

func (t *intake) verdicts() []string {
	verdicts := make([]string, len(t.all))
	for i, p := range t.all {
		verdicts[i] = verdictInWords(t.site.judge(p).verdict)
	}
	return verdicts
}

// listUnplaced names what can be told before anything is stored.
func (t *intake) listUnplaced(read *register.Register) {
	for _, fault := range read.Faults {
		why := fault.Err.Error()
		if placed, ok := errors.AsType[*table.Error](fault.Err); ok {
			why = phrase.Join(": ", placed.Column, placed.Problem)
		}
		t.unplaced(fault.Line, "Not read. %s", phrase.Stop(why))
	}
	for _, skip := range read.Skipped {
		t.unplaced(skip.Line, "Skipped as %s: %s", skip.Reason, skip.Text)
	}
	for _, record := range read.Records {
		t.checkPackages(record.Line, record.Packages, "It is kept, and counts once that package exists.")
		if record.Learned.After(t.c.Now) {
			t.unplaced(record.Line, "It is received on %s, so it does not count yet.", dayInWords(t.c, record.Learned))
		} else if record.Kind != readiness.Delivery && t.site.view.Ahead(&record.Record) {
			t.unplaced(record.Line, "It is dated %s, which is still to come, so it clears nothing yet.", dayInWords(t.c, record.Happened))
		}
	}
	for _, row := range read.Reports {
		t.checkPackages(row.Line, row.Packages, "Add the package and import again.")
	}
	if len(read.Constraints) > 0 {
		t.checkScopes(read.Constraints)
	}
}

func (t *intake) checkScopes(rows []register.Constraint) {
	reached := map[string]bool{}
	for _, p := range t.all {
		for _, key := range p.Body.Plan.ScopeKeys() {
			reached[key] = true
		}
	}
	for _, row := range rows {
		for _, scope := range row.Scopes {
			if !reached[scope.Key()] {
				t.unplaced(row.Line, "%s covers no package yet. The constraint is kept.", scope)
			}
		}
	}
}

func (t *intake) checkPackages(line int, ids []string, consequence string) {
	for _, id := range ids {
		if t.byKey[readiness.Key(id)] == nil {
			t.unplaced(line, "There is no package %s. %s", id, consequence)
		}
	}
}

// noteDoubts leaves a package unverified while a row about it cannot be read: the
// row may be the one that blocks it. A later file with only good rows about it ends that.
func (t *intake) noteDoubts(read *register.Register) {
	doubts, cleared := map[string]Outage{}, map[string]bool{}
	for _, fault := range read.Faults {
		for _, scope := range fault.Scopes {
			why := fmt.Sprintf("line %d, about %s, could not be read", fault.Line, strings.Replace(string(scope), ":", " ", 1))
			doubts[scope.Key()] = Outage{From: t.c.Now, Why: why, Scope: scope}
		}
	}
	for _, record := range read.Records {
		cleared[readiness.Scope("drawing:"+record.Number).Key()] = record.Kind == readiness.Drawing
		for _, id := range record.Packages {
			cleared[readiness.Scope("package:"+id).Key()] = true
		}
	}
	for _, constraint := range read.Constraints {
		for _, scope := range constraint.Scopes {
			cleared[scope.Key()] = true
		}
	}
	body := &t.source.Body
	changed := body.endOutages(t.c.Now, func(o Outage) bool {
		_, stillInDoubt := doubts[o.Scope.Key()]
		delete(doubts, o.Scope.Key())
		return o.Scope != "" && !stillInDoubt && cleared[o.Scope.Key()]
	})
	if read.Kind == register.Packages || read.Kind == register.Reports {
		return
	}
	for _, key := range slices.Sorted(maps.Keys(doubts)) {
		body.Outages = append(body.Outages, doubts[key])
		changed = true
	}
	if changed {
		t.source.Save()
	}
}
