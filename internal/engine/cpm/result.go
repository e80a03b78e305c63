package cpm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// Dates are what the passes found for one activity.
type Dates struct {
	// Start and Finish are the dates of the bar: actual where there is one, else early.
	Start, Finish Time
	// For started work, the early and late dates describe what remains.
	EarlyStart, EarlyFinish Time
	LateStart, LateFinish   Time

	Remaining             Minutes
	TotalFloat, FreeFloat Minutes // zero for finished work
	Longest               bool    // on the longest path
	Critical              bool    // by the schedule's own definition
}

// A Result is a computed schedule. It is safe for concurrent use.
type Result struct {
	*Network
	Dates  []Dates // as Schedule.Activities
	Finish Time

	pass    *Pass
	indexed sync.Once
	byCode  map[string]int
}

// Compute schedules s, which must not change afterwards.
func Compute(s *Schedule) (*Result, error) {
	n, err := Compile(s)
	if err != nil {
		return nil, err
	}
	p := n.NewPass()
	p.Run()
	r := &Result{Network: n, Dates: make([]Dates, len(n.nodes)), Finish: p.finish, pass: p}
	longest := make([]bool, len(n.nodes))
	p.MarkLongest(None, longest)
	for _, i := range n.order {
		r.record(int(i), p.early[i], p.latest[i])
		if d := &r.Dates[i]; !n.nodes[i].complete {
			d.Remaining, d.FreeFloat, d.Longest = p.used[i], p.freeFloat(i), longest[i]
			d.Critical = d.TotalFloat <= s.Options.CriticalFloat
			if s.Options.CriticalIsLongest {
				d.Critical = d.Longest
			}
		}
	}
	var summaries []int
	for i := range n.nodes {
		if kind := n.nodes[i].kind; kind == LevelOfEffort {
			r.stretch(i)
		} else if kind == WBSSummary {
			summaries = append(summaries, i)
		}
	}
	if len(summaries) > 0 {
		r.summarise(summaries)
	}
	return r, nil
}

func (r *Result) record(i int, early, late ends) {
	a, c, d := &r.Schedule.Activities[i], r.nodes[i].calendar, &r.Dates[i]
	*d = Dates{
		Start: early.start, Finish: early.finish,
		EarlyStart: early.start, EarlyFinish: early.finish, LateStart: late.start, LateFinish: late.finish,
	}
	if t := a.Actual(true); t != 0 {
		d.Start = t
	}
	if t := a.Actual(false); t != 0 {
		d.Finish = t
	}
	if a.Status == Complete {
		d.Start = min(d.Start, d.Finish)
		return
	}
	d.Remaining = c.Work(early.start, early.finish)
	start, finish := c.Work(early.start, late.start), c.Work(early.finish, late.finish)
	d.TotalFloat = [...]Minutes{FinishFloat: finish, StartFloat: start, SmallestFloat: min(start, finish)}[r.Schedule.Options.Float]
}

// Shown returns an activity's dates as its own program shows them. MS Project
// puts actual dates in place of the early and late ones.
func (r *Result) Shown(i int) Dates {
	d, status := r.Dates[i], r.Schedule.Activities[i].Status
	if r.Schedule.Options.MSProject && status != NotStarted {
		d.EarlyStart, d.LateStart = d.Start, d.Start
		if status == Complete {
			d.EarlyFinish, d.LateFinish = d.Finish, d.Finish
		}
	}
	return d
}

// Find returns the activity with the given code. Letter case and surrounding
// space matter only where they tell two activities apart.
func (r *Result) Find(code string) (int, bool) {
	r.indexed.Do(func() {
		activities := r.Schedule.Activities
		r.byCode = make(map[string]int, len(activities))
		for i := range activities {
			r.byCode[strings.ToUpper(activities[i].Code)] = i
		}
		for i := range activities {
			r.byCode[activities[i].Code] = i
		}
	})
	i, ok := r.byCode[code]
	if !ok {
		i, ok = r.byCode[strings.ToUpper(strings.TrimSpace(code))]
	}
	return i, ok
}

