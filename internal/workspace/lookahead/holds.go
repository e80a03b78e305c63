package lookahead

import (
	"cmp"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// Other workspaces place and lift constraints through these events.
func init() {
	action.Subscribe(Module, placeHold)
	action.Subscribe(Module, liftHold)
}

func findHold(c *action.Call, origin item.Ref, key string) (*item.Item[Constraint], error) {
	open, err := Constraints.List(c, item.Query{Parent: origin.ID, Statuses: []string{statusOpen}})
	for _, k := range open {
		if k.Body.Origin == origin && k.Body.HoldKey == key {
			return k, nil
		}
	}
	return nil, err
}

func placeHold(c *action.Call, hold works.Hold) error {
	var scopes []readiness.Scope
	for _, id := range tidyList(hold.Packages) {
		scopes = append(scopes, readiness.Scope("package:"+id))
	}
	for _, code := range tidyList(hold.Activities) {
		scopes = append(scopes, readiness.Scope("activity:"+code))
	}
	if len(scopes) == 0 {
		return liftHold(c, works.Lift{Origin: hold.Origin, Key: hold.Key, Why: "It no longer touches any work."})
	}
	people, err := loadParties(c)
	if err != nil {
		return err
	}
	open, err := findHold(c, hold.Origin, hold.Key)
	if err != nil {
		return err
	}
	constraint := Constraint{Origin: hold.Origin, HoldKey: hold.Key}
	if open != nil {
		constraint = open.Body
	}
	constraint.Title = hold.Title
	constraint.Kind = hold.Kind
	constraint.Scopes = scopes
	constraint.Blocking = !hold.Advisory
	if constraint.NeededBy = firstTime(hold.NeededBy, constraint.NeededBy); constraint.NeededBy.IsZero() {
		if constraint.NeededBy, err = firstStart(c, hold); err != nil {
			return err
		}
	}
	constraint.setOwner(people.member(cmp.Or(hold.Owner, constraint.OwnerUser, constraint.Owner, c.Actor.User)))
	if open == nil {
		_, err = logConstraint(c, constraint)
	} else if digest.Short(constraint) != digest.Short(open.Body) {
		open.Body = constraint
		open.Save()
	}
	return err
}

// firstStart is when a hold with no date of its own begins to cost time.
func firstStart(c *action.Call, hold works.Hold) (first time.Time, err error) {
	for _, query := range []works.Query{{IDs: hold.Packages}, {Activities: hold.Activities}} {
		if len(query.IDs)+len(query.Activities) == 0 {
			continue
		}
		held, err := sharePackages(c, query)
		if err != nil {
			return first, err
		}
		for _, p := range held {
			if p.State != readiness.Accepted && !p.Start.IsZero() && (first.IsZero() || p.Start.Before(first)) {
				first = p.Start
			}
		}
	}
	return first, nil
}

func liftHold(c *action.Call, lift works.Lift) error {
	open, err := findHold(c, lift.Origin, lift.Key)
	if open != nil {
		resolve(c, open, lift.Origin.ID, lift.Why)
	}
	return err
}
