package lookahead

import (
	"cmp"
	"fmt"
	"math"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

// A move is a new forecast start. For a package that follows its activity it is
// a change to the schedule's forecast; for one with its own dates, to those.
type move struct {
	Start time.Time `json:"start"`
}

var forecasts = approval.Define(Module, approval.Kind[move]{
	Name:      "package_forecast",
	Approvers: superintendents,
	Lifetime:  proposalLifetime,
	Watches:   schedules.Watches(),
	Evidence:  forecastEvidence,
	Apply:     applyForecast,
})

func init() {
	action.On(Module, Packages, action.Spec{
		Name:        "propose_forecast",
		Description: "Propose a new forecast start for a package. The server runs it through the schedule and lists the first successors and the finish date that move. The baseline never does. The superintendent or a manager approves; then call apply_package_change.",
		Effect:      action.Edits,
		Roles:       crews,
	}, whileActive, proposeForecast)
}

// A moveEffect is what a move would do, by today's schedule.
type moveEffect struct {
	*standing
	days   Span
	change *impact.Change // nil if the schedule is not touched
	lines  []approval.Change
}

func spanInWords(c *action.Call, start, finish time.Time) string {
	if first, last := dayInWords(c, start), dayInWords(c, finish); first != last {
		return first + " to " + last
	}
	return cmp.Or(dayInWords(c, start), "no date")
}

func effectOf(c *action.Call, id string, m move) (moveEffect, error) {
	s, st, err := judgeNow(c, id)
	if err != nil {
		return moveEffect{}, err
	}
	length := int(math.Round(st.plan.Finish.Sub(st.plan.Start).Hours() / 24))
	start := m.Start.In(c.Location())
	effect := moveEffect{standing: st, days: Span{start, start.AddDate(0, 0, length)}}
	if _, scheduled := s.schedule.days(st.plan.Activity); scheduled && st.item.Body.Plan.Start.IsZero() && st.item.Body.Forecast == nil {
		if err := effect.runThrough(s); err != nil {
			return moveEffect{}, err
		}
	}
	own := approval.Change{
		What: "Forecast of " + id,
		From: spanInWords(c, st.plan.Start, st.plan.Finish),
		To:   spanInWords(c, effect.days.Start, effect.days.Finish),
	}
	if own.From == own.To {
		return moveEffect{}, refusal.New(refusal.RuleBroken, "%s would stay on %s.", id, own.From).
			Then("Give a later day. To start sooner, the work before it must be shortened in the schedule.")
	}
	effect.lines = append([]approval.Change{own}, effect.lines...)
	return effect, nil
}

// runThrough asks the CPM engine, and ends its lines with two on the whole project.
// What it says of other work is for insiders.
func (e *moveEffect) runThrough(s *site) error {
	const mostNamed = 6
	e.change = &impact.Change{Starts: []impact.Start{{Activity: e.plan.Activity, Date: calendar.FromTime(e.days.Start)}}}
	after, err := s.schedule.forecast.With(*e.change)
	if err != nil {
		return err
	}
	analysis, err := s.schedule.forecast.Impact(*e.change)
	if err != nil {
		return err
	}
	e.days, _ = s.schedule.daysIn(after.Result, e.plan.Activity)
	packages, err := listAll(s.c, Packages, &allPackages)
	insiders := &access.Audience{}
	named := map[string]bool{}
	for _, p := range packages {
		named[readiness.Key(p.Body.Plan.Activity)] = true
		was, _ := s.schedule.days(p.Body.Plan.Activity)
		now, _ := s.schedule.daysIn(after.Result, p.Body.Plan.Activity)
		if p.ID != e.plan.ID && !p.Body.Archived && !now.Start.Equal(was.Start) && len(e.lines) < mostNamed {
			what := p.ID + " " + p.Body.Plan.Title
			if !p.Body.Plan.Start.IsZero() {
				what = "The activity of " + what
			}
			e.lines = append(e.lines, approval.Change{
				What: what,
				From: dayInWords(s.c, was.Start),
				To:   dayInWords(s.c, now.Start),
				For:  insiders,
			})
		}
	}
	for _, activity := range s.schedule.forecast.Successors(e.plan.Activity) {
		was, _ := s.schedule.days(activity.Code)
		now, _ := s.schedule.daysIn(after.Result, activity.Code)
		if len(e.lines) < mostNamed && !named[readiness.Key(activity.Code)] && !now.Start.Equal(was.Start) {
			e.lines = append(e.lines, approval.Change{
				What: activity.Code + " " + activity.Name,
				From: dayInWords(s.c, was.Start),
				To:   dayInWords(s.c, now.Start),
				For:  insiders,
			})
		}
	}
	finish := approval.Change{What: analysis.Finish.Name, To: "stays on " + analysis.Finish.After.Words(), For: insiders}
	if analysis.Finish.After != analysis.Finish.Before {
		finish.From, finish.To = analysis.Finish.Before.Words(), analysis.Finish.After.Words()
	}
	e.lines = append(e.lines, approval.Change{
		What: "Activities that move in all",
		To:   fmt.Sprint(analysis.Moved),
		For:  insiders,
	}, finish)
	return err
}

type forecastInput struct {
	Start string `json:"start" minLength:"1" maxLength:"40" doc:"The new first day, such as 2027-03-08."`
	reasonInput
}

// A ForecastTicket is a proposal with what the server found that it would move.
type ForecastTicket struct {
	approval.Ticket
	Changes []approval.Change `json:"changes"`
}

func proposeForecast(c *action.Call, p *item.Item[Package], in forecastInput) (ForecastTicket, error) {
	dates := dateReader{c: c}
	m := move{midnight(c, dates.read("start", in.Start))}
	if dates.err != nil {
		return ForecastTicket{}, dates.err
	}
	if m.Start.Before(midnight(c, c.Now)) {
		return ForecastTicket{}, refusal.New(refusal.InvalidInput, "start: %s has passed, and a forecast is of the future.", in.Start)
	}
	effect, err := effectOf(c, p.ID, m)
	if err != nil {
		return ForecastTicket{}, err
	}
	if effect.verdict.State == readiness.Accepted {
		return ForecastTicket{}, refusal.New(refusal.WrongPhase, "The work of %s has been accepted.", p.ID).
			Then("It needs no forecast.")
	}
	ticket, err := forecasts.Propose(c, approval.Draft[move]{
		Subject:   p.Ref,
		Operation: m,
		Title:     "Move " + p.ID + " to " + dayInWords(c, m.Start),
		Reason:    in.Reason,
		Changes:   effect.lines,
	})
	return ForecastTicket{ticket, approval.ChangesFor(c, effect.lines)}, err
}

// forecastEvidence is today's dates and the move's effect on the project: if that
// is no longer what the approver saw, the approval lapses.
func forecastEvidence(c *action.Call, subject item.Ref, m move) ([]approval.Fact, error) {
	effect, err := effectOf(c, subject.ID, m)
	if err != nil {
		return nil, err
	}
	own := effect.lines[0]
	facts := []approval.Fact{{Name: own.What, Value: own.From}, {Name: "The dates that it would get", Value: own.To}}
	if effect.change != nil {
		for _, line := range effect.lines[len(effect.lines)-2:] {
			facts = append(facts, approval.Fact{Name: line.What, Value: phrase.Join(" → ", line.From, line.To), For: line.For})
		}
	}
	return facts, nil
}

func applyForecast(c *action.Call, p *item.Item[approval.Proposal], m move) (approval.Outcome, error) {
	effect, err := effectOf(c, p.Body.Subject.ID, m)
	if err != nil {
		return approval.Outcome{}, err
	}
	outcome := approval.Outcome{
		Summary:  fmt.Sprintf("%s is now forecast for %s.", effect.plan.ID, effect.lines[0].To),
		Previous: Span{effect.plan.Start, effect.plan.Finish},
	}
	if effect.change == nil {
		effect.item.Body.Forecast = &effect.days
		effect.item.Save()
		return outcome, nil
	}
	change, err := schedules.Apply(c, schedules.Order{
		Origin: p.Body.Subject,
		Key:    p.ID,
		Title:  p.Body.Title,
		Reason: p.Body.Reason,
		Change: *effect.change,
	})
	if err != nil {
		return approval.Outcome{}, err
	}
	outcome.Made = []item.Ref{change.Ref}
	return outcome, nil
}
