package p6

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

type object = map[string]any

// A network is the project as P6 has it now. Activities go by their Id, which is
// unique in a project and so serves as our key.
type network struct {
	activities map[string]gjson.Result
	links      map[[3]string]gjson.Result
}

// A plan is what P6 still lacks of a write. Whether it takes a batch whole is
// not documented, so each step is worked out from what is there.
type plan struct {
	newActivities, activities, newLinks, links []object
	waiting                                    int // links to activities that are not there yet
	// Conflicts can be overwritten on a person's word. What is missing cannot.
	conflicts, missing []string
}

func (d *driver) network(ctx context.Context) (network, error) {
	n := network{map[string]gjson.Result{}, map[[3]string]gjson.Result{}}
	if _, err := d.project(ctx); err != nil {
		return n, err
	}
	activities, err := d.owned(ctx, "activity", "ProjectObjectId", "Id,Name,WBSObjectId,CalendarObjectId,RemainingDuration,"+
		"PrimaryConstraintType,PrimaryConstraintDate,SecondaryConstraintType,SecondaryConstraintDate")
	if err != nil {
		return n, err
	}
	for _, row := range activities {
		n.activities[row.Get("Id").String()] = row
	}
	links, err := d.owned(ctx, "relationship", "SuccessorProjectObjectId", "PredecessorActivityObjectId,SuccessorActivityObjectId,Type,Lag")
	for _, row := range links {
		n.links[[3]string{row.Get("PredecessorActivityObjectId").String(), row.Get("SuccessorActivityObjectId").String(), row.Get("Type").String()}] = row
	}
	return n, err
}

// sameHours allows for the rounding of hours to minutes.
func sameHours(value gjson.Result, hours float64) bool { return math.Abs(value.Float()-hours) < 1.0/60 }

func sameDate(value gjson.Result, date string) bool {
	return wallClock(value) == date
}

// wallClock drops the zone that P6's description allows for and its dates do not mean.
func wallClock(date gjson.Result) string { return date.Str[:min(len(date.Str), len(remote.LocalTime))] }

func slotOf(limit remote.DateLimit) string {
	if limit.Secondary {
		return "SecondaryConstraint"
	}
	return "PrimaryConstraint"
}

func (n network) plan(write remote.Write) plan {
	var p plan
	added := map[string]bool{}
	for _, edit := range write.Activities {
		added[edit.Code] = edit.Beside != ""
		row, exists := n.activities[edit.Code]
		switch {
		case exists && edit.Beside != "" && row.Get("Name").String() != edit.Name:
			p.missing = append(p.missing, fmt.Sprintf("P6 has another activity under the ID %s.", edit.Code))
		case exists:
			p.edit(row, edit)
		case n.activities[edit.Beside].Exists():
			p.add(n.activities[edit.Beside], edit)
		default:
			p.missing = append(p.missing, fmt.Sprintf("P6 no longer has %s.", cmp.Or(edit.Beside, edit.Code)))
		}
	}
	for _, edit := range write.Links {
		from, to := n.activities[edit.From].Get("ObjectId"), n.activities[edit.To].Get("ObjectId")
		row, exists := n.links[[3]string{from.String(), to.String(), edit.Type}]
		body := object{"PredecessorActivityObjectId": from.Int(), "SuccessorActivityObjectId": to.Int(), "Type": edit.Type, "Lag": edit.Hours}
		switch {
		case !from.Exists() && !added[edit.From] || !to.Exists() && !added[edit.To] || !exists && !edit.New:
			p.missing = append(p.missing, fmt.Sprintf("%s can no longer be linked to %s as approved.", edit.From, edit.To))
		case !from.Exists() || !to.Exists():
			p.waiting++
		case !exists:
			p.newLinks = append(p.newLinks, body)
		case !sameHours(row.Get("Lag"), edit.Hours):
			if edit.New || !sameHours(row.Get("Lag"), edit.WasHours) {
				p.conflicts = append(p.conflicts, fmt.Sprintf("The lag from %s to %s is now %g hours in P6.", edit.From, edit.To, row.Get("Lag").Float()))
			}
			body["ObjectId"] = row.Get("ObjectId").Int()
			p.links = append(p.links, body)
		}
	}
	return p
}

