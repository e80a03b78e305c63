package lookahead

import (
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
)

// A site is a project's facts as seen from one moment. It holds everything,
// whoever is calling: a subcontractor's package is judged on the same evidence as
// anyone's. Load it again after a write.
type site struct {
	c        *action.Call
	view     readiness.View
	past     bool
	log      *recordLog
	gaps     []readiness.Gap
	schedule programme

	constraints []*item.Item[Constraint]
	byScope     map[string][]int
}

// A standing is a package with the gate's verdict on it.
type standing struct {
	item    *item.Item[Package]
	plan    readiness.Package // with its forecast dates
	facts   readiness.Facts   // all that bears on it
	gate    *readiness.Gate
	verdict readiness.Verdict
}

// pastDay is the argument by which a read looks back.
type pastDay struct {
	On string `json:"on,omitempty" alias:"date,as_of" maxLength:"40" doc:"A day such as 2027-03-08, to see things as known at its end. Now if left out."`
}

func (in pastDay) site(c *action.Call) (*site, error) {
	dates := dateReader{c: c}
	day := dates.read("on", in.On)
	switch {
	case dates.err != nil:
		return nil, dates.err
	case day.IsZero() || midnight(c, day).Equal(midnight(c, c.Now)):
		return siteNow(c)
	}
	return siteAt(c, readiness.EndOfDay(day))
}

func siteNow(c *action.Call) (*site, error) { return siteAt(c, c.Now) }

func siteAt(c *action.Call, at time.Time) (s *site, err error) {
	s = &site{c: c, view: readiness.AsKnown(at.In(c.Location())), past: at.Before(c.Now), byScope: map[string][]int{}}
	if s.log, err = loadRecords(c); err != nil {
		return nil, err
	}
	if s.gaps, err = loadGaps(c); err != nil {
		return nil, err
	}
	if s.schedule, err = loadProgramme(c, at); err != nil {
		return nil, err
	}
	constraints, err := listAll(c, Constraints, &allConstraints)
	if err != nil {
		return nil, err
	}
	for i, constraint := range constraints {
		if constraint, err = s.constraintThen(constraint); err != nil {
			return nil, err
		}
		s.constraints = append(s.constraints, constraint)
		for _, scope := range constraint.Body.Scopes {
			s.byScope[scope.Key()] = append(s.byScope[scope.Key()], i)
		}
	}
	return s, nil
}

// constraintThen has the scope and terms of the time. It keeps today's resolution,
// which carries its own two times.
func (s *site) constraintThen(now *item.Item[Constraint]) (*item.Item[Constraint], error) {
	then, err := Constraints.AsOf(s.c.Unscoped(), now, s.view.At)
	if err == nil && then != now {
		then.Body.Resolved, then.Body.ResolvedLearned = now.Body.Resolved, now.Body.ResolvedLearned
	}
	return then, err
}

// packages lists those that the caller may see, as they were planned at the time.
func (s *site) packages() ([]*item.Item[Package], error) {
	all, err := listAll(s.c, Packages, &allPackages)
	if err != nil {
		return nil, err
	}
	var seen []*item.Item[Package]
	for _, p := range all {
		// Before the first package was entered, the registers' history is seen through all of them.
		unborn := s.past && p.Created.After(s.view.At) && !all[0].Created.After(s.view.At)
		if unborn || !p.Body.Header().Audience.Admits(s.c.Actor) {
			continue
		}
		if p, err = Packages.AsOf(s.c.Unscoped(), p, s.view.At); err != nil {
			return nil, err
		}
		if !p.Body.Archived {
			seen = append(seen, p)
		}
	}
	return seen, nil
}

// plan gives a package its forecast dates: its own if it has any, else its activity's.
func (s *site) plan(p *item.Item[Package]) readiness.Package {
	plan := p.Body.Plan
	plan.ID = p.ID
	if forecast := p.Body.Forecast; forecast != nil {
		plan.Start, plan.Finish = forecast.Start, forecast.Finish
	}
	if days, ok := s.schedule.days(plan.Activity); ok && plan.Start.IsZero() {
		plan.Start, plan.Finish = days.Start, days.Finish
	}
	plan.Finish = firstTime(plan.Finish, plan.Start)
	return plan
}

func (s *site) constraintsOn(plan *readiness.Package) []*item.Item[Constraint] {
	var positions []int
	for _, key := range plan.ScopeKeys() {
		positions = append(positions, s.byScope[key]...)
	}
	slices.Sort(positions)
	var covering []*item.Item[Constraint]
	for _, position := range slices.Compact(positions) {
		covering = append(covering, s.constraints[position])
	}
	return covering
}

// judge asks the gate about one package, at a cost that does not grow with the project.
func (s *site) judge(p *item.Item[Package]) *standing {
	st := &standing{item: p, plan: s.plan(p)}
	st.facts = readiness.Facts{Records: s.log.records(s.log.about(&st.plan)), Gaps: s.gaps}
	for _, constraint := range s.constraintsOn(&st.plan) {
		st.facts.Constraints = append(st.facts.Constraints, forGate(constraint))
	}
	st.gate = readiness.NewGate(st.facts, s.view)
	st.verdict = st.gate.Judge(&st.plan)
	return st
}

// seenFrom judges the same package and facts in another view.
func (st *standing) seenFrom(view readiness.View) readiness.Verdict {
	return readiness.NewGate(st.facts, view).Judge(&st.plan)
}

// judgeNow is for a call about one package.
func judgeNow(c *action.Call, id string) (*site, *standing, error) {
	p, err := Packages.Get(c, id)
	if err != nil {
		return nil, nil, err
	}
	s, err := siteNow(c)
	if err != nil {
		return nil, nil, err
	}
	return s, s.judge(p), nil
}

// gateAround holds the records that could supersede or confirm one record.
func (s *site) gateAround(record *readiness.Record) *readiness.Gate {
	return readiness.NewGate(readiness.Facts{Records: s.log.records(s.log.under(subjectsOf(record)))}, s.view)
}
