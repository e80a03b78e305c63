package cobie

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// workbook takes each sheet as its name, then its rows, with cells parted by bars.
func workbook(t *testing.T, sheets ...string) *table.Book {
	t.Helper()
	var exports []table.Export
	for _, sheet := range sheets {
		lines := strings.Split(sheet, "\n")
		export := table.Export{Name: lines[0], Headers: strings.Split(lines[1], "|")}
		for _, line := range lines[2:] {
			var row []any
			for cell := range strings.SplitSeq(line, "|") {
				row = append(row, cell)
			}
			export.Rows = append(export.Rows, row)
		}
		exports = append(exports, export)
	}
	var data bytes.Buffer
	if err := table.WriteXLSX(&data, exports...); err != nil {
		t.Fatal(err)
	}
	book, err := table.Open("handover.xlsx", data.Bytes(), table.Options{})
	if err != nil || !Is(book) {
		t.Fatalf("not opened as COBie: %v", err)
	}
	return book
}

func TestAComponentGathersWhatEverySheetSays(t *testing.T) {
	register, err := Read(workbook(t, `Contact
Email|Company
sales@air.example|Example Air`, `Space
Name|FloorName|Description
101|Level 1|Plant room
102|Level 1|n/a`, `Type
Name|Category|Manufacturer|ModelNumber|WarrantyGuarantorParts|WarrantyDurationParts|WarrantyDurationLabor|WarrantyDurationUnit
Air handler|23-33 25 00|SALES@air.example|AH-9|sales@air.example|5|1.5|Year`, `Component
Name|TypeName|Space|Description|ExternalIdentifier|SerialNumber|InstallationDate|WarrantyStartDate|TagNumber|BarCode
AHU-1|air handler|101, 102|n/a|1IsRfR0mPFRvgUDp4w57dD|00731|2025-11-04T09:00:00|2026-03-01T00:00:00|TagNumber|4711
AHU-2|Air handler|101|n/a|n/a|n/a|1900-12-31T23:59:59|WarrantyStartDate|n/a|n/a`, `System
Name|ComponentNames
Supply air|AHU-1
Supply air|AHU-2`, `Attribute
Name|SheetName|RowName|Value|Unit
Airflow|Type|Air handler|900|L/s
Airflow|Component|AHU-1|850|L/s
Finish|Space|101|Paint|n/a`, `Spare
Name|TypeName|PartNumber
Bag filter|Air handler|F7-592`, `Job
Name|TypeName|Description|Start|Frequency|FrequencyUnit
Service|Air handler|Change the filters|2026-06-01T00:00:00|3|month
Service|Air handler|Check the belts|n/a|n/a|n/a`), table.Options{})
	if err != nil || len(register.Problems) > 0 || len(register.Entries) != 2 {
		t.Fatalf("%+v, %v", register, err)
	}
	want := Entry{
		Equipment: upkeep.Equipment{
			Nameplate: upkeep.Nameplate{
				Tag: "AHU-1", Name: "air handler", Category: "23-33 25 00", Manufacturer: "Example Air", Model: "AH-9", Serial: "00731",
				System: "Supply air", Floor: "Level 1", Space: "101 Plant room, 102", Installed: "2025-11-04", GUID: "1IsRfR0mPFRvgUDp4w57dD",
			},
			OtherTags: []string{"4711"},
			Warranties: []upkeep.Warranty{
				{Covers: "parts", Guarantor: "Example Air", Start: "2026-03-01", End: "2031-02-28", Term: "5 years"},
				{Covers: "labour", Start: "2026-03-01", End: "2027-08-31", Term: "18 months"},
			},
			Specification: []upkeep.Attribute{{Name: "Airflow", Value: "850 L/s"}},
			Components:    []upkeep.Component{{ID: "bag_filter", Name: "Bag filter", PartNumber: "F7-592"}},
		},
		Jobs: []Job{{"Service", []string{"Change the filters", "Check the belts"}, upkeep.Interval{Count: 3, Unit: "month"}, "2026-06-01"}},
	}
	if got := register.Entries[0]; !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
	if second := register.Entries[1]; second.Serial+string(second.Installed+second.Warranties[0].End) != "" || second.Specification[0].Value != "900 L/s" {
		t.Errorf("placeholders were read as values: %+v", second)
	}
}

func TestAFaultCostsOnlyItselfAndIsPlaced(t *testing.T) {
	register, err := Read(workbook(t, `Type
Name|WarrantyDurationParts|WarrantyDurationUnit
Pump|2|n/a`, `Component
Name|TypeName|InstallationDate
P-1-1|Pump|soon
P-11|Boiler|2026-01-05
p-11|Pump|2026-01-05`, `System
Name|ComponentNames
Heating|P-9`, `Spare
Nothing|Useful
a|b`, `Job
Name|TypeName|Frequency|FrequencyUnit
Oil|Pump|500|hours`), table.Options{})
	if err != nil || len(register.Entries) != 2 {
		t.Fatalf("%+v, %v", register, err)
	}
	want := []string{
		`"Type", row 2, column "WarrantyDurationParts"`, `row 2, column "InstallationDate"`, `row 3, column "TypeName"`,
		`row 4, column "Name"`, `"System", row 2: left out`, `"Spare"`, `"Job", row 2, column "Frequency"`,
	}
	if !slices.EqualFunc(register.Problems, want, strings.Contains) {
		t.Errorf("the problems are:\n%s", strings.Join(register.Problems, "\n"))
	}
}

func TestAJobsStartHoweverItIsWritten(t *testing.T) {
	read := func(start string) (*Register, error) {
		return Read(workbook(t, "Type\nName|Category\nPump|Water", "Component\nName|TypeName\nP-1|Pump",
			"Job\nName|TypeName|Start|Frequency|FrequencyUnit\nService|Pump|"+start+"|3|month"), table.Options{})
	}
	for start, want := range map[string]upkeep.Day{
		"46194": "2026-06-21", "21/6/26": "2026-06-21", "6/6/26": "2026-06-06", "21 Jun 2026": "2026-06-21",
		"0": "", "12": "", "1.5": "", "2000": "", "n/a": "", "1900-12-31T23:59:59": "",
	} {
		register, err := read(start)
		if err != nil || len(register.Problems) > 0 || register.Entries[0].Jobs[0].Start != want {
			t.Errorf("%s gave %+v, %v; want %q", start, register, err, want)
		}
	}
	if register, err := read("after handover"); err != nil || len(register.Problems) != 1 || len(register.Entries[0].Jobs) != 1 {
		t.Errorf("a start in words gave %+v, %v", register, err)
	}
	if _, err := read("03/06/2026"); err == nil || !strings.Contains(err.Error(), "Start") {
		t.Errorf("a start with two readings gave %v", err)
	}
}
