package register

import (
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
)

var evening = time.Date(2027, 3, 20, 23, 0, 0, 0, time.UTC)

// verdictWith judges one clear pour after adding or replacing files.
func verdictWith(changes map[string]string) (string, error) {
	files := map[string]string{
		"packages.csv":    "Package,Title,Location,Activity,Drawings,Inspections\nWP-1,Pour,Tower/L3,A10,S-301 rev 01,Rebar\n",
		"drawings.csv":    "Drawing,Revision,Status,Published\nS-301,1,For construction,2027-03-01\n",
		"inspections.csv": "Package,Type,Result,Inspected\nWP-1,Rebar,Passed,2027-03-02\n",
	}
	maps.Copy(files, changes)
	folder := fstest.MapFS{}
	for name, content := range files {
		folder[name] = &fstest.MapFile{Data: []byte(content)}
	}
	read, err := ReadFolder(folder, Options{Options: table.Options{KeepClock: true}}, evening)
	if err != nil {
		return "", err
	}
	verdict := readiness.Evaluate(read.Facts, readiness.AsKnown(evening))[0]
	return strings.TrimSpace(string(verdict.State) + " " + strings.Join(verdict.Codes(), ",")), nil
}

func TestOtherToolsExports(t *testing.T) {
	const inspections = "#,Type,Work Package,Status,Result,Deficient,Inspection Date\n"
	const rfis = "Number,Subject,Status,Official Response,Package,Date Initiated\n"
	const constraints = "ID;Activity ID;Description;Date Identified;Date Resolved\n"
	for name, tc := range map[string]struct{ file, content, want string }{
		"a titled German export":     {"Drawing Register.CSV", "Zeichnungen\nDrawing No.;Rev;Status;Drawing Date\ns 301;2;IFC;14.03.2027\n", "blocked drawing_changed"},
		"told by its headers":        {"export.csv", "Sheet,Rev,Title,Status,Issue Date\nS301,2,Slab,IFC,14-Mar-27\n", "blocked drawing_changed"},
		"a dash for a revision":      {"drawings.csv", "Drawing,Rev,Status,Date\nS-301,-,IFC,2027-02-01\nS-301,1,IFC,2027-03-01\n", "reviewable"},
		"an evening with its offset": {"drawings 2.csv", "Drawing,Rev,Status,Date\nS-301,2,IFC,2027-03-20T20:00-06:00\n", "blocked drawing_changed"},
		"scoped to one revision":     {"constraints.csv", "ID,Title,Scope\nC1,Clash,drawing:S-301:1\n", "blocked constraints_open"},
		"closed and passed":          {"inspections.csv", inspections + "7,rebar,wp 1,Closed,PASS,0,3/14/27\n", "reviewable"},
		"closed is not passed":       {"inspections.csv", inspections + "7,Rebar,WP-1,Closed,,0,3/14/27\n", "blocked inspection_open"},
		"passed with a defect":       {"inspections.csv", inspections + "7,Rebar,WP-1,Closed,Pass,1,3/14/27\n", "blocked inspection_open"},
		"a doubtful pass":            {"inspections.csv", inspections + "7,Rebar,WP-1,Closed,Pass?,0,3/14/27\n", "blocked inspection_open"},
		"only the response":          {"submittals.csv", "Number,Status,Response,Package\n1,Closed,R&R,WP-1\n", "blocked submittal_open"},
		"a promised answer":          {"rfi log.csv", rfis + "4,Embed,Closed,See forthcoming bulletin,WP-1,2027-03-03\n", "blocked rfi_open"},
		"open but answered":          {"rfi log.csv", rfis + "4,Embed,Open,Move it 50 mm east.,WP-1,2027-03-03\n", "reviewable"},
		"a damaged load":             {"deliveries.csv", "PO,Item,Package,Qty Ordered,Qty Received,Promised Date,Condition\n9,Bar,WP-1,4,4,2027-03-03,Damaged\n", "blocked delivery_short"},
		"scoped by activity":         {"constraints.csv", constraints + "Level 3 items\nC1;A10;Crane;2027-03-03;\n", "blocked constraints_open"},
		"resolved":                   {"constraints.csv", constraints + "C1;A10;Crane;2027-03-03;2027-03-20\n", "reviewable"},
		"work that was turned down":  {"acceptances.csv", "Package,Date,Result\nWP-1,2027-03-04,Rejected\n", "reviewable"},
		"work that was signed off":   {"acceptances.csv", "Package,Date,Result\nWP-1,2027-03-04,Signed off\n", "accepted"},
		"a broken report":            {"reports.csv", "Package,Text,Date\nWP-1,Done,soon\n", "reviewable"},
	} {
		t.Run(name, func(t *testing.T) {
			if got, err := verdictWith(map[string]string{tc.file: tc.content}); got != tc.want {
				t.Errorf("got %q, %v; want %q", got, err, tc.want)
			}
		})
	}
}

