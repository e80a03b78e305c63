package schedfile

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

func lagCalendar(setting string) string {
	return xerFile("%E", "%T\tSCHEDOPTIONS\n%F\tproj_id\tsched_calendar_on_relationship_lag\n%R\t1\t"+setting+"\n%E")
}

func TestFaultsSeenInOtherTools(t *testing.T) {
	for name, tc := range map[string]struct{ file, want string }{
		"a holiday lands on its day": {
			xerFile(week("23456", ""), week("23456", "(0||0(d|46085)())"), "\t40\t", "\t24\t"), "A 03-02 08:00–03-05 16:00",
		},
		"a fractional lag counts":                  {xerFile("\t40\t", "\t4\t", "PR_FS\t16", "PR_FS\t0.5"), "B 03-02 12:30"},
		"a missing table and empty fields load":    {xerFile(), "B 03-11 08:00"},
		"lag on the predecessor's calendar":        {lagCalendar("rcal_Predecessor"), "B 03-11 08:00"},
		"lag on the successor's calendar":          {lagCalendar("rcal_Successor"), "B 03-09 08:00"},
		"lag on the 24-hour calendar":              {lagCalendar("rcal_24Hour"), "B 03-07 08:00"},
		"lag on the project's calendar":            {strings.Replace(lagCalendar("rcal_ProjDefault"), "JOB\t5", "JOB\t7", 1), "B 03-09 08:00"},
		"a calendar inside a P6 XML project":       {p6File(), "A 03-06 08:00–03-07 16:00"},
		"an MS Project lag is kept":                {projectFile("", task(1, 1, 8, "")+task(2, 1, 8, after(1, 9600, 7)), ""), "2 03-05 08:00"},
		"an elapsed lag is not read as work hours": {projectFile("", task(1, 1, 40, "")+task(2, 1, 8, after(1, 28800, 8)), ""), "2 03-09 08:00"},
	} {
		t.Run(name, func(t *testing.T) { wantBars(t, tc.file, tc.want) })
	}
	t.Run("hours per day keep their fraction", func(t *testing.T) {
		_, r := compute(t, xerFile("Five days\t8", "Five days\t7.5", "\t40\t", "\t15\t"), Options{})
		if days := r.Days(0, r.Dates[0].Remaining); days != 2 || r.Schedule.Options.Progress != cpm.RetainedLogic {
			t.Errorf("15 hours show as %g days", days)
		}
	})
}

func TestAnXERSavedAgainIsReadTheSame(t *testing.T) {
	encode := func(encoder interface{ String(string) (string, error) }) string {
		text, err := encoder.String(xerFile())
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	_, clean := compute(t, xerFile(), Options{})
	for name, content := range map[string]string{
		"CRLF": xerFile("\n", "\r\n"), "CR": xerFile("\n", "\r"), "blank lines": xerFile("\n", "\n\n"), "BOM": "\ufeff" + xerFile(),
		"windows-1252": encode(charmap.Windows1252.NewEncoder()), "UTF-16": encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()),
		"day first": xerFile("2026-03-02", "02/03/2026", "2026-03-13", "13/03/2026"), "month first": xerFile("2026-03-02", "3/2/2026", "2026-03-13", "3/13/2026"),
		"month names": xerFile("2026-03-02 08:00", "02-Mar-26 8:00 AM"), "decimal comma": xerFile("\t40\t", "\t40,0\t"),
		"twelve-hour clock":     xerFile("s|08:00|f|16:00", "f|4:00 PM|s|8:00 AM"),
		"through a spreadsheet": xerFile("\n", "\t\t\r\n", `Béton ""coulé"" à l'étage`, `"Béton """"coulé"""" à l'étage"`),
	} {
		t.Run(name, func(t *testing.T) {
			if _, r := compute(t, content, Options{}); bars(r) != bars(clean) || r.Schedule.Activities[0].Name != `Béton "coulé" à l'étage` {
				t.Errorf("%s: %s", r.Schedule.Activities[0].Name, bars(r))
			}
		})
	}
}

