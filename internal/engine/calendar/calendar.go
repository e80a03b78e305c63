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

// bucketBits sets the grain of the table from position to day: 256 minutes.
const bucketBits = 8

// A Calendar is a Definition prepared for arithmetic. It is safe for
// concurrent use.
//
// The whole weeks that hold exceptions are tabulated day by day. Outside them
// the week repeats, so a division finds the position.
type Calendar struct {
	week       [7][]Shift // from Saturday, like Day
	weekBefore [8]Minutes // working time in a week before each of its days

	first    Day       // a Saturday, at position zero
	before   []int32   // position at the start of each tabulated day, and after the last
	pattern  []int32   // each tabulated day's entry in patterns
	patterns [][]Shift // the seven weekdays, then the exceptions
	bucket   []int32   // the first day that ends after position i<<bucketBits
}

// New prepares a calendar. One whose ordinary week has no work follows the
// standard week outside its exceptions, so that every duration has an end.
func New(d *Definition) *Calendar {
	c := &Calendar{}
	ordinary := d.Week
	if d.WeekLength() == 0 {
		ordinary = Standard().Week
	}
	for i := range c.week {
		weekday := Day(i).Weekday()
		c.week[i] = tidy(ordinary[weekday])
		c.weekBefore[i+1] = c.weekBefore[i] + length(c.week[i])
		c.patterns = append(c.patterns, tidy(d.Week[weekday]))
	}
	c.tabulate(d)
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

func (c *Calendar) tabulate(d *Definition) {
	var days int
	c.first, days = d.window()
	c.pattern = make([]int32, days)
	for i := range c.pattern {
		c.pattern[i] = int32(i % 7)
	}
	for day, shifts := range d.Exceptions {
		if day >= FirstException && day <= LastException {
			c.pattern[day-c.first] = int32(len(c.patterns))
			c.patterns = append(c.patterns, tidy(shifts))
		}
	}
	c.before = make([]int32, days+1)
	for i, pattern := range c.pattern {
		c.before[i+1] = c.before[i] + int32(length(c.patterns[pattern]))
	}
	c.bucket = make([]int32, 0, c.before[days]>>bucketBits+1)
	for i := range days {
		for int32(len(c.bucket))<<bucketBits < c.before[i+1] {
			c.bucket = append(c.bucket, int32(i))
		}
	}
}

// Position returns the working minutes elapsed at t, from an arbitrary origin.
func (c *Calendar) Position(t Time) Minutes {
	day := floorDiv(int64(t), dayMinutes)
	clock := Minutes(int64(t) - day*dayMinutes)
	position, shifts := c.day(day - int64(c.first))
	for _, shift := range shifts {
		if clock <= shift.From {
			break
		}
		position += min(clock, shift.To) - shift.From
	}
	return position
}

// day returns the starting position and the shifts of the nth day after first.
func (c *Calendar) day(n int64) (Minutes, []Shift) {
	days := int64(len(c.pattern))
	var origin Minutes
	if n >= days {
		n, origin = n-days, Minutes(c.before[days])
	} else if n >= 0 {
		return Minutes(c.before[n]), c.patterns[c.pattern[n]]
	}
	weeks := floorDiv(n, 7)
	weekday := n - 7*weeks
	return origin + Minutes(weeks)*c.weekBefore[7] + c.weekBefore[weekday], c.week[weekday]
}

// StartAt returns the latest instant with the given position: the one at
// which work goes on.
func (c *Calendar) StartAt(position Minutes) Time {
	day, rest, shifts := c.locate(position)
	last := len(shifts) - 1
	for _, shift := range shifts[:last] {
		if rest < shift.To-shift.From {
			return Time(day*dayMinutes) + Time(shift.From+rest)
		}
		rest -= shift.To - shift.From
	}
	return Time(day*dayMinutes) + Time(shifts[last].From+rest)
}

// FinishAt returns the earliest instant with the given position: the end of
// the working minute before it.
func (c *Calendar) FinishAt(position Minutes) Time { return c.StartAt(position-1) + 1 }

// locate finds the day that holds the working minute which begins at
// position, and how much of that day's work lies before it.
func (c *Calendar) locate(position Minutes) (day int64, rest Minutes, shifts []Shift) {
	day = int64(c.first)
	if total := Minutes(c.before[len(c.pattern)]); position >= total {
		day, position = day+int64(len(c.pattern)), position-total
	} else if position >= 0 {
		i := c.bucket[position>>bucketBits]
		for Minutes(c.before[i+1]) <= position {
			i++
		}
		return day + int64(i), position - Minutes(c.before[i]), c.patterns[c.pattern[i]]
	}
	weeks := floorDiv(int64(position), int64(c.weekBefore[7]))
	rest = position - Minutes(weeks)*c.weekBefore[7]
	weekday := 0
	for c.weekBefore[weekday+1] <= rest {
		weekday++
	}
	return day + 7*weeks + int64(weekday), rest - c.weekBefore[weekday], c.week[weekday]
}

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
