package lookahead

import (
	"cmp"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

// A dateReader reads a call's date arguments in the project's time zone, and
// keeps the first fault.
type dateReader struct {
	c   *action.Call
	err error
}

// read gives the zero time for "".
func (d *dateReader) read(argument, text string) time.Time {
	if text == "" {
		return time.Time{}
	}
	moment, err := table.ParseDate(text, "", d.c.Location())
	if err != nil {
		d.err = cmp.Or(d.err, error(refusal.New(refusal.InvalidInput, "%s: %v.", argument, err)))
	}
	return moment
}

// past reads when something happened, which is now if it is not given. A phone's
// clock may run a little ahead.
func (d *dateReader) past(argument, text string) time.Time {
	moment := d.read(argument, text)
	if moment.After(d.c.Now.Add(time.Hour)) {
		d.err = cmp.Or(d.err, error(refusal.New(refusal.InvalidInput, "%s: %s has not happened yet.", argument, text)))
	}
	if moment.IsZero() || moment.After(d.c.Now) {
		return d.c.Now
	}
	return moment
}

func midnight(c *action.Call, t time.Time) time.Time {
	year, month, day := t.In(c.Location()).Date()
	return time.Date(year, month, day, 0, 0, 0, 0, c.Location())
}

func mondayOf(c *action.Call, t time.Time) time.Time {
	day := midnight(c, t)
	return day.AddDate(0, 0, -(int(day.Weekday())+6)%7)
}

func spell(c *action.Call, t time.Time, layout string) string {
	if t.IsZero() {
		return ""
	}
	return t.In(c.Location()).Format(layout)
}

// isoDay is a day for programs, and dayInWords one for people.
func isoDay(c *action.Call, t time.Time) string     { return spell(c, t, time.DateOnly) }
func dayInWords(c *action.Call, t time.Time) string { return spell(c, t, "2 Jan 2006") }

// isLate reports whether something was learned on a later day than it happened.
func isLate(c *action.Call, happened, learned time.Time) bool {
	return !happened.IsZero() && midnight(c, learned).After(midnight(c, happened))
}

// firstTime is cmp.Or for times, whose zero cannot be told with ==.
func firstTime(times ...time.Time) time.Time {
	for _, t := range times {
		if !t.IsZero() {
			return t
		}
	}
	return time.Time{}
}
