package board

import (
	"errors"
	"net/url"
	"strings"
	"time"

	ics "github.com/arran4/golang-ical"

	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
)

// ErrNoDate is returned for a board whose times are on no particular day.
var ErrNoDate = errors.New("only a board with a date and clock times can go in a calendar")

// CalendarOptions place a board's run in the world.
type CalendarOptions struct {
	// Key names the board for good, so that a later file updates its events.
	Key string
	// Revision must rise with each change to the board or its order.
	Revision int
	Zone     *time.Location
	Made     time.Time
}

// Calendar writes a run as iCalendar: one event for each delivery, from its
// arrival to its end. One that cannot be served is marked as cancelled.
func Calendar(b sequence.Board, run sequence.Run, options CalendarOptions) ([]byte, error) {
	day, err := time.Parse(time.DateOnly, b.Date)
	if err != nil || b.Unit != sequence.Minutes {
		return nil, ErrNoDate
	}
	// Board times are what the site's clocks show, also on the day they change.
	at := func(t int) time.Time { return time.Date(day.Year(), day.Month(), day.Day(), 0, t, 0, 0, options.Zone) }
	calendar := ics.NewCalendarFor("Holdpoint")
	calendar.SetMethod(ics.MethodPublish)
	calendar.SetXWRCalName(oneLine(b.Title))
	for _, visit := range run.Visits {
		job, _ := b.Job(visit.Job)
		event := calendar.AddEvent(url.PathEscape(options.Key+"/"+job.ID) + "@holdpoint")
		event.SetDtStampTime(options.Made)
		event.SetSequence(options.Revision)
		event.SetStartAt(at(visit.Arrival))
		event.SetEndAt(at(max(visit.End, visit.Arrival+1)))
		event.SetSummary(oneLine(phrase.Join(" · ", job.ID, job.Name, job.Company)))
		if job.Destination != "" {
			event.SetLocation(oneLine(job.Destination))
		}
		lines := append(stops(b, visit), "Deadline "+b.Clock(visit.Due), job.Vehicle, job.Contact, job.Package)
		for i, line := range lines {
			lines[i] = oneLine(line)
		}
		event.SetDescription(phrase.Join("\n", lines...))
		event.SetStatus(ics.ObjectStatusConfirmed)
		if visit.Status == sequence.Unserved {
			event.SetStatus(ics.ObjectStatusCancelled)
		}
	}
	return []byte(calendar.Serialize(ics.WithNewLineWindows)), nil
}

// oneLine keeps a stray carriage return from starting a property of its own.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
