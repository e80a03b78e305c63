package model

import (
	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

// Urgency is the activity with the least float among those that build a clash's elements.
type Urgency struct {
	Activity  string   `json:"activity"`
	Name      string   `json:"name"`
	Start     cpm.Time `json:"start" doc:"Its forecast start."`
	FloatDays float64  `json:"float_days" doc:"Its total float, in working days."`
}

// urgencies are by element GUID.
type urgencies map[string]*Urgency

func (u urgencies) of(c models.Clash) *Urgency { return moreUrgent(u[c.A.GUID], u[c.B.GUID]) }

func moreUrgent(a, b *Urgency) *Urgency {
	if a == nil || b != nil && b.FloatDays < a.FloatDays {
		return b
	}
	return a
}

// urgencyByElement leaves out finished work, which has no float to lose. A
// subcontractor may not see the schedule, and so gets none.
func urgencyByElement(c *action.Call, set *models.Set) (urgencies, error) {
	found := urgencies{}
	if c.Actor.Role == access.Subcontractor {
		return found, nil
	}
	codes, err := models.ActivitiesOf(c, set)
	if err != nil || len(codes) == 0 {
		return found, err
	}
	schedule, err := schedules.Current(c)
	byCode := map[string]*Urgency{}
	for guid, tied := range codes {
		for _, code := range tied {
			if _, known := byCode[code]; !known {
				byCode[code] = nil
				if activity, ok := schedule.Activity(code); ok && activity.Status != "complete" {
					byCode[code] = &Urgency{activity.Code, activity.Name, activity.Start, activity.Float}
				}
			}
			found[guid] = moreUrgent(found[guid], byCode[code])
		}
	}
	return found, err
}
