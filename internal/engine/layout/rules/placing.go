package rules

import (
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

func setAside(j *Judge) {
	for i := range j.items {
		if it := &j.items[i]; !it.Is(layout.Present) {
			j.report(Finding{Subject: it.ID, Limit: noLimit, text: "{subject} is set aside, with no place in the room."})
		}
	}
}

func outOfBounds(j *Judge, it *layout.Item) (Finding, bool) {
	if j.Shell.Holds(it.Box) {
		return kept()
	}
	for _, window := range j.Shell.Windows {
		// A blind follows its window, which a footprint square to the page cannot if the wall slants.
		if !window.Square() && window.ShadedBy(it) {
			return kept()
		}
	}
	for _, column := range j.Shell.Columns {
		if column.Overlaps(it.Box) {
			return plain("", "{subject} runs into a column.")
		}
	}
	return plain("", "{subject} goes through a wall.")
}

// Collide reports whether two items are in each other's way.
func Collide(a, b *layout.Item) bool {
	return a != b && a.Traits&b.Traits&(layout.Solid|layout.Overhead) != 0 && a.Box.Overlaps(b.Box)
}

func overlap(j *Judge, it *layout.Item) (Finding, bool) {
	for i := range j.items {
		if other := &j.items[i]; Collide(it, other) {
			return plain(other.ID, "{subject} overlap.")
		}
	}
	return kept()
}

// heaps reports each connected set of overlapping pieces once.
func heaps(j *Judge) {
	var counted map[string]bool
	for i := range j.items {
		finding, broken := overlap(j, &j.items[i])
		if !broken || counted[j.items[i].ID] {
			continue
		}
		if counted == nil {
			counted = map[string]bool{}
		}
		heap := []*layout.Item{&j.items[i]}
		counted[j.items[i].ID] = true
		for next := 0; next < len(heap); next++ {
			finding.Subjects = append(finding.Subjects, heap[next].ID)
			for k := range j.items {
				if other := &j.items[k]; Collide(heap[next], other) && !counted[other.ID] {
					counted[other.ID] = true
					heap = append(heap, other)
				}
			}
		}
		finding.Subject, finding.Other = finding.Subjects[0], ""
		j.report(finding)
	}
}

// landing returns the floor that a door needs clear: a square centred on it and
// kept within its wall. A leaf that does not swing in needs only a walkway's depth.
func (j *Judge) landing(door layout.Gap) plane.Polygon {
	depth := max(door.Width, j.Limits.Cm(DoorLanding))
	width := min(depth, door.Host.Length())
	if door.Swing == "out" || door.Swing == "slide" {
		depth = max(j.Limits.Cm(Route), j.Limits.Cm(DoorLanding))
	}
	offset := max(0, min(door.Offset+door.Width/2-width/2, door.Host.Length()-width))
	return door.Host.Part(offset, width).Sweep(door.Inward, depth)
}

func doorBlocked(j *Judge, it *layout.Item) (Finding, bool) {
	for i, landing := range j.Landings {
		if !landing.Overlaps(it.Box) {
			continue
		}
		finding, _ := j.length(landing.Edge(0).GapTo(it.Box), DoorLanding, j.Shell.Doors[i].ID,
			"{subject} blocks {other}: it leaves {measured} of the {required} that the door needs.")
		if depth := landing.Edge(1).Length().Tidy(); depth != j.Limits.Cm(DoorLanding) {
			finding.Required, finding.Limit = float64(depth), noLimit
		}
		return finding, true
	}
	return kept()
}

func plumbing(j *Judge, it *layout.Item) (Finding, bool) {
	if _, gap := j.Shell.NearestWall(it.Box); j.over(gap, PipeRun) {
		return j.length(gap, PipeRun, "", "{subject} is {measured} from the nearest wall; its services reach {required}.")
	}
	return kept()
}

func wetZone(j *Judge, it *layout.Item) (Finding, bool) {
	limit := WetZone
	if it.Is(layout.Bathing) {
		limit = BathZone
	}
	if gap := j.nearestSocket(it); j.under(gap, limit) {
		return j.length(gap, limit, "", "A socket is {measured} from {subject}; near water it must be {required} away.")
	}
	return kept()
}

func (j *Judge) nearestSocket(it *layout.Item) layout.Cm {
	least := it.Box.DistanceTo(j.Room.Sockets[0])
	for _, socket := range j.Room.Sockets[1:] {
		least = min(least, it.Box.DistanceTo(socket))
	}
	return least
}
