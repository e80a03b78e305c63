package pmxml

import (
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/primavera"
	"github.com/holdpoint/holdpoint/internal/format/primavera/column"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
	"github.com/holdpoint/holdpoint/internal/testkit/network"
)

func open(t *testing.T, text string) *Document {
	t.Helper()
	root, err := xmltree.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return Open(root)
}

func project(content string) string {
	return "<APIBusinessObjects><Project><DataDate>2026-03-02T08:00:00</DataDate><ObjectId>1</ObjectId>" + content + "</Project></APIBusinessObjects>"
}

func read(t *testing.T, text string) *cpm.Schedule {
	t.Helper()
	s, err := open(t, text).Read("1", &schedkit.Values{}, &schedkit.Notes{})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestEveryOptionAndConstraintSurvivesBeingPutInWords(t *testing.T) {
	for n := range 10 {
		b := network.Of("A 1")
		b.Options = cpm.Options{
			Progress: cpm.ProgressMode(n % 3), LagCalendar: cpm.LagCalendar(n % 4), Float: cpm.FloatType(n / 4),
			OpenEndsCritical: n%2 == 0, IgnoreExpectedFinish: n%2 == 1, LagFromDataDate: n < 5, CriticalIsLongest: n > 6,
		}
		if n > 0 {
			b.At("A").Constraints[0] = cpm.Constraint{Type: cpm.ConstraintType(n), Date: network.March(9, 8)}
		}
		d := New()
		if err := d.Write(nil, b.Compute(t), &schedkit.Notes{}); err != nil {
			t.Fatal(err)
		}
		if back := read(t, d.Text()); back.Options != b.Options || back.Activities[0].Constraints != b.At("A").Constraints {
			t.Errorf("%+v came back as %+v, with %v", b.Options, back.Options, back.Activities[0].Constraints)
		}
	}
}

func TestAShiftEndsAfterItsLastMinute(t *testing.T) {
	for finish, want := range map[string]calendar.Minutes{"15:59:00": 16 * calendar.Hour, "16:00:00": 16 * calendar.Hour, "23:59:00": calendar.FullDay} {
		s := read(t, project(`<Calendar><IsDefault>1</IsDefault><ObjectId>5</ObjectId><StandardWorkWeek><StandardWorkHours><DayOfWeek>Monday</DayOfWeek>
			<WorkTime><Start>08:00:00</Start><Finish>`+finish+`</Finish></WorkTime></StandardWorkHours></StandardWorkWeek></Calendar>`))
		if got := s.Calendars[0].Week[1]; !slices.Equal(got, []calendar.Shift{{From: 8 * calendar.Hour, To: want}}) {
			t.Errorf("%s gives %v", finish, got)
		}
	}
}

func TestAFieldIsAddedWhereTheSchemaPutsIt(t *testing.T) {
	d := open(t, project(`<Activity><Id>A</Id><SuspendDate xsi:nil="true"/><UDF><Text>kept</Text></UDF></Activity>`))
	row := d.Rows(primavera.Tasks)[0]
	row.Set(column.Suspend, "2026-03-03 16:00")
	row.Set(column.WBSKey, "4")
	row.Set(column.ActualStart, "2026-03-02 08:00")
	row.Set(column.TotalFloat, "8") // P6 works this one out
	const want = "<Activity><ActualStartDate>2026-03-02T08:00:00</ActualStartDate><Id>A</Id><SuspendDate>2026-03-03T16:00:00</SuspendDate>" +
		"<WBSObjectId>4</WBSObjectId><UDF><Text>kept</Text></UDF></Activity>"
	if got := strings.Join(strings.Fields(d.Text()), ""); !strings.Contains(got, want) {
		t.Error(got)
	}
}
