package lookahead_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/register"
	"github.com/holdpoint/holdpoint/internal/site/works"
	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func TestAMappingIsPreviewedThenRemembered(t *testing.T) {
	const header = "Prüfung;Paket;Type;Section;Ergebnis;Date\n"
	p := newProject(t)
	file := args{"file": p.person.Upload("export.csv", []byte(header+"7;wp 1;Rebar;Grid F;Mangel;06/03/2026\n")), "register": "inspections"}
	p.agent.Does("preview_register", file).Want("table.option", "mapping")
	options := args{"mapping": args{"number": "Prüfung", "packages": "Paket", "status": "Ergebnis"}}
	file["options"] = options
	wantIn(t, p.person.IsRefused(refusal.InvalidInput, "import_register", file).Message, "line 2", "6 March 2026 or 3 June 2026")
	options["date_order"], file["statuses"] = "dmy", args{"Mangel": "not_met", "Bestanden": "met"}
	p.person.Does("import_register", file).Want("changes.0.to", "blocked (inspection open)")

	p.imports("inspections 2.csv", header+"8;WP_1;Rebar;grid f;BESTANDEN;09/03/2026\n").Want("added", "1")
	p.is("WP-1", "reviewable")
}

func TestRepeatsAndOlderExportsChangeNothing(t *testing.T) {
	p := newProject(t)
	p.imports("inspections.csv", inspections+"IN-1,WP-1,Rebar,Grid A-C,Failed,2026-03-05\n")
	p.person.Does("update_package", p.at("WP-3", args{"title": "Trees"}))
	for name, content := range map[string]string{"drawings.csv": drawings, "packages.csv": packages, "inspections.csv": rebarPassed} {
		p.imports(name, content).Want("added", "0").Want("changes.#", "0")
	}
	p.is("WP-1", "blocked inspection_open")
	p.read("WP-3").Want("title", "Trees")

	const log = "ID,Title,Scope,Raised,Resolved\nC-1,Crane,project,2026-03-02,"
	p.imports("constraints.csv", log+"2026-03-09\n")
	wantIn(t, p.imports("constraints.csv", log+"\n").Text("unplaced.0.why"), "was resolved")
	p.is("WP-3", "reviewable")
}

func TestAnUnreadableRowLeavesItsPackageUnverified(t *testing.T) {
	p := newProject(t)
	result := p.imports("inspections.csv", "Weekly log\n"+inspections+"IN-2,WP-1,Rebar,,Failed,last week\nIN-3,WP-9,Rebar,,Passed,2026-03-06\n")
	wantIn(t, result.Want("unplaced.#.line", "[1,3,4]").Text("unplaced"), "last week", "no package WP-9")
	p.is("WP-1", "unverified source_unverified")
	p.imports("inspections.csv", inspections+"IN-2,WP-1,Rebar,,Failed,2026-03-06\n")
	p.is("WP-1", "blocked inspection_open")
}

func TestALateRecordIsFlaggedAndThePastStands(t *testing.T) {
	p := newProject(t)
	p.release("WP-1")
	p.Advance(48 * time.Hour)
	p.imports("inspections.csv", inspections+"IN-2,WP-1,Rebar,Grid C-E,Failed,2026-03-09\n").Want("changes.0.package", "WP-1")

	wantIn(t, p.read("WP-1").Want("permission.state", "lapsed").Text("late_news.0"), "IN-2", "9 Mar", "12 Mar", "shown reviewable")
	p.agent.Does("get_package", args{"package": "WP-1", "on": "2026-03-11"}).
		Want("state", "reviewable").Want("permission.state", "released").Want("hindsight", "blocked")
	p.agent.Does("get_lookahead_measures", args{}).
		Want("total.unsupported_promotions", `{"part":1,"whole":1}`).Want("total.unauthorised_changes", `{"part":0,"whole":1}`)
}

func TestRecordsByHand(t *testing.T) {
	p := newProject(t)
	enter := func(result, day string) args {
		return args{"register": "inspections", "fields": args{"packages": "WP-1", "type": "Rebar", "status": result, "happened": day}}
	}
	p.person.IsRefused(refusal.InvalidInput, "enter_record", enter("Passed", "soon"))
	p.person.Does("enter_record", enter("Failed", "2026-03-10"))
	p.is("WP-1", "blocked inspection_open")
	p.person.Does("withdraw_record", args{"record": p.read("WP-1").Text("reasons.0.evidence"), "reason": "Wrong package."})
	p.is("WP-1", "reviewable")
}

func TestAWatchedFolderGoesStaleAndStaysInsideItsRoot(t *testing.T) {
	p := newProject(t)
	p.person.IsRefused(refusal.PreconditionFailed, "watch_folder", args{"register": "drawings", "folder": "exports"})
	folder := p.watch("drawings", 24)
	p.person.IsRefused(refusal.InvalidInput, "watch_folder", args{"register": "drawings", "folder": "../other-project"})

	elsewhere := t.TempDir()
	p.drop(elsewhere, "drawings.csv", revision8)
	p.drop(filepath.Dir(folder), "readme.txt", "")
	if err := os.Symlink(elsewhere, folder); err != nil {
		t.Fatal(err)
	}
	p.Advance(time.Minute)
	p.is("WP-1", "unverified source_unverified")

	if err := os.Remove(folder); err != nil {
		t.Fatal(err)
	}
	p.drop(folder, "drawings.csv", drawings)
	p.Advance(23 * time.Hour)
	p.is("WP-1", "reviewable")
	p.Advance(2 * time.Hour)
	p.is("WP-1", "unverified source_unverified")
	p.drop(folder, "drawings.csv", drawings)
	p.Advance(time.Minute)
	p.is("WP-1", "reviewable")
}

