package schedules

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
)

// AsOf returns the forecast as it stood at a moment, or nil if there is none.
// Before the first import it gives the first.
func AsOf(c *action.Call, at time.Time) (*Schedule, error) {
	if !at.Before(c.Now) {
		return Current(c)
	}
	c = c.Unscoped()
	setup, err := Setups.Find(c, SetupID)
	if setup == nil || err != nil {
		return nil, err
	}
	if setup, err = Setups.AsOf(c, setup, at); err != nil {
		return nil, err
	}
	changes, err := Changes.List(c, item.Query{})
	if err != nil {
		return nil, err
	}
	var inForce []*item.Item[Change]
	for _, change := range changes {
		if change, err = Changes.AsOf(c, change, at); err != nil {
			return nil, err
		}
		if !change.Created.After(at) && change.Body.Status == InForce {
			inForce = append(inForce, change)
		}
	}
	return forecastOf(c, setup.Body, inForce)
}
