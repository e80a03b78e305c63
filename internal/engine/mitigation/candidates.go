package mitigation

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// maxCandidates bounds the activities that are suggested.
const maxCandidates = 8

// A Candidate is work on the longest path, for which a price is worth asking.
type Candidate struct {
	Activity  string  `json:"activity"`
	Name      string  `json:"name"`
	Remaining float64 `json:"remaining_days"`
	CouldWin  float64 `json:"could_win_days" doc:"Working days won if it alone is shortened by the days asked for, or as far as it can be. Zero means that parallel work must be shortened too."`
}

// suggest answers a request without levers: it shortens each activity on the
// longest path alone, and returns those that win most.
func suggest(ctx context.Context, r *cpm.Result, target, days int) (*Plan, error) {
	plan := &Plan{FinishBefore: r.FinishOf(target), Finish: r.FinishOf(target), Uses: []Use{}}
	pass, longest := r.NewPass(), make([]bool, len(r.Dates))
	pass.Forward()
	pass.MarkLongest(target, longest)
	var onPath []int
	for i := range r.Dates {
		if longest[i] && r.Schedule.Activities[i].Open() && spareDays(r, i) > 0 {
			onPath = append(onPath, i)
		}
	}
	// If there is no time to try them all, the longest have most to give.
	slices.SortStableFunc(onPath, func(a, b int) int { return cmp.Compare(spareDays(r, b), spareDays(r, a)) })
	for _, i := range onPath[:min(len(onPath), triesFor(r))] {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		a, whole := &r.Schedule.Activities[i], pass.Durations[i]
		pass.Durations[i] = r.Dates[i].Remaining - r.Schedule.CalendarOf(i).FromDays(float64(min(days, spareDays(r, i))))
		pass.Forward()
		pass.Durations[i] = whole
		won := max(r.Calendar(target).Work(pass.Finish(target), plan.FinishBefore), 0)
		plan.Candidates = append(plan.Candidates, Candidate{
			Activity: a.Code, Name: a.Name, Remaining: r.Days(i, r.Dates[i].Remaining), CouldWin: r.Days(target, won),
		})
	}
	plan.Tried = len(plan.Candidates)
	slices.SortStableFunc(plan.Candidates, func(a, b Candidate) int { return cmp.Compare(b.CouldWin, a.CouldWin) })
	plan.Candidates = plan.Candidates[:min(plan.Tried, maxCandidates)]
	plan.Summary = "No work on the longest path has a day to spare. Look for links to overlap, or for a constraint that sets the finish."
	if len(onPath) > 0 {
		plan.Summary = fmt.Sprintf("Nothing is offered yet. The longest path has %s that could be shortened, and these win most. "+
			"Offer those that can be, each with its most days and its price a day.", phrase.Count(len(onPath), "task"))
	}
	return plan, nil
}

// spareDays returns the whole days by which an activity can be shortened. Some work must be left.
func spareDays(r *cpm.Result, i int) int {
	return max(int((r.Dates[i].Remaining-1)/r.Schedule.CalendarOf(i).FromDays(1)), 0)
}

// triesFor returns how many times a search may schedule a network.
func triesFor(r *cpm.Result) int {
	const fewest, most = 200, 300_000
	return min(max(effort/max(len(r.Dates), 1), fewest), most)
}
