package decision

import (
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

const notChecked = "Delay is not checked. "

func init() { Module.Provide(schedules.Pending(pendingFragnets)) }

// fragnet ties a piece of work into the schedule at the issue's activities.
func (issue Issue) fragnet(id string, steps []impact.Step, mitigation *Mitigation) impact.Change {
	change := impact.Change{ID: id, Name: issue.Title, Steps: steps, Activities: issue.Activities, Placement: issue.Placement}
	// Nothing was being made before the condition was found, however old the last update is.
	if found, err := time.Parse(time.DateOnly, issue.Found); err == nil {
		change.NotBefore = calendar.FromTime(found)
	}
	if mitigation != nil {
		change.Shorten, change.Overlap = mitigation.Shorten, mitigation.Overlap
	}
	return change
}

// chosenFragnet is the selected option's work, with its mitigation.
func (d Decision) chosenFragnet(id string) impact.Change {
	chosen, _ := d.chosen()
	if d.Impact == nil {
		return d.fragnet(id, chosen.Steps, nil)
	}
	return d.fragnet(id, chosen.Steps, d.Impact.Mitigation)
}

// analyse runs a fragnet through the forecast. If that cannot be done it says
// why, which is no error: the option stands, and its delay is not checked.
func analyse(c *action.Call, fragnet impact.Change) (analysis *impact.Analysis, whyNot string, err error) {
	forecast, err := schedules.Current(c)
	switch {
	case err != nil:
		return nil, "", err
	case forecast == nil:
		return nil, notChecked + "The project has no schedule.", nil
	case len(fragnet.Activities) == 0:
		return nil, notChecked + "The decision names no schedule activity.", nil
	}
	analysis, err = forecast.Impact(fitted(forecast, fragnet))
	if refused, ok := refusal.From(err); ok {
		return nil, notChecked + refused.Message, nil
	}
	return analysis, "", err
}

// fitted starts a fragnet at the data date if its day is past the whole
// schedule, as with a sample file from an old job.
func fitted(forecast *schedules.Schedule, fragnet impact.Change) impact.Change {
	if forecast != nil && fragnet.NotBefore >= forecast.Finish {
		fragnet.NotBefore = 0
	}
	return fragnet
}

func addToForecast(c *action.Call, d *record, order string) error {
	forecast, err := schedules.Require(c)
	if err != nil {
		return err
	}
	_, err = schedules.Apply(c, schedules.Order{
		Origin: d.Ref,
		Key:    order,
		Title:  d.ID + ": " + d.Body.selected().Title,
		Reason: d.Body.Title,
		Change: fitted(forecast, d.Body.chosenFragnet(d.ID)),
	})
	return err
}

// pendingFragnets returns the work that is chosen and not yet ordered, so that
// the schedule can try it all together.
func pendingFragnets(c *action.Call) ([]impact.Change, error) {
	open, err := inPhases(c, OptionSelected, ImpactSimulated, ReadyForApproval, Approved)
	if err != nil {
		return nil, err
	}
	forecast, err := schedules.Current(c)
	var fragnets []impact.Change
	for _, d := range open {
		if chosen, _ := d.Body.chosen(); chosen.Time != nil {
			fragnets = append(fragnets, fitted(forecast, d.Body.chosenFragnet(d.ID)))
		}
	}
	return fragnets, err
}

// An Activity is one that a decision holds up.
type Activity struct {
	Code   string   `json:"code"`
	Name   string   `json:"name" doc:"Empty if the schedule no longer has it."`
	Start  cpm.Time `json:"start,omitempty"`
	Finish cpm.Time `json:"finish,omitempty"`
	Float  float64  `json:"float_days"`
}

func activitiesOf(c *action.Call, codes []string) ([]Activity, error) {
	if len(codes) == 0 {
		return nil, nil
	}
	forecast, err := schedules.Current(c)
	activities := make([]Activity, len(codes))
	for i, code := range codes {
		a, _ := forecast.Activity(code)
		activities[i] = Activity{code, a.Name, a.Start, a.Finish, a.Float}
	}
	return activities, err
}

func activitiesMeant(c *action.Call, texts []string) ([]string, error) {
	if len(texts) == 0 {
		return nil, nil
	}
	forecast, err := schedules.Require(c)
	if err != nil {
		return nil, err
	}
	var codes []string
	for _, text := range texts {
		i, err := forecast.Resolve(text)
		if err != nil {
			return nil, err
		}
		code := forecast.At(i).Code
		if code != text {
			c.Corrected("activities: read %q as %q", text, code)
		}
		if !slices.Contains(codes, code) {
			codes = append(codes, code)
		}
	}
	return codes, nil
}
