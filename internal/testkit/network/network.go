// Package network builds small schedules for tests.
package network

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// The calendars of every schedule built here. Both work 08:00 to 16:00.
const (
	FiveDay = iota
	SevenDay
)

// March returns an instant in March 2026, whose 2nd is a Monday. Days past 31 run on into April.
func March(day, hour int) cpm.Time { return calendar.Date(2026, 3, day, hour, 0) }

// Days returns so many working days.
func Days(n int) cpm.Minutes { return cpm.Minutes(n) * 8 * calendar.Hour }

// A Builder is a schedule that starts on Monday 2 March 2026.
type Builder struct{ *cpm.Schedule }

// Of builds a schedule from lines such as "C 3 A B:SS+2": a code, working days
// and predecessors. Zero days make a finish milestone.
func Of(lines ...string) Builder {
	five, seven := calendar.Definition{Name: "Five days", DayLength: Days(1)}, calendar.Definition{Name: "Seven days", DayLength: Days(1)}
	for day := range seven.Week {
		seven.Week[day] = []calendar.Shift{{From: 8 * calendar.Hour, To: 16 * calendar.Hour}}
	}
	copy(five.Week[1:6], seven.Week[1:6])
	b := Builder{&cpm.Schedule{Code: "TEST", Name: "Test", Start: March(2, 8), DataDate: March(2, 8), Calendars: []calendar.Definition{five, seven}}}
	for _, line := range lines {
		fields := strings.Fields(line)
		a := cpm.Activity{Code: fields[0], WBS: cpm.None}
		if a.SetRemaining(Days(number(fields[1]))); a.Remaining == 0 {
			a.Type = cpm.FinishMilestone
		}
		b.Activities = append(b.Activities, a)
	}
	for to, line := range lines {
		for _, field := range strings.Fields(line)[2:] {
			code, kind, _ := strings.Cut(field+":FS", ":")
			kind = strings.TrimSuffix(kind, ":FS")
			link := cpm.Link{From: b.Index(code), To: to, Type: cpm.LinkType(slices.Index([]string{"FS", "SS", "FF", "SF"}, kind[:2]))}
			if len(kind) > 2 {
				link.Lag = Days(number(kind[2:]))
			}
			b.Links = append(b.Links, link)
		}
	}
	return b
}

func number(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil {
		panic(err)
	}
	return n
}

// Index returns where an activity is.
func (b Builder) Index(code string) int {
	return slices.IndexFunc(b.Activities, func(a cpm.Activity) bool { return a.Code == code })
}

// At returns an activity, to edit.
func (b Builder) At(code string) *cpm.Activity { return &b.Activities[b.Index(code)] }

// Begin gives an activity an actual start and so many days left.
func (b Builder) Begin(code string, start cpm.Time, daysLeft int) {
	a := b.At(code)
	a.Status, a.ActualStart, a.Remaining = cpm.InProgress, start, Days(daysLeft)
}

// Finish gives an activity its actual dates.
func (b Builder) Finish(code string, start, finish cpm.Time) {
	a := b.At(code)
	a.Status, a.ActualStart, a.ActualFinish, a.Remaining = cpm.Complete, start, finish, 0
}

// Compute schedules it or fails the test.
func (b Builder) Compute(tb testing.TB) *cpm.Result {
	tb.Helper()
	r, err := cpm.Compute(b.Schedule)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

// Random builds a seeded network with about two links an activity. A mixed one
// has both calendars, holidays, every link type, and leads and lags.
func Random(seed uint64, activities int, mixed bool) Builder {
	random := rand.New(rand.NewPCG(seed, 1)) //nolint:gosec // repeatable by design
	b := Of()
	for day := 0; mixed && day < 3650; day += 1 + random.IntN(40) {
		b.Calendars[FiveDay].Except(March(3, 0).Day()+calendar.Day(day), nil)
	}
	// Predecessors lie within a window that grows with the network, which keeps the project's length in bounds.
	window := 4 + activities/50
	for i := range activities {
		a := cpm.Activity{Code: fmt.Sprintf("A%d", i), Name: fmt.Sprintf("Work %d", i), WBS: cpm.None}
		a.SetRemaining(Days(1 + random.IntN(8)))
		if mixed && random.IntN(4) == 0 {
			a.Calendar = SevenDay
		}
		b.Activities = append(b.Activities, a)
		from := i
		for range 1 + random.IntN(3) {
			if from -= 1 + random.IntN(window); from < 0 {
				break
			}
			link := cpm.Link{From: from, To: i}
			if mixed && random.IntN(3) == 0 {
				link.Type, link.Lag = cpm.LinkType(random.IntN(4)), Days(random.IntN(5)-1) //nolint:gosec // under four
			}
			b.Links = append(b.Links, link)
		}
	}
	return b
}
