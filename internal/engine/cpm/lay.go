package cpm

import "github.com/holdpoint/holdpoint/internal/engine/calendar"

// earliest lays work on a calendar as early as the bounds allow, unbroken.
func earliest(c *calendar.Calendar, kind Type, work Minutes, bounds ends) ends {
	position := c.Position(bounds.start)
	if bounds.finish > bounds.start {
		position = max(position, c.Position(bounds.finish)-work)
	}
	if work == 0 {
		t := c.FinishAt(position)
		if kind != FinishMilestone || t < max(bounds.start, bounds.finish) {
			t = c.StartAt(position)
		}
		return ends{t, t}
	}
	finish := c.FinishAt(position + work)
	if finish < bounds.finish {
		// The bound lies in the break after the work, so P6 writes the break's end.
		finish = c.StartAt(position + work)
	}
	return ends{c.StartAt(position), finish}
}

// latest mirrors earliest.
func latest(c *calendar.Calendar, kind Type, work Minutes, bounds ends) ends {
	position := c.Position(bounds.finish)
	if bounds.start < bounds.finish {
		position = min(position, c.Position(bounds.start)+work)
	}
	if work == 0 {
		t := c.StartAt(position)
		if kind != StartMilestone || t > min(bounds.start, bounds.finish) {
			t = c.FinishAt(position)
		}
		return ends{t, t}
	}
	start := c.StartAt(position - work)
	if start > bounds.start {
		start = c.FinishAt(position - work)
	}
	return ends{start, c.FinishAt(position)}
}
