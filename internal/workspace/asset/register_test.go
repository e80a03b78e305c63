package asset_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/report"
	"github.com/holdpoint/holdpoint/internal/format/table"
	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

// plantRoom is an empty project with one pump, whose pressure belongs between 2 and 4 bar.
func plantRoom(t *testing.T) desk {
	t.Helper()
	t.Parallel()
	d := deskAt(servertest.Empty(t))
	d.person.Does("add_asset", args{"tag": "P-1", "name": "Booster pump", "serviced_by": "Pump firm"})
	d.person.Does("set_reading_limits", args{"asset": "P-1", "sensor": "Pressure", "unit": "bar", "low": 2, "high": 4, "minutes": 20})
	return d
}

// pressure records values ten minutes apart, each in a call of its own.
func (d desk) pressure(values ...float64) {
	for _, value := range values {
		d.Advance(10 * time.Minute)
		d.agent.Does("record_readings", args{"readings": []args{{"asset": "p-1", "sensor": "pressure", "value": value}}})
	}
}

func (d desk) wantCases(count string) {
	d.agent.Does("list_cases", args{"status": "all"}).Want("total", count)
}

func TestReadingsThatStayOutsideOpenOneCase(t *testing.T) {
	d := plantRoom(t)
	d.pressure(3, 5, 5, 3, 5, 5)
	d.wantCases("0")
	d.pressure(5.5, 6, 7, 6)
	d.agent.Does("list_cases", args{}).Want("cases.#.title", `["P-1: Pressure above 4 bar"]`)
	d.pressure(3, 1, 1, 1)
	d.wantCases("1")

	d.person.Does("close_case", d.edit(args{"resolution": "Known."}))
	d.pressure(1, 1, 1)
	d.wantCases("1")
	d.pressure(3, 1, 1, 1)
	d.wantCases("2")
}

func TestNewLimitsJudgeTheLatestReadings(t *testing.T) {
	d := plantRoom(t)
	d.pressure(3.5, 3.5, 3.5)
	limits := args{"asset": "P-1", "sensor": "Pressure", "high": 3, "minutes": 20}
	d.person.IsRefused(refusal.InvalidInput, "set_reading_limits", with(limits, args{"unit": "psi"}))
	d.person.IsRefused(refusal.InvalidInput, "set_reading_limits", with(limits, args{"low": 5}))
	d.person.Does("set_reading_limits", limits).Want("case", "CASE-001")
	d.pressure(3.5)
	d.wantCases("1")
}

func TestAFileOfReadingsIsTakenOnceAndSaysWhatItLeftOut(t *testing.T) {
	d := plantRoom(t)
	file := args{"file": d.agent.Upload("log.csv", []byte(`Asset,Sensor,Time,Value,Unit
P-1,Pressure,2025-06-01 08:00,9,bar
P-1,Pressure,2025-06-01 09:00,9,bar
P-1,Pressure,2025-06-01 10:00,3,bar
P-1,Pressure,2026-03-10 08:00,250,kPa
P-1,Pressure,2026-03-10 08:00,2.6,bar
P-1,Pressure,2026-03-10 08:10,20,°C
P-2,Pressure,2026-03-10 08:20,3,bar
P-1,Pressure,2026-03-10 14:00,3,bar
`))}
	first := d.agent.Does("import_readings", file).Want("recorded", "4").Want("problems.#", "4")
	for _, cause := range []string{"line 6: left out, as Pressure has another", "line 7: left out, as it is in", "line 8: left out, as no asset", "in the future"} {
		if !first.Mentions(cause) {
			t.Errorf("no problem says %q: %s", cause, first.Raw)
		}
	}
	d.agent.Does("import_readings", file).Want("recorded", "0").Want("repeated", "4")
	d.wantCases("0") // last summer's excursion is history
	d.agent.Does("chart_asset_readings", args{"asset": "P-1"}).Want("sensors.0.readings", `[{"at":"2026-03-10T13:00:00Z","value":2.5}]`)
	d.agent.Does("chart_asset_readings", args{"asset": "P-1", "hours": 8784}).Want("sensors.0.readings.#", "4")

	nameless := args{"file": d.agent.Upload("log.csv", []byte("Time,Value\n2026-03-10 08:30,3\n"))}
	d.agent.IsRefused(refusal.InvalidInput, "import_readings", nameless)
	d.agent.Does("import_readings", with(nameless, args{"asset": "P-1", "sensor": "Pressure"})).Want("recorded", "1")
}

