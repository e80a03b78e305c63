package xer

import (
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/format/primavera"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
)

// file writes an XER whose cells are parted by bars.
func file(lines ...string) string {
	return strings.ReplaceAll("ERMHDR|19.12|USD\r\n"+strings.Join(lines, "\r\n")+"\r\n%E\r\n", "|", "\t")
}

func parse(t *testing.T, blocks ...string) *Document {
	t.Helper()
	d, err := Parse(blocks...)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestCellsAreFoundWhereverTheyLieInARow(t *testing.T) {
	for length := range 200 {
		name := strings.Repeat("x", length)
		rows := parse(t, file("%T|TASK", "%F|task_id|task_name|task_code|status_code", "%R|1|"+name+"|A", "%R|2||B|TK_Active")).Rows(primavera.Tasks)
		got := []string{
			rows[0].Get(column.TaskKey), rows[1].Get(column.Status), rows[0].Get(column.TaskCode),
			rows[0].Get(column.Status), rows[0].Get(column.TaskName), rows[0].Get(column.Lag),
		}
		if want := "1,TK_Active,A,," + name + ","; strings.Join(got, ",") != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	}
}

func TestRowsKeepTheirOrderAndLinesHoweverTheFileIsCut(t *testing.T) {
	text := file("%T|TASK", "%F|task_id|task_name|task_code", "%R|1|Dig|A", `"%R"|2|Pour|B`, "%R|3|Strip", "and clean|C", "", "%R|4|Fill|D")
	for _, blocks := range [][]string{{text}, strings.SplitAfter(text, "\n")} {
		rows := parse(t, blocks...).Rows(primavera.Tasks)
		if len(rows) != 4 || rows[2].Get(column.TaskName) != "Strip\nand clean" {
			t.Fatalf("%d rows", len(rows))
		}
		for i, line := range []int{4, 5, 6, 9} {
			if rows[i].Line() != line || rows[i].Get(column.TaskCode) != "ABCD"[i:i+1] {
				t.Errorf("row %d is %s on line %d", i, rows[i].Get(column.TaskCode), rows[i].Line())
			}
		}
	}
}

func TestOnlyTheCellsThatWereSetChange(t *testing.T) {
	lines := func(task ...string) string {
		return file(append([]string{"%T|CURRTYPE", "%F|decimal_symbol", "%R|,", "%T|FUTURE", "%F|a|b", `%R| odd "|x`, "%T|TASK"}, task...)...)
	}
	d := parse(t, lines("%F|task_id|task_name|own", "%R|1|Dig|kept", "%R|2"))
	rows := d.Rows(primavera.Tasks)
	rows[0].Set(column.TaskName, "Dig \"deep\"\n\tand wide")
	rows[1].Set(column.TotalFloat, "7.5")
	rows[1].Set(column.Start, "XER has no such column")
	want := lines("%F|task_id|task_name|own|total_float_hr_cnt", "%R|1|Dig \"\"deep\"\"\x7f\x7f and wide|kept|", "%R|2|||7,5")
	if got := d.Text(); got != want {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestAFaultInAnyTableNamesItsLine(t *testing.T) {
	for want, text := range map[string]string{
		"line 2: expected %T":                       file("%R|1"),
		"line 3: the table FUTURE has no %F":        file("%T|FUTURE", "%R|1"),
		"line 5: the line begins with none":         file("%T|FUTURE", "%F|a", "%R|1", "stray|cells"),
		"line 5: the table FUTURE comes again with": file("%T|FUTURE", "%F|a", "%T|FUTURE", "%F|b"),
	} {
		if _, err := Parse(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestACalendarIsReadAsItWasWritten(t *testing.T) {
	nights := calendar.Standard()
	nights.Week[6] = calendar.Between(22*calendar.Hour, 6*calendar.Hour)
	nights.Except(46085, nil)
	nights.Except(46088, calendar.Between(0, 0))
	d := New(calendar.Date(2026, 3, 2, 0, 0))
	row := d.Add(primavera.Calendars, "1")
	d.WriteCalendar(row, &nights)
	var back calendar.Definition
	if err := d.ReadCalendar(row, &back); err != nil || !back.SameTimes(&nights) {
		t.Errorf("%v: %s", err, row.Get(column.WorkingTimes))
	}
}
