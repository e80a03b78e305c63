// Package calendar turns instants into working time and back.
//
// A Calendar gives each instant a position: the working minutes elapsed by
// then. Friday 17:00 and Monday 08:00 share a position, so a position has two
// spellings: StartAt gives the later and FinishAt the earlier. All three
// conversions take constant time, allocate nothing and never search for a
// working day. Times are wall-clock readings; no zone or daylight saving applies.
package calendar

// Exceptions count from 1970 to 2149, which bounds the size of a calendar's tables.
const (
	FirstException Day = 25569
	LastException  Day = 91312
)

const weekMinutes = 7 * dayMinutes

// A Calendar is a Definition prepared for arithmetic. It is safe for
// concurrent use.
//
// The whole weeks that hold exceptions are tabulated, with an ordinary week on
// either side. Any other date is folded into one of those two. Dates and
// durations vary too irregularly for a processor to predict, so the
// conversions are arithmetic and look-ups, with hardly a branch.
type Calendar struct {
	origin     Time    // the start of the table, at position zero
	weekLength Minutes // working time in an ordinary week
	// Where the table's last week begins.
	lastWeek         Time
	lastWeekPosition Minutes

	stretches []stretch // in order, then one that marks the end
	byDay     []int32   // each day's first stretch, then the end
	byHour    []int32   // the stretch in which each hour of work begins
}

// A stretch is one shift on one day. It ends at the next one's position.
type stretch struct {
	start    int32 // minutes after the origin
	position int32
}

// New prepares a calendar. One whose ordinary week has no work follows the
// standard week outside its exceptions, so that every duration has an end.
func New(d *Definition) *Calendar {
	first, days := d.window()
	c := &Calendar{origin: (first - 7).Start(), lastWeek: (first + Day(days)).Start()}
	c.tabulate(d.tableShifts(first, days))
	c.weekLength = Minutes(c.stretches[c.byDay[7]].position)
	c.lastWeekPosition = Minutes(c.stretches[c.byDay[days+7]].position)
	return c
}

// TableDays returns how many days New would tabulate for d.
func (d *Definition) TableDays() int {
	_, days := d.window()
	return days
}

// window returns the whole weeks that hold d's exceptions.
func (d *Definition) window() (first Day, days int) {
	first, last := LastException, FirstException-1
	for day := range d.Exceptions {
		if day >= FirstException && day <= LastException {
			first, last = min(first, day), max(last, day)
		}
	}
	if last < first {
		return 0, 0
	}
	first -= first % 7
	return first, int(last-first)/7*7 + 7
}

// tableShifts returns the shifts of each day in a window, and in a week before and after it.
func (d *Definition) tableShifts(first Day, days int) [][]Shift {
	ordinary := d.Week
	if d.WeekLength() == 0 {
		ordinary = Standard().Week
	}
	var inside, outside [7][]Shift
	for i := range inside {
		weekday := (first + Day(i)).Weekday()
		inside[i], outside[i] = tidy(d.Week[weekday]), tidy(ordinary[weekday])
	}
	table := append(make([][]Shift, 0, days+14), outside[:]...)
	for range days / 7 {
		table = append(table, inside[:]...)
	}
	for day, shifts := range d.Exceptions {
		if day >= FirstException && day <= LastException {
			table[7+day-first] = tidy(shifts)
		}
	}
	return append(table, outside[:]...)
}

func (c *Calendar) tabulate(days [][]Shift) {
	c.byDay = make([]int32, len(days)+1)
	for day, shifts := range days {
		c.byDay[day+1] = c.byDay[day] + int32(len(shifts))
	}
	c.stretches = make([]stretch, 0, c.byDay[len(days)]+1)
	var position Minutes
	for day, shifts := range days {
		for _, shift := range shifts {
			c.stretches = append(c.stretches, stretch{start: int32(Minutes(day)*FullDay + shift.From), position: int32(position)})
			position += shift.To - shift.From
		}
	}
	c.stretches = append(c.stretches, stretch{position: int32(position)})
	c.byHour = make([]int32, 0, position/Hour+1)
	for i, next := range c.stretches[1:] {
		for Minutes(len(c.byHour))*Hour < Minutes(next.position) {
			c.byHour = append(c.byHour, int32(i))
		}
	}
}

// Position returns the working minutes elapsed at t, from an arbitrary origin.
func (c *Calendar) Position(t Time) Minutes {
	weeks := floorDiv(int64(t-min(max(t, c.origin), c.lastWeek)), weekMinutes)
	minute := int32(int64(t-c.origin) - weeks*weekMinutes)
	day := uint32(minute) / dayMinutes
	first, end := c.byDay[day], c.byDay[day+1]
	position := c.stretches[first].position
	for i := first; i < end; i++ {
		s, next := c.stretches[i], c.stretches[i+1]
		position += min(max(minute-s.start, 0), next.position-s.position)
	}
	return Minutes(position) + Minutes(weeks)*c.weekLength
}

// StartAt returns the latest instant with the given position: the one at
// which work goes on.
func (c *Calendar) StartAt(position Minutes) Time {
	weeks := floorDiv(int64(position-min(max(position, 0), c.lastWeekPosition)), int64(c.weekLength))
	within := int32(position - Minutes(weeks)*c.weekLength)
	i := c.byHour[uint32(within)/uint32(Hour)]
	for c.stretches[i+1].position <= within {
		i++
	}
	s := c.stretches[i]
	return c.origin + Time(weeks*weekMinutes) + Time(s.start+within-s.position)
}

// FinishAt returns the earliest instant with the given position: the end of
// the working minute before it.
func (c *Calendar) FinishAt(position Minutes) Time { return c.StartAt(position-1) + 1 }

// Add moves t by working time. Forward it lands on a finish, backward on a
// start, and zero leaves t alone.
func (c *Calendar) Add(t Time, work Minutes) Time {
	switch {
	case work > 0:
		return c.FinishAt(c.Position(t) + work)
	case work < 0:
		return c.StartAt(c.Position(t) + work)
	default:
		return t
	}
}

// Work returns the working time from one instant to another, negative if to is earlier.
func (c *Calendar) Work(from, to Time) Minutes { return c.Position(to) - c.Position(from) }