func TestMaintenanceFallsDueOneOrderAtATime(t *testing.T) {
	const day = 24 * time.Hour
	d := plantRoom(t)
	orders := func(count string) servertest.Reply {
		return d.agent.Does("list_work_orders", args{"status": "all"}).Want("total", count)
	}
	d.person.Does("plan_maintenance", args{"asset": "P-1", "task": "Grease", "every": args{"count": 1, "unit": "month"}, "next": "2026-03-31", "lead_days": 7})
	d.Advance(13 * day)
	orders("0")
	d.Advance(day)
	orders("1").Want("work_orders.0.assignee", "Pump firm").Want("work_orders.0.due", "2026-03-31T23:59:00-05:00")
	d.agent.Does("list_maintenance", args{}).Want("maintenance.0.due", "2026-03-31").Want("maintenance.0.next", "2026-04-30")
	d.agent.Does("list_assets", args{"text": "P-1"}).Want("assets.0.next_maintenance", "2026-03-31")

	d.Advance(100 * day)
	orders("1").Want("work_orders.0.overdue", "true")
	d.agent.Does("list_maintenance", args{}).Want("maintenance.0.overdue", "true")
	d.person.Does("move_work_order", args{"work_order": "WO-001", "expected_version": 1, "to": "cancelled", "note": "Missed."})
	d.Advance(time.Hour)
	d.Advance(time.Hour)
	orders("2")
	d.agent.Does("list_maintenance", args{}).Want("maintenance.0.next", "2026-07-31")
}

func TestAnImportFillsBlanksAndOverwritesOnlyWhenTold(t *testing.T) {
	d := plantRoom(t)
	list := []byte("Tag,Description,Serial No.,Warranty end\np-1,Sump pump,0042,2027-01-31\nP-2,Standby pump,,\n")
	file := args{"file": d.agent.Upload("pumps.csv", list)}
	pump := args{"asset": "P-1"}
	d.agent.Does("import_assets", file).Want("added", "1").Want("updated", "1").Want("differences", "1")
	d.agent.Does("read_asset_context", pump).Want("name", "Booster pump").Want("serial", "0042").Want("warranty", "in force until 31 Jan 2027")
	d.agent.Does("import_assets", file).Want("unchanged", "2")

	d.agent.IsRefused(refusal.NobodyAnswered, "import_assets", with(file, args{"overwrite": true, "wait_seconds": 0}))
	d.agent.Does("read_asset_context", pump).Want("name", "Booster pump")
	d.person.Does("import_assets", with(file, args{"overwrite": true}))
	d.agent.Does("read_asset_context", pump).Want("name", "Sump pump")
	d.person.IsRefused(refusal.InvalidInput, "add_asset", args{"tag": " p-2 "})

	exported := args{"file": d.agent.Upload("Assets.xlsx", d.agent.Download("export_assets", args{}))}
	if again := d.agent.Does("import_assets", exported).Want("unchanged", "2"); again.Get("problems").Exists() {
		t.Errorf("the export does not come back as it went: %s", again.Raw)
	}
}

func TestCOBieJobsBecomeMaintenanceThatIsNotOverdue(t *testing.T) {
	d := plantRoom(t)
	var workbook bytes.Buffer
	err := table.WriteXLSX(&workbook,
		table.Export{Name: "Type", Headers: []string{"Name"}, Rows: [][]any{{"Fan"}}},
		table.Export{Name: "Component", Headers: []string{"Name", "TypeName", "InstallationDate"}, Rows: [][]any{{"EF-1", "Fan", "2019-05-20"}}},
		table.Export{Name: "Job", Headers: []string{"Name", "TypeName", "Frequency", "FrequencyUnit"}, Rows: [][]any{{"Belts", "Fan", 6, "month"}}})
	if err != nil {
		t.Fatal(err)
	}
	file := args{"file": d.agent.Upload("COBie.xlsx", workbook.Bytes())}
	d.agent.Does("import_assets", file).Want("maintenance", "1")
	d.agent.Does("import_assets", file)
	d.agent.Does("list_maintenance", args{}).Want("maintenance.#.next", `["2026-05-20"]`)
}

func TestComponentsFormATree(t *testing.T) {
	d := plantRoom(t)
	set := func(components ...args) args {
		return args{"asset": "AST-001", "expected_version": 1, "components": components}
	}
	for _, bad := range []args{
		set(args{"name": "Motor"}, args{"name": "motor"}),
		set(args{"name": "Motor", "parent": "Drive"}),
		set(args{"name": "Motor", "parent": "Drive"}, args{"name": "Drive", "parent": "Motor"}),
		set(args{"name": "Motor", "row": 1, "column": 1}, args{"name": "Drive", "row": 1, "column": 1}),
	} {
		d.person.IsRefused(refusal.InvalidInput, "set_asset_components", bad)
	}
	d.person.Does("set_asset_components", set(args{"name": "Main drive"}, args{"name": "Motor", "parent": "Main drive"}))
	d.person.Does("get_asset_page", args{"asset": "P-1"}).Want("components.1.parent", "main_drive")
}

