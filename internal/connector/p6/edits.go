package p6

import (
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
)

var (
	linkTypes = map[cpm.LinkType]string{cpm.FS: "Finish to Start", cpm.SS: "Start to Start", cpm.FF: "Finish to Finish", cpm.SF: "Start to Finish"}
	// These are the only limits that a change sets.
	limitTypes = map[cpm.ConstraintType]string{cpm.StartOnOrAfter: "Start On or After", cpm.FinishOnOrBefore: "Finish On or Before"}
)

// Edits returns what must be done in P6 to make a change there.
func Edits(before *cpm.Result, change impact.Change) (remote.Content, error) {
	content := remote.Content{Kind: remote.Forecast}
	after, _, err := impact.Apply(before, change)
	if err != nil {
		return content, err
	}
	was, now := before.Schedule, after.Schedule
	for i, a := range now.Activities {
		edit := remote.ActivityEdit{Code: a.Code, Name: a.Name, Hours: a.Remaining.Hours()}
		var old cpm.Activity
		if i < len(was.Activities) {
			old = was.Activities[i]
			edit.WasHours = old.Remaining.Hours()
		} else {
			edit.Beside, edit.Hours = placeStep(after, i, change.Activities)
		}
		if edit.Limits, err = limits(old, a); err != nil {
			return content, err
		}
		if edit.Beside != "" || edit.Hours != edit.WasHours || len(edit.Limits) > 0 {
			content.Activities = append(content.Activities, edit)
		}
	}
	for i, link := range now.Links {
		edit := remote.LinkEdit{
			From: now.Activities[link.From].Code, To: now.Activities[link.To].Code, Type: linkTypes[link.Type],
			Hours: link.Lag.Hours(), New: i >= len(was.Links),
		}
		if !edit.New {
			edit.WasHours = was.Links[i].Lag.Hours()
		}
		if edit.New || edit.Hours != edit.WasHours {
			content.Links = append(content.Links, edit)
		}
	}
	return content, nil
}

// placeStep finds the activity whose WBS and calendar a new step takes. A lead
// time runs on calendar days here, so it goes as the working hours that it spans.
func placeStep(r *cpm.Result, step int, targets []string) (beside string, hours float64) {
	s, a := r.Schedule, r.Schedule.Activities[step]
	best, bestFit := 0, -1
	for i, other := range s.Activities[:step] {
		if !slices.ContainsFunc(targets, func(code string) bool { j, ok := r.Find(code); return ok && j == i }) {
			continue
		}
		fit := 0
		if other.WBS == a.WBS {
			fit += 2
		}
		if other.Calendar == a.Calendar {
			fit++
		}
		if fit > bestFit {
			best, bestFit = i, fit
		}
	}
	if s.Activities[best].Calendar == a.Calendar {
		return s.Activities[best].Code, a.Remaining.Hours()
	}
	return s.Activities[best].Code, calendar.New(s.CalendarOf(best)).Work(r.Dates[step].Start, r.Dates[step].Finish).Hours()
}

func limits(old, a cpm.Activity) ([]remote.DateLimit, error) {
	var limits []remote.DateLimit
	for slot, c := range a.Constraints {
		if c == old.Constraints[slot] {
			continue
		}
		if limitTypes[c.Type] == "" {
			return nil, fmt.Errorf("the constraint on %s must be entered in P6 by hand", a.Code)
		}
		limit := remote.DateLimit{Secondary: slot > 0, Type: limitTypes[c.Type], Date: c.Date.Format(remote.LocalTime)}
		if was := old.Constraints[slot].Date; was != 0 {
			limit.WasDate = was.Format(remote.LocalTime)
		}
		limits = append(limits, limit)
	}
	return limits, nil
}
