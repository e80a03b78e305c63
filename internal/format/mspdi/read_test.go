package mspdi

import (
	"fmt"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
	"github.com/holdpoint/holdpoint/internal/testkit/network"
)

// fields turns "UID=1 Name=Dig" into elements. A word that is already XML stays.
func fields(words string) string {
	var out strings.Builder
	for word := range strings.FieldsSeq(words) {
		if name, value, isField := strings.Cut(word, "="); isField {
			word = fmt.Sprintf("<%s>%s</%s>", name, value, name)
		}
		out.WriteString(word)
	}
	return out.String()
}

func element(name, words string) string { return "<" + name + ">" + fields(words) + "</" + name + ">" }

func tasks(rows ...string) string {
	var out strings.Builder
	for _, row := range rows {
		out.WriteString(element("Task", row))
	}
	return element("Tasks", out.String())
}

// computed schedules a project that starts on Monday 2 March 2026, and works from 08:00 to 17:00.
func computed(t *testing.T, content string) *cpm.Result {
	t.Helper()
	root, err := xmltree.Parse(element(Root, "StartDate=2026-03-02T08:00:00 "+content))
	if err != nil {
		t.Fatal(err)
	}
	s, err := Open(root).Read("1", &schedkit.Values{}, &schedkit.Notes{})
	if err != nil {
		t.Fatal(err)
	}
	r, err := cpm.Compute(s)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestWhenTheLastTaskFinishes(t *testing.T) {
	const (
		week      = "UID=1 Duration=PT40H0M0S"
		day       = "UID=2 Duration=PT8H0M0S "
		milestone = "UID=2 Duration=PT0H0M0S "
		follows   = "<PredecessorLink> PredecessorUID=1 Type=1 </PredecessorLink> "
		mustStart = day + follows + "ConstraintType=2 ConstraintDate=2026-03-04T08:00:00 "
		phase     = "UID=1 OutlineLevel=1 Manual=1 Start=2026-03-16T08:00:00"
	)
	for name, tc := range map[string]struct {
		content string
		want    cpm.Time
	}{
		"Project writes 0 for honouring dates": {
			"HonorConstraints=0 " + tasks(week, mustStart+"Start=2026-03-04T08:00:00 TotalSlack=-14400"), network.March(4, 17),
		},
		"a task saved past its date shows that links win": {
			"HonorConstraints=1 " + tasks(week, mustStart+"Start=2026-03-09T08:00:00 TotalSlack=-14400"), network.March(9, 17),
		},
		"without saved dates the flag decides": {"HonorConstraints=0 " + tasks(week, mustStart), network.March(9, 17)},
		"a milestone typed on Friday evening": {
			tasks(milestone + "ConstraintType=6 ConstraintDate=2026-03-06T17:00:00"), network.March(6, 17),
		},
		"a milestone that must finish on Friday evening": {
			tasks(milestone + "ConstraintType=3 ConstraintDate=2026-03-06T17:00:00"), network.March(6, 17),
		},
		"a manual milestone on Friday evening": {tasks(milestone + "Manual=1 Start=2026-03-06T17:00:00"), network.March(6, 17)},
		"a milestone on Monday morning": {
			tasks(milestone + "ConstraintType=4 ConstraintDate=2026-03-09T08:00:00"), network.March(9, 8),
		},
		"a manual summary holds its tasks": {
			tasks(phase, day+"OutlineLevel=2 Start=2026-03-16T08:00:00"), network.March(16, 17),
		},
		"but not one that was saved ahead of it": {
			tasks(phase, day+"OutlineLevel=2 Start=2026-03-02T08:00:00"), network.March(2, 17),
		},
		"an outline that counts from 0": {
			tasks(week+" OutlineLevel=0", day+follows+"OutlineLevel=0"), network.March(9, 17),
		},
		"a resume date from before the work began": {
			tasks(day + "ActualStart=2026-03-03T08:00:00 Stop=1970-01-01T00:00:00 Resume=1970-01-01T00:00:00"), network.March(3, 17),
		},
		"a cost in rupiah":              {tasks(day + "Cost=2500000000000"), network.March(2, 17)},
		"a cost that is no number":      {tasks(day + "Cost=NaN"), network.March(2, 17)},
		"a control character in a note": {tasks(day + "Notes=one&#11;two&#x1F;"), network.March(2, 17)},
	} {
		t.Run(name, func(t *testing.T) {
			r := computed(t, tc.content)
			if len(r.Dates) == 0 {
				t.Fatal("no task was read")
			}
			if got := r.Dates[len(r.Dates)-1].Finish; got != tc.want {
				t.Errorf("it finishes at %s, want %s", got, tc.want)
			}
		})
	}
}

func TestWhichOfOverlappingExceptionsHolds(t *testing.T) {
	period := func(from, to string) string {
		return element("TimePeriod", "FromDate="+from+"T00:00:00 ToDate="+to+"T23:59:00") + " "
	}
	withExceptions := func(exceptions ...string) string {
		var out strings.Builder
		for _, exception := range exceptions {
			out.WriteString(element("Exception", exception))
		}
		return element("Exceptions", out.String())
	}
	saturdays := period("2026-03-07", "2026-12-26") + "Type=6 DaysOfWeek=64 DayWorking=1"
	shutdown := period("2026-03-06", "2026-03-08") + "Type=1 DayWorking=0"
	yearly := period("2020-03-07", "2030-03-07") + "Type=2 Month=2 MonthDay=7 DayWorking=0"
	sixDays := element("WorkWeeks", element("WorkWeek", period("2026-03-01", "2026-03-31")+element("WeekDay", "DayType=7 DayWorking=1")))
	saturday := network.March(7, 0).Day()
	for name, tc := range map[string]struct {
		base, own string
		day       calendar.Day
		worked    bool
	}{
		"working Saturdays":                    {"", withExceptions(saturdays), saturday, true},
		"a shutdown beats them":                {"", withExceptions(shutdown, saturdays), saturday, false},
		"so does a yearly holiday":             {"", withExceptions(yearly, saturdays), saturday, false},
		"a work week":                          {"", sixDays, saturday, true},
		"the base's shutdown beats it":         {withExceptions(shutdown), sixDays, saturday, false},
		"a calendar's own exception beats all": {withExceptions(shutdown), withExceptions(saturdays), saturday, true},
		"the 31st of a shorter month is its last day": {
			"", withExceptions(period("2026-03-31", "2026-12-31") + "Type=4 MonthDay=31 DayWorking=0"), calendar.Date(2026, 4, 30, 0, 0).Day(), false,
		},
	} {
		t.Run(name, func(t *testing.T) {
			calendars := element("Calendar", "UID=1 BaseCalendarUID=2 "+tc.own) + element("Calendar", "UID=2 "+tc.base)
			s := computed(t, element("Calendars", calendars)).Schedule
			if worked := len(s.Calendars[s.Calendar].On(tc.day)) > 0; worked != tc.worked {
				t.Errorf("worked = %t, want %t", worked, tc.worked)
			}
		})
	}
}
