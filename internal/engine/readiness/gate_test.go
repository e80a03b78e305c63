package readiness

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"
)

func march(day int) time.Time { return time.Date(2027, 3, day, 0, 0, 0, 0, time.UTC) }

var pour = Package{
	ID: "WP-1", Location: "Tower/L3/East", Trade: "Concrete", Start: march(12),
	Drawings: []DrawingRef{{"S-301", "7"}}, Inspections: []string{"Rebar"},
}

func issue(revision string, outcome Outcome, published, received int) Record {
	return Record{Kind: Drawing, Number: "s 301", Revision: revision, Outcome: outcome, Happened: march(published), Learned: march(received)}
}

func rebar(section string, outcome Outcome, inspected, received int) Record {
	return Record{Kind: Inspection, Packages: []string{"wp1"}, Type: "REBAR", Section: section, Outcome: outcome, Happened: march(inspected), Learned: march(received)}
}

func paper(kind Kind, revision string, outcome Outcome, day int) Record {
	return Record{Kind: kind, Number: "12", Revision: revision, Packages: []string{"WP-1"}, Outcome: outcome, Happened: march(day), Learned: march(day)}
}

func load(ticket string, needed, received, damaged int64, promised int, packages ...string) Record {
	return Record{Kind: Delivery, Number: "PO-1", Packages: append(packages, "WP-1"), Learned: march(5), Goods: &Goods{
		Ticket: ticket, Ordered: decimal.NewFromInt(40), Needed: decimal.NewFromInt(needed),
		Received: decimal.NewFromInt(received), Damaged: decimal.NewFromInt(damaged), Promised: march(promised),
	}}
}

// judge adds facts to a pour that is otherwise clear.
func judge(view View, extra Facts) string {
	extra.Packages = []Package{pour}
	extra.Records = append([]Record{issue("07", Met, 2, 2), rebar("", Met, 3, 3)}, extra.Records...)
	verdict := Evaluate(extra, view)[0]
	return strings.TrimSpace(string(verdict.State) + " " + strings.Join(verdict.Codes(), ","))
}

var tenth = AsKnown(EndOfDay(march(10)))

func TestRecords(t *testing.T) {
	onRevision6 := rebar("", Met, 4, 4)
	onRevision6.Drawings = []DrawingRef{{"S-301", "6"}}
	booked, held := rebar("", Pending, 9, 4), rebar("", Met, 8, 8)
	booked.Number, held.Number = "IN-9", "IN-9"
	inTime, tooLate := load("", 0, 40, 0, 5), load("", 0, 40, 0, 5)
	inTime.Happened, tooLate.Happened = march(11), march(15)
	for name, tc := range map[string]struct {
		records []Record
		want    string
	}{
		"clear":                             {nil, "reviewable"},
		"a newer revision":                  {[]Record{issue("0", Met, 9, 9)}, "blocked drawing_changed"},
		"a newer revision not yet received": {[]Record{issue("8", Met, 9, 11)}, "reviewable"},
		"an older revision received late":   {[]Record{issue("9", Met, 1, 9)}, "reviewable"},
		"a revision only for review":        {[]Record{issue("8", Pending, 9, 9)}, "reviewable"},
		"the sheet is withdrawn":            {[]Record{issue("7", Withdrawn, 9, 9)}, "unverified drawing_unknown"},
		"one section fails":                 {[]Record{rebar("A-C", NotMet, 5, 5), rebar("C-E", Met, 6, 6)}, "blocked inspection_open"},
		"that section is passed again":      {[]Record{rebar("A-C", NotMet, 5, 5), rebar("a - c", Met, 6, 6)}, "reviewable"},
		"a section cannot clear the whole":  {[]Record{rebar("", NotMet, 5, 5), rebar("A-C", Met, 6, 6)}, "blocked inspection_open"},
		"an old failure is reported late":   {[]Record{rebar("A-C", NotMet, 1, 9)}, "reviewable"},
		"a pass and a failure on one day":   {[]Record{rebar("", NotMet, 5, 5), rebar("", Met, 5, 5)}, "blocked inspection_open"},
		"an unexplained result":             {[]Record{rebar("", "", 5, 5)}, "blocked inspection_open"},
		"a pass on another revision":        {[]Record{onRevision6}, "blocked inspection_open"},
		"the inspector came early":          {[]Record{booked, held}, "reviewable"},
		"a resubmission restarts review":    {[]Record{paper(Submittal, "1", Pending, 4), paper(Submittal, "0", Met, 5)}, "blocked submittal_open"},
		"approved as noted":                 {[]Record{paper(Submittal, "0", MetWithNotes, 5)}, "reviewable"},
		"an RFI closed without an answer":   {[]Record{paper(RFI, "", NotMet, 5)}, "blocked rfi_open"},
		"an RFI since answered":             {[]Record{paper(RFI, "", Met, 6), paper(RFI, "", Pending, 5)}, "reviewable"},
		"28 usable of 24 needed":            {[]Record{load("T1", 24, 30, 2, 5)}, "reviewable"},
		"but not for two packages":          {[]Record{load("T1", 24, 30, 2, 5, "WP-2")}, "blocked delivery_short"},
		"a ticket entered twice":            {[]Record{load("T1", 0, 20, 0, 5), load("t1", 0, 20, 0, 5)}, "blocked delivery_short"},
		"two tickets":                       {[]Record{load("T1", 0, 20, 0, 5), load("T2", 0, 20, 0, 5)}, "reviewable"},
		"goods due on the day":              {[]Record{load("", 0, 0, 0, 12)}, "reviewable"},
		"goods due after the start":         {[]Record{load("", 0, 0, 0, 13)}, "blocked delivery_short"},
		"a load dated tomorrow":             {[]Record{inTime}, "reviewable"},
		"a load dated after the start":      {[]Record{tooLate}, "blocked delivery_short"},
		"accepted work has no reasons":      {[]Record{issue("8", Met, 9, 9), paper(Acceptance, "", Met, 8)}, "accepted"},
		"an acceptance taken back":          {[]Record{paper(Acceptance, "", Met, 8), paper(Acceptance, "", Withdrawn, 9)}, "reviewable"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := judge(tenth, Facts{Records: tc.records}); got != tc.want {
				t.Errorf("got %q, want %q", got, tc.want)
			}
		})
	}
}

