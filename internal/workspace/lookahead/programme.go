package lookahead

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

// A programme is the project's forecast, which may be nil, in the project's zone.
type programme struct {
	forecast *schedules.Schedule
	zone     *time.Location
}

func loadProgramme(c *action.Call, at time.Time) (programme, error) {
	forecast, err := schedules.AsOf(c, at)
	return programme{forecast, c.Location()}, err
}

// days gives an activity's first and last day.
func (p programme) days(code string) (Span, bool) {
	if p.forecast == nil {
		return Span{}, false
	}
	return p.daysIn(p.forecast.Result, code)
}

func (p programme) daysIn(result *cpm.Result, code string) (Span, bool) {
	i, found := result.Find(code)
	if !found || code == "" {
		return Span{}, false
	}
	dates := result.Dates[i]
	first := dates.Start.Day()
	return Span{first.Start().In(p.zone), max(first, dates.Finish.FinishDay()).Start().In(p.zone)}, true
}

// baseline is the start first planned: the package's own, or its activity's.
func (s *site) baseline(p *item.Item[Package]) (time.Time, error) {
	if !p.Body.Plan.Start.IsZero() || s.schedule.forecast == nil {
		return p.Body.Plan.Start, nil
	}
	baseline, err := s.schedule.forecast.Baseline(s.c)
	if baseline == nil {
		return time.Time{}, err
	}
	days, _ := s.schedule.daysIn(baseline, p.Body.Plan.Activity)
	return days.Start, nil
}

// downstream gives the keys of the activities that wait for one, directly or not.
func (p programme) downstream(code string) map[string]bool {
	keys := map[string]bool{}
	if _, found := p.days(code); found {
		i, _ := p.forecast.Find(code)
		for _, later := range p.forecast.Downstream(i) {
			keys[readiness.Key(p.forecast.Schedule.Activities[later].Code)] = later != i
		}
	}
	return keys
}
