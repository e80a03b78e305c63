package schedules

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/compare"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
)

// refit decides what each approved change still means under the current
// update. It starts from what was approved, so going back to an earlier
// update brings its changes back.
func refit(c *action.Call, setup Setup) error {
	changes, err := Changes.List(c, item.Query{Statuses: []string{InForce, Absorbed, Overtaken}})
	if len(changes) == 0 || err != nil {
		return err
	}
	update, err := load(c, setup, setup.Current)
	if err != nil {
		return err
	}
	forecast := update.Result
	for _, change := range changes {
		on, err := load(c, setup, change.Body.On)
		if err != nil {
			return err
		}
		body := change.Body
		body.Status, body.Why, body.Effective = InForce, "", body.Approved
		if on.Update.ID != update.Update.ID {
			carry(&body, on, update)
		}
		if body.Status == InForce {
			if next, _, err := impact.Apply(forecast, body.Effective); err != nil {
				body.Status, body.Why = Overtaken, sentence(err)
			} else {
				forecast = next
			}
		}
		if !reflect.DeepEqual(body, change.Body) {
			change.Body = body
			change.Save()
		}
	}
	return nil
}

// carry moves a change from the update that it was approved on to another.
func carry(change *Change, from, to *Schedule) {
	name := to.Update.ID
	if !compare.Related(from.Result, to.Result) {
		change.Status, change.Why = Overtaken, name+" seems to be another project's schedule."
		return
	}
	if len(change.Approved.Steps) > 0 && holdsSteps(to.Result, change.Approved.ID) {
		change.Status, change.Why = Absorbed, name+" holds its steps."
		change.AbsorbedBy = min(cmp.Or(change.AbsorbedBy, to.Update.Number), to.Update.Number)
		return
	}
	if change.AbsorbedBy != 0 && change.AbsorbedBy < to.Update.Number {
		// The scheduler may since have renamed the steps, or merged them into other work.
		change.Status, change.Why = Absorbed, "An update before "+name+" took its steps in."
		return
	}
	change.Effective = impact.Carry(change.Approved, from.Result, to.Result)
	switch {
	case len(change.Effective.Touches()) == 0:
		change.Status, change.Why = Overtaken, name+" has newer progress or durations for its activities, or no longer has them."
	case !slices.Equal(change.Effective.Steps, change.Approved.Steps) || !slices.Equal(change.Effective.Touches(), change.Approved.Touches()):
		change.Why = "Carried over to " + name + ", less the lead time that has passed and the activities that the update restates."
	}
}
