package board

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/xuri/excelize/v2"

	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

const nightShift = `Shift
Title,Date,Start,End
Night pour,2027-03-15,22:00,06:00

Resources
Resource,Stage,Capacity,Hours,Changeover
Gate,,1,,
Crane,Lift,1,22:00-01:00; 01:30-06:00,10
Hoist,Lift,2,,

Deliveries
ID,Load,Arrival,Deadline,After,Route,Gate,Crane,Hoist
A,=Rebar,23:30-00:15,02:00,,,5,40,
B,Forms,01:00,,a,Hoist 20 > Gate 5,,,

Disruptions
Disruption,Resource,Lanes lost,From,Until,Delivery,Delay
Wind,crane,,23:00,00:30,,
Wind,,,,,b,1 h
`

func read(t *testing.T, text string) File {
	t.Helper()
	file, err := Read("board.csv", []byte(text), table.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// brief spells a board's jobs as "id arrival-window/deadline priority steps".
func brief(b sequence.Board) string {
	var jobs []string
	for _, job := range b.Jobs {
		jobs = append(jobs, fmt.Sprintf("%s %d-%d/%d %s%v", job.ID, job.Arrival, job.ArriveBy, job.Deadline, job.Priority, job.Steps))
	}
	return strings.Join(jobs, "; ")
}

func TestNightShiftWithAllFourTables(t *testing.T) {
	want := sequence.Board{
		Title: "Night pour", Date: "2027-03-15", Unit: sequence.Minutes, Start: 1320, End: 1800,
		Resources: []sequence.Resource{
			{Name: "Gate", Capacity: 1},
			{Name: "Crane", Stage: "Lift", Capacity: 1, Changeover: 10, Hours: []sequence.Span{{From: 1320, Until: 1500}, {From: 1530, Until: 1800}}},
			{Name: "Hoist", Stage: "Lift", Capacity: 2},
		},
		Jobs: []sequence.Job{
			{ID: "A", Name: "=Rebar", Arrival: 1410, ArriveBy: 1455, Deadline: 1560, Steps: []sequence.Step{{Resource: "Gate", Duration: 5}, {Resource: "Crane", Duration: 40}}},
			{ID: "B", Name: "Forms", Arrival: 1500, After: []string{"A"}, Steps: []sequence.Step{{Resource: "Hoist", Duration: 20}, {Resource: "Gate", Duration: 5}}},
		},
		Disruptions: []sequence.Disruption{{
			Name:    "Wind",
			Outages: []sequence.Outage{{Resource: "Crane", Lanes: 1, From: 1380, Until: 1470}},
			Delays:  []sequence.Delay{{Job: "B", By: 60}},
		}},
	}
	if diff := cmp.Diff(want, read(t, nightShift).Board, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("from CSV (-want +got):\n%s", diff)
	}
	var workbook bytes.Buffer
	if err := WriteXLSX(&workbook, want); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(want, read(t, workbook.String()).Board, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("through a workbook (-want +got):\n%s", diff)
	}
}

func TestOneDeliveryAsPeopleWriteIt(t *testing.T) {
	const want = "D1 780-810/900 high[{Gate 5} {Dock 90}]"
	for name, text := range map[string]string{
		"plain":                "ID,Arrival,Arrive by,Deadline,Priority,Gate (min),Dock (min)\nD1,13:00,13:30,15:00,high,5,90",
		"title and semicolons": "Deliveries for Monday\r\n\r\nRef;ETA;Latest;Due;Prio;Gate [min];Dock [h]\r\nD1;13.00;13h30;1500;HIGH;5;1,5\r\n;;;;;;",
		"window with pm":       "Job,Window,Needed by,Priority,Gate,Dock\nD1,1 – 1:30 pm,3 PM,1,5 min,1h30",
		"units in words":       "Window,Deadline,Priority,Gate minutes,Dock_hours\n13:00 to 13:30,15:00,High,5,1.5",
		"full-width headers":   "ID,Window,Deadline,Priority,Gate（min）,Dock（h）\nD1,13:00-13:30,15:00,high,5,1.5",
		"bare headers":         "ID,Window,Deadline,Priority,Weight,Gate,Dock\nD1,13:00-13:30,15:00,high,1200,5,90",
		"dated times":          "ID,Arrival,Arrive by,Deadline,Priority,Route\nD1,2027-03-15 13:00,2027-03-15T13:30:00,15:00,high,Gate 5 > Dock 90",
		"a row for each step":  "ID,Window,Deadline,Priority,Resource,Duration\nD1,13:00-13:30,15:00,high,Gate,0:05\nd1,,,,Dock,1:30",
		"a cancelled booking":  "ID,Window,Deadline,Priority,Status,Gate (min),Dock (min)\nD1,13:00-13:30,15:00,high,Approved,5,90\nD2,14:00,,,Cancelled,5,5",
	} {
		t.Run(name, func(t *testing.T) {
			if got := brief(read(t, text).Board); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

func TestDatesPutDeliveriesOnTheirDays(t *testing.T) {
	b := read(t, "ID,Date,Arrival,Deadline,Dock (min)\nB,16 Mar 2027,07:00,08:00,10\nA,15 Mar 2027,23:00,01:00+1,10").Board
	if got, want := b.Date+" "+brief(b), "2027-03-15 B 1860-0/1920 [{Dock 10}]; A 1380-0/1500 [{Dock 10}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWhatWasAssumedOrLeftOutIsListed(t *testing.T) {
	file := read(t, "ID,Arrival,Status,Weight,Hoist\nMorning\nA,07:10,,900,20\nB,08:00,void,,20")
	report := fmt.Sprint(file.Notes, file.Skipped)
	for _, want := range []string{`"Weight" was not read`, `"Hoist" was read as minutes`, "one delivery at a time", "from 07:00 to 15:00", "a heading", "status is void"} {
		if !strings.Contains(report, want) {
			t.Errorf("the report lacks %q: %s", want, report)
		}
	}
}

func TestDoubtfulFilesAreRefusedWithTheirPlace(t *testing.T) {
	const header = "ID,Arrival,Deadline,After,Dock (min)\n"
	for text, want := range map[string]string{
		header + "A,7.3,,,10":                                     "decimal hours",
		header + "A,07:00,,,ten":                                  `"ten"`,
		header + "A,07:00,,,10 kg":                                "not a unit of time",
		header + "A,07:00,,,1:30":                                 "hours or minutes",
		header + "A,07:00,,,":                                     "uses no resource",
		header + "A,11:00,1:00,,10":                               "is not after its arrival",
		header + "A,22:00,00:00,,10":                              "write 24:00",
		header + "A,07:00,,Z,10":                                  `"Z", which is not on the board`,
		header + "A,07:00,,,10\na,08:00,,,10":                     "also the id on line 2",
		"ID,Arrival,Dock,Hoist\nA,07:00,2,20":                     "which one is used",
		"ID,Arrival,Weight\nA,07:00,200":                          "how long a delivery takes",
		"ID,Arrival,Dock (min),Dock (min)\nA,07:00,5,6":           "two columns",
		strings.Replace(nightShift, "crane,,23", "hoist,,23", 1):  "how many go",
		strings.Replace(nightShift, "Hoist 20", "Hoyst 20", 1):    "not in the Resources table",
		strings.Replace(nightShift, "crane,,23", "crane,2,23", 1): "cannot lose 2 lanes",
	} {
		_, err := Read("board.csv", []byte(text), table.Options{})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "line") {
			t.Errorf("%q: got %v, want a line and %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	sample, err := os.ReadFile("testdata/site.csv")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(sample)
	f.Add([]byte(nightShift))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Read("fuzz.csv", data, table.Options{})
		if err != nil {
			return
		}
		day := sequence.Day{Board: file.Board}
		if outlook := day.Outlook(day.Mend(nil), day.Disruptions); len(outlook.Disrupted.Visits) != len(day.Jobs) {
			t.Errorf("%d visits for %d jobs", len(outlook.Disrupted.Visits), len(day.Jobs))
		}
	})
}

func TestAWorkbookWithRealTimesAndDates(t *testing.T) {
	const hourMinute, dateAndTime, twelveHour = 20, 22, 18 // Excel's built-in formats
	book := excelize.NewFile()
	errs := []error{
		book.SetCellValue("Sheet1", "A1", "Delivery schedule"),
		book.SetSheetRow("Sheet1", "A3", &[]any{"Booking No.", "Supplier", "ETA", "Needed by", "Gate (min)", "Crane"}),
		// 46461 is 15 March 2027.
		book.SetSheetRow("Sheet1", "A4", &[]any{101, "Steel", 46461 + 7.5/24, 13.25 / 24, 5, 0.75 / 24}),
		book.SetSheetRow("Sheet1", "A5", &[]any{102, "Glass", 46462 + 8.0/24, 10.0 / 24, 5, 1.5 / 24}),
	}
	for column, format := range map[string]int{"C": dateAndTime, "D": twelveHour, "F": hourMinute} {
		style, err := book.NewStyle(&excelize.Style{NumFmt: format})
		errs = append(errs, err, book.SetCellStyle("Sheet1", column+"4", column+"5", style))
	}
	data, err := book.WriteToBuffer()
	if err := errors.Join(append(errs, err)...); err != nil {
		t.Fatal(err)
	}
	b := read(t, data.String()).Board
	want := "2027-03-15 101 450-0/795 [{Gate 5} {Crane 45}]; 102 1920-0/2040 [{Gate 5} {Crane 90}]"
	if got := b.Date + " " + brief(b); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
