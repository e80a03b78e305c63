package board

import (
	"bytes"
	"errors"
	"testing"
	"time"

	ics "github.com/arran4/golang-ical"

	"github.com/holdpoint/holdpoint/internal/engine/sequence"
)

func TestCalendarKeepsWallClockTimesAndUsersText(t *testing.T) {
	chicago, err := time.LoadLocation("America/Chicago")
	if err != nil {
		t.Fatal(err)
	}
	// Clocks go forward at 02:00 that day, so 07:00 is five hours behind UTC.
	day := sequence.Day{Board: read(t, "ID,Date,Arrival,Dock (min)\nA,2027-03-14,07:00,45").Board}
	day.Jobs[0].Name = "Duct; 24\", spiral\r\nEND:VEVENT"
	run := day.Evaluate([]string{"A"}, sequence.Disruption{})
	data, err := Calendar(day.Board, run, CalendarOptions{Key: "site/SHIFT-4", Zone: chicago})
	if err != nil {
		t.Fatal(err)
	}
	calendar, err := ics.ParseCalendar(bytes.NewReader(data))
	if err != nil || len(calendar.Events()) != 1 {
		t.Fatalf("%v\n%s", err, data)
	}
	for property, want := range map[ics.ComponentProperty]string{
		ics.ComponentPropertyDtStart: "20270314T120000Z",
		ics.ComponentPropertyDtEnd:   "20270314T124500Z",
		ics.ComponentPropertySummary: `A · Duct; 24", spiral END:VEVENT`,
	} {
		if got := calendar.Events()[0].GetProperty(property).Value; got != want {
			t.Errorf("%s = %q, want %q", property, got, want)
		}
	}
	day.Date = ""
	if _, err := Calendar(day.Board, run, CalendarOptions{Zone: chicago}); !errors.Is(err, ErrNoDate) {
		t.Errorf("a board with no date gave %v", err)
	}
}
