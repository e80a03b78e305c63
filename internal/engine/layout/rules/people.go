package rules

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
)

// A provision is what an activity needs for each person.
type provision struct {
	activities []string
	traits     layout.Trait
	kind       string
	text       string
}

var provisions = []provision{
	{[]string{"sleep"}, layout.Bed, "bed_single", "The beds sleep {measured}, and the brief is for {required}."},
	{[]string{"watch", "talk"}, layout.Seat, "armchair", "The seats take {measured}, and the brief is for {required}."},
	{[]string{"dine"}, layout.Table, "dining_table", "The tables seat {measured}, and the brief is for {required}."},
	{[]string{"work", "study"}, layout.Desk, "desk", "The desks take {measured} at a squeeze, and the brief is for {required}."},
}

func perPerson(j *Judge) {
	const elbowRoom = 70 // of a desk's width, for one of those who share it
	brief := j.Room.Brief
	short := func(subject, kind string, has int, severity Severity, text string) bool {
		if has < brief.People {
			j.report(Finding{
				Subject: subject, Severity: severity, Wants: kind, Limit: noLimit,
				Measured: float64(has), Required: float64(brief.People), text: text,
			})
		}
		return has < brief.People
	}
	needsChairs := false
	for _, p := range provisions {
		if !slices.ContainsFunc(brief.Activities, func(activity string) bool { return slices.Contains(p.activities, activity) }) {
			continue
		}
		needsChairs = needsChairs || p.traits&worktables != 0
		places := j.total(p.traits, (*layout.Item).Places)
		if p.traits != layout.Desk {
			short(p.activities[0], p.kind, places, Error, p.text)
			continue
		}
		squeezed := j.total(layout.Desk, func(desk *layout.Item) int { return max(1, int(desk.Width/elbowRoom)) })
		if !short("work", p.kind, squeezed, Error, p.text) {
			short("work", p.kind, places, Warning, "{required} people share desks, of which there are {measured}.")
		}
		j.crowdedDesks()
	}
	if needsChairs {
		short("sit", "chair", j.total(layout.Chair, (*layout.Item).Places), Warning, "The chairs seat {measured}, and the brief is for {required}.")
	}
}

func (j *Judge) total(traits layout.Trait, count func(*layout.Item) int) int {
	sum := 0
	for i := range j.items {
		if it := &j.items[i]; it.Is(traits) {
			sum += count(it)
		}
	}
	return sum
}

func (j *Judge) crowdedDesks() {
	for i := range j.items {
		for k := i + 1; k < len(j.items) && j.items[i].Is(layout.Desk); k++ {
			gap := j.items[i].Box.GapTo(j.items[k].Box)
			if j.items[k].Is(layout.Desk) && !j.over(gap, DeskGap) {
				finding, _ := j.length(gap, DeskGap, j.items[k].ID, "{subject} and {other} are {measured} apart; each person needs over {required}.")
				finding.Subject, finding.Severity = j.items[i].ID, Warning
				j.report(finding)
				break
			}
		}
	}
}
