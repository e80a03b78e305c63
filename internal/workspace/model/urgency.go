package model

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// Urgency is the activity with the least float among those that build a clash's elements.
type Urgency struct {
	Activity  string  `json:"activity"`
	Name      string  `json:"name"`
	Start     string  `json:"start" doc:"Its forecast start."`
	FloatDays float64 `json:"float_days" doc:"Its total float, in working days."`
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

func urgencyByElement(*action.Call, *models.Set) (urgencies, error) { return nil, nil }