func TestAConstraintReachesOnlyItsScopeAndItsDays(t *testing.T) {
	for scope, blocks := range map[Scope]bool{
		"project": true, "location:tower > l3": true, "trade:CONCRETE": true, "drawing:S301": true, "package:wp 1": true,
		"location:Tower/L": false, "location:Tower/L30": false, "location:L3": false, "trade:Landscaping": false, "package:WP-11": false,
	} {
		facts := Facts{Constraints: []Constraint{{Scopes: []Scope{scope}, Blocking: true, Raised: march(6), Resolved: march(8)}}}
		for day := 5; day <= 8; day++ {
			got := judge(AsKnown(EndOfDay(march(day))), facts)
			if want := blocks && (day == 6 || day == 7); (got == "blocked constraints_open") != want {
				t.Errorf("%s on day %d: %s", scope, day, got)
			}
		}
	}
}

func TestHindsightDiffersFromWhatWasKnown(t *testing.T) {
	late := Facts{Records: []Record{rebar("A-C", NotMet, 9, 12), issue("8", Met, 11, 11)}}
	if got := judge(tenth, late); got != "reviewable" {
		t.Errorf("as known: %s", got)
	}
	if got := judge(View{At: tenth.At, Known: march(13)}, late); got != "blocked inspection_open" {
		t.Errorf("in hindsight: %s", got)
	}
}

func TestAGapStopsPromotionOnlyWhereItMatters(t *testing.T) {
	for want, gap := range map[string]Gap{
		"unverified source_unverified": {Kind: Drawing, From: march(9)},
		"reviewable":                   {Kind: Delivery, From: march(9)},
	} {
		if got := judge(tenth, Facts{Gaps: []Gap{gap}}); got != want {
			t.Errorf("a gap in %s: %s", gap.Kind, got)
		}
	}
}

func TestKeysKeepWhatTellsThingsApart(t *testing.T) {
	for _, pair := range [][2]string{{"A1-01", "A10-1"}, {"Level -1", "Level 1"}, {"Grid A'", "Grid A"}} {
		if Key(pair[0]) == Key(pair[1]) {
			t.Errorf("%s and %s have one key", pair[0], pair[1])
		}
	}
}

