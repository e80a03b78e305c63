package calendar

import (
	"cmp"
	"math"
	"slices"
	"time"
)

// A Shift is a stretch of work within one day, in minutes after midnight.
type Shift struct{ From, To Minutes }

// A Definition is a calendar as a scheduling program states it.
type Definition struct {
	Key  string // the file's own identifier; empty for a calendar made here
	Name string
	// DayLength only turns working time into displayed days.
	DayLength Minutes
	Week      [7][]Shift // indexed by time.Weekday
	// Exceptions replace a day's shifts. An empty list is a holiday.
	Exceptions map[Day][]Shift
}

// Standard returns Monday to Friday, 08:00 to 17:00 with an hour for lunch.
func Standard() Definition {
	d := Definition{Name: "Standard", DayLength: 8 * Hour}
	for day := time.Monday; day <= time.Friday; day++ {
		d.Week[day] = []Shift{{8 * Hour, 12 * Hour}, {13 * Hour, 17 * Hour}}
	}
	return d
}

// Continuous returns the calendar on which every minute counts.
func Continuous() Definition {
	d := Definition{Name: "Calendar days", DayLength: FullDay}
	for day := range d.Week {
		d.Week[day] = []Shift{{0, FullDay}}
	}
	return d
}

// WeekLength returns the working time in a week without exceptions.
func (d *Definition) WeekLength() Minutes {
	var total Minutes
	for _, shifts := range d.Week {
		total += length(tidy(shifts))
	}
	return total
}

// HasWork reports whether any day at all is worked.
func (d *Definition) HasWork() bool {
	for _, shifts := range d.Exceptions {
		if len(tidy(shifts)) > 0 {
			return true
		}
	}
	return d.WeekLength() > 0
}

// IsContinuous reports whether every minute is worked.
func (d *Definition) IsContinuous() bool {
	return len(d.Exceptions) == 0 && d.WeekLength() == 7*FullDay
}

// On returns the shifts of one date.
func (d *Definition) On(day Day) []Shift {
	if shifts, ok := d.Exceptions[day]; ok {
		return shifts
	}
	return d.Week[day.Weekday()]
}

// SameTimes reports whether two calendars work the same minutes.
func (d *Definition) SameTimes(other *Definition) bool {
	for day := range d.Week {
		if !slices.Equal(tidy(d.Week[day]), tidy(other.Week[day])) {
			return false
		}
	}
	for _, exceptions := range []map[Day][]Shift{d.Exceptions, other.Exceptions} {
		for day := range exceptions {
			if !slices.Equal(tidy(d.On(day)), tidy(other.On(day))) {
				return false
			}
		}
	}
	return true
}

// Inherit adds the exceptions of a base calendar; d's own win.
func (d *Definition) Inherit(base *Definition) {
	for day, shifts := range base.Exceptions {
		if _, own := d.Exceptions[day]; !own {
			d.Except(day, shifts)
		}
	}
}

// Except sets the shifts of one date.
func (d *Definition) Except(day Day, shifts []Shift) {
	if d.Exceptions == nil {
		d.Exceptions = map[Day][]Shift{}
	}
	d.Exceptions[day] = shifts
}

// Days returns working time in displayed days, to two decimals.
func (d *Definition) Days(m Minutes) float64 {
	return math.Round(100*float64(m)/float64(d.dayLength())) / 100
}

// FromDays returns the working time of so many displayed days.
func (d *Definition) FromDays(days float64) Minutes {
	return Minutes(math.Round(days * float64(d.dayLength())))
}

func (d *Definition) dayLength() Minutes {
	if d.DayLength > 0 {
		return d.DayLength
	}
	return 8 * Hour
}

// Between returns the shifts from one clock time to another. An end at or
// before the start runs over midnight, and both parts are worked on the same
// date, as scheduling programs have it.
func Between(from, to Minutes) []Shift {
	if to > from {
		return []Shift{{from, to}}
	}
	return tidy([]Shift{{0, to}, {from, FullDay}})
}

// Overlap returns the calendar that works only when both a and b do.
func Overlap(a, b *Definition) Definition {
	both := Definition{Name: a.Name + " and " + b.Name, DayLength: a.DayLength}
	for day := range both.Week {
		both.Week[day] = overlap(a.Week[day], b.Week[day])
	}
	for _, exceptions := range []map[Day][]Shift{a.Exceptions, b.Exceptions} {
		for day := range exceptions {
			both.Except(day, overlap(a.On(day), b.On(day)))
		}
	}
	return both
}

func overlap(a, b []Shift) []Shift {
	var both []Shift
	for _, x := range a {
		for _, y := range b {
			both = append(both, Shift{max(x.From, y.From), min(x.To, y.To)})
		}
	}
	return tidy(both)
}

// tidy returns the shifts in order, inside the day, merged where they touch.
func tidy(shifts []Shift) []Shift {
	sorted := slices.Clone(shifts)
	slices.SortFunc(sorted, func(a, b Shift) int { return cmp.Compare(a.From, b.From) })
	merged := sorted[:0]
	for _, shift := range sorted {
		shift = Shift{max(shift.From, 0), min(shift.To, FullDay)}
		switch last := len(merged) - 1; {
		case shift.To <= shift.From:
		case last >= 0 && shift.From <= merged[last].To:
			merged[last].To = max(merged[last].To, shift.To)
		default:
			merged = append(merged, shift)
		}
	}
	return merged
}

func length(shifts []Shift) Minutes {
	var total Minutes
	for _, shift := range shifts {
		total += shift.To - shift.From
	}
	return total
}