func (p *plan) add(beside gjson.Result, edit remote.ActivityEdit) {
	body := object{"Id": edit.Code, "Name": edit.Name, "Type": "Task Dependent", "PlannedDuration": edit.Hours, "RemainingDuration": edit.Hours}
	for _, field := range []string{"ProjectObjectId", "WBSObjectId", "CalendarObjectId"} {
		body[field] = beside.Get(field).Int()
	}
	for _, limit := range edit.Limits {
		body[slotOf(limit)+"Type"], body[slotOf(limit)+"Date"] = limit.Type, limit.Date
	}
	p.newActivities = append(p.newActivities, body)
}

func (p *plan) edit(row gjson.Result, edit remote.ActivityEdit) {
	body := object{}
	if left := row.Get("RemainingDuration"); edit.Hours != edit.WasHours && !sameHours(left, edit.Hours) {
		if !sameHours(left, edit.WasHours) {
			p.conflicts = append(p.conflicts, fmt.Sprintf("%s now has %g hours left in P6, not %g.", edit.Code, left.Float(), edit.WasHours))
		}
		body["RemainingDuration"] = edit.Hours
	}
	for _, limit := range edit.Limits {
		slot := slotOf(limit)
		date := row.Get(slot + "Date")
		if sameDate(date, limit.Date) && row.Get(slot+"Type").String() == limit.Type {
			continue
		}
		if !sameDate(date, limit.WasDate) {
			p.conflicts = append(p.conflicts, fmt.Sprintf("The constraint on %s has been changed in P6.", edit.Code))
		}
		body[slot+"Type"], body[slot+"Date"] = limit.Type, limit.Date
	}
	if len(body) > 0 {
		for _, field := range []string{"ObjectId", "ProjectObjectId", "WBSObjectId"} {
			body[field] = row.Get(field).Int()
		}
		p.activities = append(p.activities, body)
	}
}

func (p plan) done() bool {
	return p.waiting+len(p.missing)+len(p.newActivities)+len(p.activities)+len(p.newLinks)+len(p.links) == 0
}

func (d *driver) made(write remote.Write) remote.Made {
	var codes []string
	for _, edit := range write.Activities {
		codes = append(codes, edit.Code)
	}
	return remote.Made{ID: d.settings.Project.ID, Number: phrase.Clip(strings.Join(codes, ", "), 100)}
}

func (d *driver) Find(ctx context.Context, write remote.Write) (*remote.Made, error) {
	n, err := d.network(ctx)
	if err != nil || !n.plan(write).done() {
		return nil, err
	}
	return new(d.made(write)), nil
}

// Send takes two rounds: relationships need the ids of the new activities, which
// are read back because the reply to a create has no one shape.
func (d *driver) Send(ctx context.Context, write remote.Write) (remote.Made, error) {
	for round := range 2 {
		n, err := d.network(ctx)
		if err != nil && round == 0 {
			err = remote.Unsent(err)
		}
		if err != nil {
			return remote.Made{}, err
		}
		p := n.plan(write)
		if len(p.missing) > 0 {
			return remote.Made{}, errors.New(strings.Join(p.missing, " "))
		}
		if len(p.conflicts) > 0 && !write.Overwrite {
			return remote.Made{}, &remote.Conflict{What: strings.Join(p.conflicts, " ")}
		}
		if err := d.carryOut(ctx, p); err != nil {
			return remote.Made{}, err
		}
		if p.waiting == 0 {
			return d.made(write), nil
		}
	}
	return remote.Made{}, &remote.Error{Text: "P6 took the new activities, but does not list them"}
}

func (d *driver) carryOut(ctx context.Context, p plan) error {
	for _, step := range []struct {
		method, object string
		bodies         []object
	}{
		{http.MethodPost, "activity", p.newActivities}, {http.MethodPut, "activity", p.activities},
		{http.MethodPost, "relationship", p.newLinks}, {http.MethodPut, "relationship", p.links},
	} {
		if len(step.bodies) == 0 {
			continue
		}
		reply, err := d.Do(ctx, remote.Request{Method: step.method, URL: d.url(step.object), JSON: step.bodies})
		if err != nil {
			return err
		}
		if strings.TrimSpace(string(reply.Body)) == "false" {
			return fmt.Errorf("P6 declined to update the %s", step.object)
		}
	}
	return nil
}
