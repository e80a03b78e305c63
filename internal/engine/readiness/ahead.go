package readiness

import (
	"fmt"
	"strings"
	"time"
)

// Ahead reports whether a record would clear work, but is dated after the moment
// judged. A day with no time begins at the site's midnight.
func (v View) Ahead(r *Record) bool { return r.Outcome.Clears() && r.Happened.After(v.At) }

// asAwaited is what a pass, an approval or an answer amounts to while its date
// is still to come: like a booked inspection, it is pending.
func (g *Gate) asAwaited(record *Record) *Record {
	awaited := *record
	awaited.Outcome = Pending
	awaited.Status = strings.TrimSpace(fmt.Sprintf("%s with a date still to come (%s)", record.Status, g.moment(record.Happened)))
	return &awaited
}

// moment is the day, with the time if there is one.
func (g *Gate) moment(t time.Time) string {
	return strings.TrimSuffix(t.In(g.view.At.Location()).Format("2 Jan 2006 15:04"), " 00:00")
}
