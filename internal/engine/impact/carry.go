package impact

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// Carry returns what is left of a change, approved on one update, under a
// later one. The scheduler's newer word wins: an edit is dropped where the
// update restates its activity, and steps where their activity has finished.
// Lead time that has passed between the data dates is not counted again.
func Carry(c Change, from, to *cpm.Result) Change {
	gone := func(code string) bool {
		i, ok := to.Find(code)
		return !ok || to.Schedule.Activities[i].Status == cpm.Complete
	}
	restated := func(code string) bool {
		i, _ := to.Find(code)
		j, known := from.Find(code)
		if gone(code) || !known {
			return true
		}
		is, was := &to.Schedule.Activities[i], &from.Schedule.Activities[j]
		return is.Status != was.Status || is.Remaining != was.Remaining || is.Constraints != was.Constraints || is.Resume != was.Resume
	}
	c.Durations = without(c.Durations, func(e Duration) bool { return restated(e.Activity) })
	c.Shorten = without(c.Shorten, func(e Shortening) bool { return restated(e.Activity) })
	c.Starts = without(c.Starts, func(e Start) bool { return restated(e.Activity) || e.Date <= to.Schedule.Now() })
	c.Overlap = without(c.Overlap, func(e Overlap) bool {
		return restated(e.Successor) || !slices.Equal(lags(from, e), lags(to, e))
	})
	c.Activities, c.Steps = without(c.Activities, gone), slices.Clone(c.Steps)

	passed := float64(to.Schedule.Now()-max(c.NotBefore, from.Schedule.Now())) / (24 * 60)
	for i := 0; i < len(c.Steps) && c.Steps[i].Lead && passed > 0; i++ {
		c.Steps[i].Days, passed = max(c.Steps[i].Days-passed, 0), passed-c.Steps[i].Days
	}
	if c.Steps = without(c.Steps, func(s Step) bool { return s.Days == 0 }); len(c.Steps) == 0 || len(c.Activities) == 0 {
		c.Steps, c.Activities = nil, nil
	}
	return c
}

// without returns a copy of list without what drop picks, and nil if nothing is left.
func without[T any](list []T, drop func(T) bool) []T {
	var kept []T
	for _, element := range list {
		if !drop(element) {
			kept = append(kept, element)
		}
	}
	return kept
}

func lags(r *cpm.Result, between Overlap) []cpm.Minutes {
	links, _ := LinksBetween(r, between.Predecessor, between.Successor) // no link, no lags
	all := make([]cpm.Minutes, len(links))
	for i, link := range links {
		all[i] = r.Schedule.Links[link].Lag
	}
	return all
}