func TestARowThatMightBlockIsNeverDropped(t *testing.T) {
	for _, tc := range []struct{ file, content, want string }{
		{"inspections.csv", "Package,Type,Result,Date\nWP-1,Rebar,Failed,last week\n", `inspections.csv, line 2, column "Date"`},
		{"constraints.csv", "ID,Title,Scope\nC1,Crane,level three\n", "is not a scope"},
		{"constraints.csv", "ID,Title,Scope\nC1,Crane,\n", "has no scope"},
		{"packages.csv", "Package,Predecessors\nA,B\nB,A\n", "A → B → A"},
		{"packages.csv", "Package,Title\nWP-1,a\nwp 1,b\n", "already on line 2"},
	} {
		if got, err := verdictWith(map[string]string{tc.file: tc.content}); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("got %q, %v; want an error with %q", got, err, tc.want)
		}
	}
}

func TestAProjectCanSayWhatItsStatusesMean(t *testing.T) {
	own := map[string]readiness.Outcome{"Code 1": readiness.Met, "no exceptions taken": readiness.MetWithNotes}
	for status, want := range map[string]readiness.Outcome{"CODE 1": readiness.Met, "No Exceptions Taken": readiness.MetWithNotes, "Code 2": ""} {
		if got := Meaning(Submittals, status, own); got != want {
			t.Errorf("%s means %q", status, got)
		}
	}
}

func TestCorpusSite(t *testing.T) {
	for _, day := range []int{8, 10, 12, 15} {
		end := readiness.EndOfDay(time.Date(2027, 3, day, 0, 0, 0, 0, time.UTC))
		folder, err := ReadFolder(os.DirFS(corpus.Path(t, "registers/site")), Options{}, end)
		if err != nil {
			t.Fatal(err)
		}
		verdicts := readiness.Evaluate(folder.Facts, readiness.AsKnown(end))
		for i, want := range corpus.Table(t, fmt.Sprintf("registers/site/expected-2027-03-%02d.tsv", day)) {
			if got := verdicts[i]; got.Package != want["package"] || string(got.State) != want["state"] || strings.Join(got.Codes(), ",") != want["reasons"] {
				t.Errorf("day %d: got %v, want %v", day, got, want)
			}
		}
	}
}

func FuzzEveryRowIsAccountedFor(f *testing.F) {
	f.Add("ID,Title,Scope,Package,Type,Result,Revision,Item,Drawings\nC1,a,\"package:A, B\",A,Rebar,Pass,1,Bar,S-1 (2)\n")
	f.Fuzz(func(t *testing.T, content string) {
		book, err := table.Open("", []byte(content), table.Options{})
		for _, kind := range Kinds {
			if err != nil {
				return
			}
			if r, err := Read(book, kind, Options{}); err == nil {
				placed := len(r.Packages) + len(r.Records) + len(r.Constraints) + len(r.Reports) + len(r.Faults) + len(r.Skipped)
				if want := len(r.table.Rows) + len(r.table.Skipped); placed != want {
					t.Errorf("%s: %d of %d rows", kind, placed, want)
				}
			}
		}
	})
}