func zipped(t *testing.T, names ...string) string {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range names {
		entry, err := archive.Create(name)
		if err == nil {
			_, err = io.WriteString(entry, xerFile())
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

func TestACompressedExportIsRead(t *testing.T) {
	wantBars(t, zipped(t, "notes.txt", "March/JOB.XER", "__MACOSX/March/._JOB.XER"), "B 03-11 08:00")
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	if _, err := io.WriteString(writer, p6File()); err != nil || writer.Close() != nil {
		t.Fatal(err)
	}
	wantBars(t, packed.String(), "A 03-06 08:00")
}

func TestALagToAnotherProjectRunsOnThePredecessorsCalendar(t *testing.T) {
	// A ends on a Friday in a project of its own. B works weekends, but the two days of lag are A's.
	content := xerFile("%T\tCALENDAR", "%R\t2\tOTHER\t5\t2026-03-02 08:00\n%T\tCALENDAR", "%R\t1\t1\t5\tA", "%R\t1\t2\t5\tA",
		"own_column", "early_end_date", "mine", "2026-03-06 16:00")
	if _, r := compute(t, content, Options{Project: "job"}); bars(r) != "B 03-11 08:00–03-11 16:00" {
		t.Error(bars(r))
	}
}

func TestBadFilesAreRefusedWithTheirCause(t *testing.T) {
	for want, content := range map[string]string{
		"the file is empty":              " \n",
		"line 15: the file is cut off":   strings.Split(xerFile(), "Strip")[0],
		"the file is cut off inside":     p6File()[:900],
		"Save As, XML":                   compoundFile + "\xa1\xb1\x1a\xe1",
		"holds 2 schedules":              zipped(t, "march.xer", "april.xer"),
		"cannot be unpacked":             gzipFile + "cut",
		"an IFC model":                   "ISO-10303-21;\nHEADER;",
		"begins with <html>":             "<html><body/></html>",
		"no Activity ID column":          "apples,pears\n1,2\n",
		`line 14: remain_drtn_hr_cnt: "`: xerFile("\t40\t", "\tforty\t"),
		"may group thousands":            xerFile("\t40\t", "\t1,040\t"),
		"line 4: plan_start_date":        xerFile("2026-03-02", "02/03/2026", "2026-03-13", "04/03/2026"),
		"is none of PR_FS":               xerFile("PR_FS", "PR_XX"),
		"has no column pred_task_id":     xerFile("pred_task_id", "other"),
		"holds no project":               xerFile("%T\tPROJECT", "%T\tOTHER"),
		"not an activity in the list":    "ID,Name,Days,Predecessors,Start\nA,Dig,1,Z,2026-03-02\n",
		"the list has no dates":          "ID,Name,Days\nA,Dig,1\n",
	} {
		if _, err := Read("test", []byte(content), Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTheUserPicksAmongProjectsAndLinksBetweenThemHold(t *testing.T) {
	content := xerFile("%T\tCALENDAR", "%R\t2\tOTHER\t5\t2026-03-02 08:00\n%T\tCALENDAR", "%R\t1\t1\t5\tA", "%R\t1\t2\t5\tA",
		"own_column", "early_end_date", "mine", "2026-03-10 16:00")
	var choice *ChoiceError
	if _, err := Read("test", []byte(content), Options{}); !errors.As(err, &choice) || len(choice.Projects) != 2 {
		t.Fatal(err)
	}
	if file, r := compute(t, content, Options{Project: "job"}); bars(r) != "B 03-13 08:00–03-13 16:00" || len(file.Notes) != 1 {
		t.Error(bars(r), file.Notes)
	}
}

func TestACalendarInheritsHolidaysAndABrokenOneIsNamed(t *testing.T) {
	wantBars(t, xerFile("Five days\t8\t", "Five days\t8\t7", week("1234567", ""), week("1234567", "(0||0(d|46085)())")), "A 03-02 08:00–03-09 16:00")
	file, r := compute(t, xerFile(week("23456", ""), "(0||CalendarData()("), Options{})
	if !strings.Contains(file.Notes[0], `"Five days" could not be read`) || !strings.HasPrefix(bars(r), "A 03-02 08:00–03-06 17:00") {
		t.Error(file.Notes, bars(r))
	}
}

func TestWhatASparseFileLeavesOutIsAssumedAndSaid(t *testing.T) {
	file, r := compute(t, xerFile("5\t2026-03-02 08:00\t2026-03-02 08:00", "5\t\t", "Strip\t8", "Strip\t-8"), Options{})
	if len(file.Notes) != 2 || bars(r) != "A 03-02 08:00–03-06 16:00, B 03-11 08:00–03-11 08:00" {
		t.Errorf("%q %s", file.Notes, bars(r))
	}
}

func TestMSProjectRules(t *testing.T) {
	exception := func(pattern string) string {
		return `<Exceptions><Exception><TimePeriod><FromDate>2025-01-01T00:00:00</FromDate><ToDate>2030-01-01T23:59:00</ToDate></TimePeriod>` +
			pattern + `<DayWorking>0</DayWorking></Exception></Exceptions>`
	}
	first := task(1, 1, 16, "")
	mustStart := "<ConstraintType>2</ConstraintType><ConstraintDate>2026-03-03T08:00:00</ConstraintDate>"
	for name, tc := range map[string]struct{ calendar, tasks, rest, want string }{
		"links on summaries reach their tasks": {
			tasks: first + task(2, 1, 0, after(1, 0, 7)) + task(3, 2, 8, "") + task(4, 2, 16, "") + task(5, 1, 8, after(2, 0, 7)),
			want:  "3 03-04 08:00–03-04 16:00, 4 03-04 08:00–03-05 16:00, 5 03-06 08:00",
		},
		"a percent lag":         {tasks: first + task(2, 1, 8, after(1, -50, 19)), want: "2 03-03 08:00"},
		"an elapsed duration":   {tasks: first + task(2, 1, 96, "<DurationFormat>8</DurationFormat>"+after(1, 0, 7)), want: "2 03-03 16:00–03-07 16:00"},
		"an inactive task":      {tasks: task(1, 1, 16, "<Active>0</Active>") + task(2, 1, 8, after(1, 0, 7)), want: "2 03-02 08:00"},
		"a manual task":         {tasks: first + task(2, 1, 8, "<Manual>1</Manual><Start>2026-03-03T08:00:00</Start>"+after(1, 0, 7)), want: "2 03-03 08:00"},
		"must beats logic":      {tasks: first + task(2, 1, 8, mustStart+after(1, 0, 7)), want: "2 03-03 08:00"},
		"a levelling delay":     {tasks: task(1, 1, 8, "<LevelingDelay>28800</LevelingDelay>"), want: "1 03-04 08:00"},
		"a yearly holiday":      {calendar: exception("<Type>2</Type><Month>2</Month><MonthDay>3</MonthDay>"), tasks: first, want: "03-02 08:00–03-04 16:00"},
		"first Mondays off":     {calendar: exception("<Type>5</Type><MonthItem>4</MonthItem><MonthPosition>0</MonthPosition>"), tasks: first, want: "1 03-03 08:00"},
		"Tuesdays off":          {calendar: exception("<Type>6</Type><DaysOfWeek>4</DaysOfWeek>"), tasks: first, want: "03-02 08:00–03-04 16:00"},
		"the status date waits": {tasks: first, rest: "<StatusDate>2026-04-01T17:00:00</StatusDate>", want: "1 03-02 08:00"},
		"a resource's day off": {
			calendar: `</Calendar><Calendar><UID>2</UID><BaseCalendarUID>1</BaseCalendarUID><WeekDays><WeekDay><DayType>3</DayType><DayWorking>0</DayWorking></WeekDay></WeekDays>`,
			rest: `<Resources><Resource><UID>1</UID><CalendarUID>2</CalendarUID></Resource></Resources>
				<Assignments><Assignment><TaskUID>1</TaskUID><ResourceUID>1</ResourceUID></Assignment></Assignments>`,
			tasks: first, want: "03-02 08:00–03-04 16:00",
		},
	} {
		t.Run(name, func(t *testing.T) { wantBars(t, projectFile(tc.calendar, tc.tasks, tc.rest), tc.want) })
	}
}

func TestActivityLists(t *testing.T) {
	const want = "A-1 03-02 08:00–03-06 17:00, A-2 03-04 08:00–03-05 17:00, A-3 03-10 13:00–03-10 17:00"
	var workbook bytes.Buffer
	if err := table.WriteXLSX(&workbook,
		table.Export{Name: "TASK", Headers: []string{"task_code", "task_name", "target_drtn_hr_cnt", "start_date"}, Rows: [][]any{
			{"A-1", "Dig", 5, "2026-03-02"}, {"A-2", "Pipe", 2, nil}, {"A-3", "Test", 0.5, nil},
		}},
		table.Export{Name: "TASKPRED", Headers: []string{"pred_task_id", "task_id", "pred_type", "lag_hr_cnt"}, Rows: [][]any{
			{"Predecessor", "Successor", "Relationship Type", "Lag(h)"}, {"A-1", "A-2", "SS", 16}, {"A-1", "A-3", "FS", 12},
		}},
	); err != nil {
		t.Fatal(err)
	}
	for name, content := range map[string]string{
		"plain":      "ID,Name,Duration,Predecessors,Start\nA-1,Dig,5,,2026-03-02\nA-2,Pipe,2,A-1SS+2d,\nA-3,Test,4h,\"A-1FS+1.5 days, A-2\",\n",
		"European":   "Site plan\n\nActivity ID;Activity Name;Duration;Predecessors;Start\nA-1;Dig;1w;;2 Mar 2026\nA-2;Pipe;2;a-1: SS 2;\nA-3;Test;0,5;A-1FS+1,5d,A-2;\n",
		"dates only": "ID,Task,Start,Finish\nA-1,Dig,2026-03-02,2026-03-06\nA-2,Pipe,2026-03-04,2026-03-05\nA-3,Test,2026-03-10 13:00,2026-03-10\n",
		"P6's XLSX":  workbook.String(),
	} {
		t.Run(name, func(t *testing.T) { wantBars(t, content, want) })
	}
	progress := "ID,Name,Days,% complete,Predecessors,Start\nA,Dig,4,50,,02-Mar-26 A\nB,Pipe,2,0,A,\n"
	if _, r := compute(t, progress, Options{DataDate: calendar.Date(2026, 3, 6, 8, 0), WorkDays: 6}); !strings.Contains(bars(r), "03-07 17:00, B 03-09") {
		t.Error(bars(r))
	}
}

func TestAListsHeadingIsOneHoweverItIsTyped(t *testing.T) {
	file, _ := compute(t, "ID,Name,Days,Start,WBS\nA,Dig,4,2026-03-02,Civils\nB,Pipe,2,,CIVILS\nC,Fill,2,,Civils.\nD,Pour,1,,1.1\nE,Cure,1,,11\n", Options{})
	if headings := file.Schedule.WBS; len(headings) != 3 || headings[0].Name != "Civils" || file.Schedule.Activities[2].WBS != 0 {
		t.Errorf("got %+v", headings)
	}
}

func TestAnEmptyDurationIsNoMilestoneInSilence(t *testing.T) {
	file, _ := compute(t, "ID,Name,Days,Start\nA,Dig,,2026-03-02\nB,Begin,0,2026-03-02\n", Options{})
	if notes := strings.Join(file.Notes, " "); !strings.Contains(notes, "Line 2 has one date and no duration") || strings.Contains(notes, "Line 3") {
		t.Errorf("the notes are %q", notes)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(xerFile())
	f.Add(p6File())
	f.Add(projectFile("", task(1, 1, 0, "")+task(2, 2, 8, "")+task(3, 1, 8, after(1, 9600, 7)), ""))
	f.Add("ID,Name,Duration,Predecessors,Start\nA,Dig,5,,2026-03-02\nB,Pipe,2,ASS+2d,\n")
	f.Fuzz(func(_ *testing.T, content string) {
		file, err := Read("test", []byte(content), Options{})
		if err != nil {
			return
		}
		if r, err := cpm.Compute(file.Schedule); err == nil {
			for _, format := range []Format{XER, PMXML, MSPDI} {
				_, _ = Write(format, r, file) // it may refuse, but not panic or hang
			}
		}
	})
}