// An UnknownActivityError names a code that the schedule does not hold.
type UnknownActivityError struct{ Code string }

func (e *UnknownActivityError) Error() string {
	return fmt.Sprintf("the schedule has no activity %.60q", e.Code)
}

// Lookup is Find with an *UnknownActivityError for a miss.
func (r *Result) Lookup(code string) (int, error) {
	if i, ok := r.Find(code); ok {
		return i, nil
	}
	return None, &UnknownActivityError{Code: code}
}

// Target is Lookup for an activity whose finish Pass.Forward decides, as a study of that finish needs.
func (r *Result) Target(code string) (int, error) {
	i, err := r.Lookup(code)
	if err != nil {
		return None, err
	}
	if a := &r.Schedule.Activities[i]; !a.Open() || a.Has(AsLateAsPossible) {
		return None, fmt.Errorf("%s is finished, spans other work or is as late as possible, so the work before it does not set its date", a.Label())
	}
	return i, nil
}

// FinishOf returns the finish of activity i, or the project's for None.
func (r *Result) FinishOf(i int) Time {
	if i == None {
		return r.Finish
	}
	return r.Dates[i].Finish
}

// Days returns working time in the displayed days of activity i, or the project's for None.
func (r *Result) Days(i int, m Minutes) float64 {
	if i == None {
		return r.Schedule.Calendars[r.Schedule.Calendar].Days(m)
	}
	return r.Schedule.CalendarOf(i).Days(m)
}

// Drives reports whether a link has no slack: its successor waits for it.
func (r *Result) Drives(link int) bool { return r.pass.drives(int32(link)) }

// DrivingPath returns one chain of links that sets the finish of activity i,
// or the project's for None. See Pass.DrivingPath.
func (r *Result) DrivingPath(i int) []PathStep { return r.pass.DrivingPath(i) }

// Required restates an outside link as the earliest start that it allows, or
// if it is outgoing as the latest finish.
func (r *Result) Required(link OutsideLink) Time {
	c, work := r.Calendar(link.Activity), r.Dates[link.Activity].Remaining
	switch {
	case link.Incoming && link.Type.ToStart():
		return c.Add(link.Date, link.Lag)
	case link.Incoming:
		return c.Add(link.Date, link.Lag-work)
	case link.Type.FromStart():
		return c.Add(link.Date, work-link.Lag)
	default:
		return c.Add(link.Date, -link.Lag)
	}
}

// WithoutCrews returns activity i as a file without resources must state it:
// on the calendar of the crew that works longest, for as long as it now takes.
func (r *Result) WithoutCrews(i int) Activity {
	a, d := r.Schedule.Activities[i], &r.Dates[i]
	if len(a.Crews) == 0 || a.Status == Complete {
		a.Crews = nil
		return a
	}
	a.Calendar = slices.MaxFunc(a.Crews, func(a, b Crew) int { return cmp.Compare(a.Remaining, b.Remaining) }).Calendar
	a.Type, a.Crews = Task, nil
	a.SetRemaining(r.calendars[a.Calendar].Work(d.EarlyStart, d.EarlyFinish))
	return a
}

// A Span is a start and a finish. Both are zero where there is no work.
type Span struct{ Start, Finish Time }

// Headings returns the span of the work under each WBS node.
func (r *Result) Headings() []Span {
	s := r.Schedule
	spans := make([]Span, len(s.WBS))
	widen := func(node int, by Span) {
		if node != None && by.Finish != 0 {
			spans[node] = Span{min(cmp.Or(spans[node].Start, by.Start), by.Start), max(spans[node].Finish, by.Finish)}
		}
	}
	for i := range s.Activities {
		widen(s.Activities[i].WBS, Span{r.Dates[i].Start, r.Dates[i].Finish})
	}
	for node := len(spans) - 1; node >= 0; node-- {
		widen(s.WBS[node].Parent, spans[node])
	}
	return spans
}