func TestFindCycleNamesTheLoop(t *testing.T) {
	packages := []Package{{ID: "A", Predecessors: []string{"B", "X"}}, {ID: "B", Predecessors: []string{"C"}}, {ID: "C"}}
	if loop := FindCycle(packages); loop != nil {
		t.Errorf("found %v in a chain", loop)
	}
	packages[2].Predecessors = []string{"b"}
	if loop := FindCycle(packages); !slices.Equal(loop, []string{"B", "C", "B"}) {
		t.Errorf("found %v", loop)
	}
}

func TestScoreWeek(t *testing.T) {
	promises := []Promise{{"T7", false, "material"}, {"T8", false, "prerequisite"}, {"N2", false, "prerequisite"}, {"N1", true, ""}}
	var lookahead []string
	for i := 1; i <= 12; i++ {
		if lookahead = append(lookahead, fmt.Sprint("T", i)); i <= 6 {
			promises = append(promises, Promise{Package: fmt.Sprint("T", i), Done: true})
		}
	}
	const want = "{{7 10} {8 12} {8 10} [{prerequisite 2} {material 1}]}"
	if got := fmt.Sprint(ScoreWeek(promises, lookahead)); got != want {
		t.Errorf("got %s", got)
	}
	if _, defined := ScoreWeek(nil, nil).Complete.Percent(); defined {
		t.Error("a week with no promises has a PPC")
	}
}

// site makes up a project with ten records to a package.
func site(packages int, random *rand.Rand) Facts {
	var facts Facts
	outcomes := []Outcome{Met, Met, Met, Met, Met, NotMet}
	for i := range packages {
		id, sheet := fmt.Sprint("WP-", i), fmt.Sprint("S-", i)
		facts.Packages = append(facts.Packages, Package{
			ID: id, Location: fmt.Sprintf("Tower/L%d/Z%d", i/20, i%20), Drawings: []DrawingRef{{sheet, "1"}},
			Inspections: []string{"Rebar", "Embeds"}, Predecessors: []string{fmt.Sprint("WP-", i/2)},
		})
		for n, kind := range []Kind{Drawing, Drawing, Inspection, Inspection, Inspection, Inspection, Inspection, Inspection, Submittal, Acceptance} {
			day := 1 + n + 10*random.IntN(2)
			facts.Records = append(facts.Records, Record{
				Kind: kind, Number: sheet, Revision: fmt.Sprint(n), Packages: []string{id}, Type: []string{"Rebar", "Embeds"}[n%2],
				Section: []string{"", "A-C"}[random.IntN(2)], Outcome: outcomes[random.IntN(len(outcomes))],
				Happened: march(day), Learned: march(day + random.IntN(4)),
			})
		}
		if i%10 == 0 {
			scope := Scope(fmt.Sprint("location:Tower/L", random.IntN(packages/20+1)))
			facts.Constraints = append(facts.Constraints, Constraint{ID: fmt.Sprint("C-", i), Scopes: []Scope{scope}, Blocking: true, Raised: march(1 + random.IntN(30))})
		}
	}
	return facts
}

func TestNeitherRowOrderNorLaterNewsChangesAPastDay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for day := 1; day < 25; day++ {
		facts, view := site(40, random), AsKnown(EndOfDay(march(day)))
		want := Evaluate(facts, view)
		facts.Records = slices.DeleteFunc(slices.Clone(facts.Records), func(r Record) bool { return r.Learned.After(view.Known) })
		random.Shuffle(len(facts.Records), func(i, j int) { facts.Records[i], facts.Records[j] = facts.Records[j], facts.Records[i] })
		for i, got := range Evaluate(facts, view) {
			if got.State != want[i].State || !slices.Equal(got.Reasons, want[i].Reasons) {
				t.Fatalf("day %d: %v became %v", day, want[i], got)
			}
		}
	}
}

func BenchmarkEvaluate(b *testing.B) {
	for _, packages := range []int{1_000, 10_000, 40_000} {
		b.Run(fmt.Sprintf("%d packages %d records", packages, 10*packages), func(b *testing.B) {
			facts := site(packages, rand.New(rand.NewPCG(1, 2)))
			for b.Loop() {
				Evaluate(facts, AsKnown(march(18)))
			}
		})
	}
}
