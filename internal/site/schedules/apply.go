package schedules

import (
	"fmt"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
)

// An Order is a change that a person has approved.
type Order struct {
	// Origin and Key name the order, such as a decision and its proposal. The same pair applies once.
	Origin        item.Ref
	Key           string
	Title, Reason string
	Change        impact.Change
}

// Apply lays an approved change over the forecast, and emits Moved. The record
// that it returns keeps the previous values. The baseline and the updates stay as they are.
func Apply(c *action.Call, order Order) (*item.Item[Change], error) {
	c = c.Unscoped()
	earlier, err := Changes.List(c, item.Query{Parent: order.Origin.ID})
	if err != nil {
		return nil, err
	}
	for _, change := range earlier {
		if change.Body.Origin == order.Origin && change.Body.Key == order.Key && change.Body.Status != Withdrawn {
			return change, nil
		}
	}
	before, err := Require(c)
	if err != nil {
		return nil, err
	}
	// Steps are known again in a later update by their codes, so these must be the change's own.
	order.Change.ID = freeID(before.Result, order)
	analysis, err := before.Impact(order.Change)
	if err != nil {
		return nil, err
	}
	body := Change{
		Origin: order.Origin, Key: order.Key, Title: order.Title, Reason: order.Reason, Status: InForce,
		Approved: order.Change, Effective: order.Change, On: before.Update.ID, Finish: analysis.Finish, Summary: analysis.Summary,
	}
	for _, code := range order.Change.Touches() {
		if a, ok := before.Activity(code); ok {
			body.Previous = append(body.Previous, a)
		}
	}
	change, err := Changes.Create(c, body)
	if err != nil {
		return nil, err
	}
	return change, announce(c, before, Moved{Change: change.ID})
}

func freeID(r *cpm.Result, order Order) string {
	stem := order.Change.ID
	if stem == "" {
		stem = order.Origin.ID
	}
	id := stem
	for n := 2; holdsSteps(r, id); n++ {
		id = fmt.Sprintf("%s-%d", stem, n)
	}
	return id
}

func holdsSteps(r *cpm.Result, id string) bool {
	_, found := r.Find(id + ".1")
	return found
}

// Withdraw takes out of the forecast the changes that came from an origin, as
// when a decision is reopened. Steps that an update has absorbed stay in that update.
func Withdraw(c *action.Call, origin item.Ref, why string) error {
	changes, err := Changes.List(c.Unscoped(), item.Query{Parent: origin.ID, Statuses: []string{InForce, Absorbed, Overtaken}})
	for _, change := range changes {
		if err == nil && change.Body.Origin == origin {
			err = WithdrawChange(c, change, why)
		}
	}
	return err
}

// WithdrawChange takes one change out of the forecast, and emits Moved.
func WithdrawChange(c *action.Call, change *item.Item[Change], why string) error {
	c = c.Unscoped()
	before, err := Require(c)
	if err != nil {
		return err
	}
	change.Body.Status, change.Body.Why = Withdrawn, why
	change.Save()
	// A later change may have rested on this one's steps.
	if err := refit(c, before.Setup); err != nil {
		return err
	}
	return announce(c, before, Moved{Change: change.ID})
}

// Adopt makes an update the current one, carries the changes in force over to
// it, and emits Moved.
func Adopt(c *action.Call, update string) (*item.Item[Setup], error) {
	c = c.Unscoped()
	before, err := Current(c)
	if err != nil {
		return nil, err
	}
	var setup *item.Item[Setup]
	if before == nil {
		setup, err = Setups.CreateAs(c, SetupID, Setup{})
	} else {
		setup, err = Setups.Get(c, SetupID)
	}
	if err != nil {
		return nil, err
	}
	setup.Body.Current = update
	setup.Save()
	if err := refit(c, setup.Body); err != nil {
		return nil, err
	}
	return setup, announce(c, before, Moved{Update: update})
}

// announce fills in what differs from before, and emits the event.
func announce(c *action.Call, before *Schedule, event Moved) error {
	after, err := Require(c)
	if err != nil {
		return err
	}
	for i, d := range after.Dates {
		code := after.Schedule.Activities[i].Code
		if before != nil {
			if j, ok := before.Find(code); ok && before.Dates[j].Start == d.Start && before.Dates[j].Finish == d.Finish {
				continue
			}
		}
		event.Activities = append(event.Activities, code)
	}
	for i := 0; before != nil && i < len(before.Dates); i++ {
		code := before.Schedule.Activities[i].Code
		if _, kept := after.Find(code); !kept {
			event.Activities = append(event.Activities, code)
		}
	}
	return action.Emit(c, event)
}
