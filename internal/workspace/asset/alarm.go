package asset

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/upkeep"
)

// An excursion that ended longer ago than this is history: loading last year's
// log opens no case.
const recent = 7 * 24 * time.Hour

// judge follows a sensor through readings that are later than its latest, and
// returns the case that they opened or were added to, if any.
func judge(c *action.Call, a *assetItem, sensor *sensorItem, readings []upkeep.Reading) (string, error) {
	body := &sensor.Body
	before := body.Excursion
	ended, ongoing := body.Limits.Follow(before, readings)
	body.Excursion, body.Latest = ongoing, readings[len(readings)-1]
	sensor.Save()

	var events []Event
	var fresh *upkeep.Excursion
	for _, excursion := range append(ended, ongoing) {
		if excursion.Alarm.IsZero() || !excursion.Ended.IsZero() && c.Now.Sub(excursion.Ended) > recent {
			continue
		}
		if !excursion.Alarm.Equal(before.Alarm) {
			fresh = &excursion
			events = append(events, body.alarmEvent(c, excursion))
		}
		if !excursion.Ended.IsZero() {
			events = append(events, Event{
				At:   excursion.Ended,
				By:   access.System.Author(),
				Text: body.Name + " was back within its limits.",
			})
		}
	}
	return raise(c, a, *body, fresh, events)
}

// rejudge looks at a sensor's latest readings under new limits. Only an
// excursion that is still under way, and had raised no alarm, opens a case.
func rejudge(c *action.Call, a *assetItem, sensor *sensorItem) (string, error) {
	body := &sensor.Body
	if body.Latest.At.IsZero() {
		return "", nil
	}
	readings, err := readingsBetween(c, sensor.ID, body.Latest.At.Add(-2*recent), body.Latest.At)
	before := body.Excursion
	_, ongoing := body.Limits.Follow(upkeep.Excursion{}, readings)
	body.Excursion = ongoing
	if err != nil || ongoing.Alarm.IsZero() || !before.Alarm.IsZero() {
		return "", err
	}
	return raise(c, a, *body, &ongoing, []Event{body.alarmEvent(c, ongoing)})
}

func (s Sensor) alarmEvent(c *action.Call, e upkeep.Excursion) Event {
	text := fmt.Sprintf("%s stayed %s from %s, reaching %s.", s.Name, s.sideInWords(e.Worst), onSite(c, e.Since), s.amount(e.Worst))
	return Event{At: e.Alarm, By: access.System.Author(), Text: text}
}

// raise puts events on the case that the asset's readings have open. If there
// is none, a fresh alarm opens it.
func raise(c *action.Call, a *assetItem, sensor Sensor, fresh *upkeep.Excursion, events []Event) (string, error) {
	if len(events) == 0 || a.Body.Retired {
		return "", nil
	}
	// A sensor that flaps about its limit must not bury the timeline.
	const mostAtOnce, mostInAll = 6, 300
	events = events[max(0, len(events)-mostAtOnce):]
	cases, err := Cases.List(c, item.Query{Parent: a.ID, Statuses: stillOpen})
	if err != nil {
		return "", err
	}
	if i := slices.IndexFunc(cases, func(k *caseItem) bool { return k.Body.Alarm }); i >= 0 {
		k := cases[i]
		if len(k.Body.Events) < mostInAll {
			k.Body.Events = append(k.Body.Events, events...)
			k.Save()
		}
		if fresh != nil {
			escalate(c, k, sensor)
		}
		return k.ID, nil
	}
	if fresh == nil {
		return "", nil
	}
	body := newCase(c, a, sensor.priority())
	body.Title = fmt.Sprintf("%s: %s %s", a.Body.Tag, sensor.Name, sensor.sideInWords(fresh.Worst))
	body.Description, body.Alarm = sensor.alarmEvent(c, *fresh).Text, true
	body.Events = slices.Concat(events, []Event{{At: c.Now, By: access.System.Author(), Text: "Opened the case."}})
	k, err := Cases.Create(c, body)
	if err != nil {
		return "", err
	}
	return k.ID, nil
}

func (s Sensor) priority() string { return cmp.Or(s.Priority, "high") }

// escalate keeps a grave alarm from being lost in a case that a lesser one opened.
func escalate(c *action.Call, k *caseItem, sensor Sensor) {
	body, priority := &k.Body, sensor.priority()
	if responseTime(priority) >= responseTime(body.Priority) {
		return
	}
	text := fmt.Sprintf("Raised the priority from %s to %s, for the alarm of %s.", body.Priority, priority, sensor.Name)
	body.Events = append(body.Events, Event{At: c.Now, By: access.System.Author(), Text: text})
	body.Priority = priority
	if due := dueFor(c, priority); due.Before(body.Due) {
		body.Due = due
	}
	k.Save()
}