func TestAConnectorUpdatesDeletesAndLosesItsSource(t *testing.T) {
	p := newProject(t)
	source := works.Source{ID: "vendor-rfis", Name: "Vendor RFIs", Register: register.RFIs}
	deliver := func(answer string, deleted bool) (intake works.Intake) {
		row := works.Record{
			Record: readiness.Record{Number: "rfi 9", Title: "Soil depth at WP-3", Status: "Closed", Text: answer},
			Origin: works.Origin{ID: "41", Link: "https://vendor.example/rfis/41"}, Deleted: deleted,
		}
		p.asNeighbour(func(c *action.Call) (err error) {
			intake, err = works.Deliver(c, works.Batch{Source: source, Records: []works.Record{row}})
			return err
		})
		return intake
	}
	deliver("", false)
	p.is("WP-3", "blocked rfi_open")
	if again := deliver("", false); again.Added != 0 || again.Unchanged != 1 {
		t.Errorf("a repeat gave %+v", again)
	}
	deliver("Use 450 mm.", false)
	p.is("WP-3", "reviewable")
	deliver("", false)
	deliver("", true)
	p.is("WP-3", "reviewable")
	p.agent.Does("list_evidence", args{"package": "WP-3"}).Want("evidence.#.withdrawn", "[true,true,true]").Want("evidence.0.link", "https://vendor.example/rfis/41")

	p.asNeighbour(func(c *action.Call) error { return action.Emit(c, works.Down{Source: source, Why: "it timed out"}) })
	p.is("WP-3", "unverified source_unverified")
	p.asNeighbour(func(c *action.Call) error { return action.Emit(c, works.Verified{Source: source}) })
	p.is("WP-3", "reviewable")
}

func TestSearchLabelsWhatIsSupersededAndKeepsToTheCaller(t *testing.T) {
	p := newProject(t)
	p.imports("drawings.csv", revision8)
	p.agent.Does("search_evidence", args{"query": "s 301"}).Want("evidence.#(superseded==true)#.title", `["Drawing S-301 revision 7"]`).Want("total", "2")
	p.agent.Does("search_evidence", args{"query": "S-301", "package": "WP-2"}).Want("total", "0")
	p.Agent("hvac-sub").Does("search_evidence", args{"query": "301"}).Want("evidence.#.title", `["Drawing M-301 revision B"]`)
}

func TestCorpusSiteThroughTheServer(t *testing.T) {
	p := on(t, servertest.Empty(t))
	p.Advance(400 * 24 * time.Hour)
	for _, name := range []string{"packages", "drawings", "inspections", "constraints", "acceptances", "reports"} {
		p.imports(name+".csv", string(corpus.Read(t, "registers/site/"+name+".csv"))).Want("unplaced.#", "0")
	}
	for _, day := range []string{"2027-03-08", "2027-03-10", "2027-03-12", "2027-03-15"} {
		for _, want := range corpus.Table(t, "registers/site/expected-"+day+".tsv") {
			p.agent.Does("get_package", args{"package": want["package"], "on": day}).Want("state", want["state"])
		}
	}
}

func TestARowThatChangesBackIsListed(t *testing.T) {
	p := newProject(t)
	p.imports("packages.csv", strings.Replace(packages, "Planting", "Turfing", 1))
	again := p.imports("packages.csv", packages).Want("unchanged", "2").Want("unplaced.#.line", "[4]")
	wantIn(t, again.Text("unplaced.0.why"), "replaced this row of WP-3")
}

func TestAPersonMarksASourceDownAndVouchesForIt(t *testing.T) {
	p := newProject(t)
	mark := func(as, status string) {
		t.Helper()
		version := p.agent.Does("list_sources", args{"detail": true}).Get(`sources.#(id=="drawings").version`).Int()
		p.person.Does("update_source", args{"source": "drawings", "expected_version": version, "mark": as, "fresh_hours": 24})
		p.agent.Does("list_sources", nil).Want(`sources.#(id=="drawings").status`, status)
	}
	mark("down", "down")
	p.is("WP-1", "unverified source_unverified")
	p.is("WP-3", "reviewable")
	mark("verified", "verified")
	p.is("WP-1", "reviewable")
	p.Advance(25 * time.Hour)
	p.is("WP-1", "unverified source_unverified")
	mark("disconnected", "disconnected")
	p.is("WP-1", "reviewable")
}

func TestAPassDatedTomorrowIsListedAndWaitsForItsDay(t *testing.T) {
	p := newProject(t)
	imported := p.imports("inspections.csv", inspections+"IN-2,WP-1,Rebar,Grid C-E,Passed,2026-03-11\n")
	wantIn(t, imported.Text("unplaced.0.why"), "dated 11 Mar 2026", "clears nothing yet")
	p.is("WP-1", "blocked inspection_open")
	p.person.IsRefused(refusal.RuleBroken, "accept_work", args{"package": "WP-1"})
	p.Advance(24 * time.Hour)
	p.is("WP-1", "reviewable")
}