func TestModelledEquipmentShowsItsPlaceAndItsDecisions(t *testing.T) {
	d := openDesk(t)
	d.agent.Does("get_asset_page", args{"asset": "VAV-4-02"}).
		Want("decisions.#.id", `["DEC-001"]`).Want("place.storey", "Level 4").Want("place.exact", "true").Want("serial", "EAS-26-4-02")
	d.agent.Does("get_asset_page", args{"asset": "CR-02"}).Want("decisions.#", "0").Want("space", "1.01 Hotel kitchen").Want("cases.#", "2")
	d.agent.Does("get_asset_page", args{"asset": "KEF-1"}).Want("place.exact", "false").Want("place.storey", "Level 1")
	d.agent.Does("import_model_assets", args{}).Want("added", "0").Want("updated", "0")
	d.agent.Does("search_project", args{"query": "ER-25-0482"}).Want("hits.0.title", "CR-02 Walk-in cold room")
	if labels := textOf(t, d.person.Download("print_asset_labels", args{"text": "level 4 vav"})); strings.Count(labels, "VAV-4-") != 5 {
		t.Errorf("the labels read: %s", labels)
	}
}

func TestEquipmentComesInFromARealModel(t *testing.T) {
	model := corpus.Read(t, "models/duplex-cobie-handover.ifc")
	d := plantRoom(t)
	manager := d.Person("manager")
	manager.Does("import_model", args{"file": manager.Upload("duplex.ifc", model)})
	// The file gives a serial number to each of its 232 components.
	d.agent.Does("import_model_assets", args{}).Want("added", "232")
	d.agent.Does("get_asset_page", args{"asset": "Exhaust Fan-2"}).Want("category", "Fan").Want("guid", "1IsRfR0mPFRvgUDp4w57dD")
	d.agent.Does("import_model_assets", args{}).Want("unchanged", "232")
}

func textOf(t *testing.T, document []byte) string {
	t.Helper()
	read, err := report.Read(t.Context(), document)
	if err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint(read)
}

func TestAGraverAlarmRaisesThePriorityOfTheOpenCase(t *testing.T) {
	d := plantRoom(t)
	d.person.Does("set_reading_limits", args{"asset": "P-1", "sensor": "Pressure", "high": 4, "minutes": 0, "priority": "low"})
	d.person.Does("set_reading_limits", args{"asset": "P-1", "sensor": "Bearing", "high": 90, "minutes": 0, "priority": "critical"})
	d.pressure(5)
	d.agent.Does("record_readings", args{"readings": []args{{"asset": "P-1", "sensor": "Bearing", "value": 120}}})
	d.pressure(3, 5)
	d.wantCases("1")
	d.Advance(2 * time.Hour)
	d.read().Want("priority", "critical").Want("overdue", "true")
}

func TestARetiredAssetOpensNoCaseAndNoWork(t *testing.T) {
	d := plantRoom(t)
	version := d.agent.Does("read_asset_context", args{"asset": "P-1"}).Version
	d.person.Does("edit_asset", args{"asset": "AST-001", "expected_version": version, "tag": "P-1", "retired": true})
	d.pressure(5, 5, 5, 5)
	d.wantCases("0")
	d.person.Does("plan_maintenance", args{"asset": "P-1", "task": "Grease", "every": args{"count": 1, "unit": "week"}, "next": "2026-03-01"})
	d.agent.Does("list_work_orders", nil).Want("total", "0")
	d.agent.Does("list_assets", args{"text": "p-1"}).Want("assets.#.retired", "[true]").Want("assets.#.next_maintenance", "[]")
	d.agent.Does("list_maintenance", nil).Want("total", "1").Want("maintenance.#.overdue", "[]")
}

func TestTheRegisterFindsWarrantiesThatEndSoon(t *testing.T) {
	d := plantRoom(t)
	list := "Tag,Warranty end\nP-2,2026-03-09\nP-3,2026-04-09\nP-4,2026-04-10\n"
	d.agent.Does("import_assets", args{"file": d.agent.Upload("pumps.csv", []byte(list))})
	d.agent.Does("list_assets", args{"warranty_ends_within_days": 30}).
		Want("assets.#.tag", `["P-3"]`).Want("assets.0.warranty_until", "2026-04-09")
}

func TestATagThatIsANumberNamesItsOwnAsset(t *testing.T) {
	d := plantRoom(t)
	d.person.Does("add_asset", args{"tag": "1", "name": "Boiler"})
	d.agent.Does("read_asset_context", args{"asset": "1"}).Want("name", "Boiler")
	d.agent.Does("read_asset_context", args{"asset": "ast 1"}).Want("name", "Booster pump")
}
