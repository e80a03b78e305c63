package rules

import (
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

func windowBlocked(j *Judge, it *layout.Item) (Finding, bool) {
	return j.beforeWindow(it, WindowClear, "{subject} stands {measured} in front of {other}; a tall piece keeps {required} away.")
}

func bedUnderWindow(j *Judge, it *layout.Item) (Finding, bool) {
	return j.beforeWindow(it, BedWindow, "{subject} is {measured} from {other}, in its draught; a bed keeps {required} away.")
}

func (j *Judge) beforeWindow(it *layout.Item, limit Limit, text string) (Finding, bool) {
	for i := range j.Shell.Windows {
		window := &j.Shell.Windows[i]
		if gap := window.GapTo(it.Box); j.under(gap, limit) && window.Sweep(window.Inward, j.Limits.Cm(limit)).Overlaps(it.Box) {
			return j.length(gap, limit, window.ID, text)
		}
	}
	return kept()
}

func outlet(j *Judge, it *layout.Item) (Finding, bool) {
	if gap := j.nearestSocket(it); j.over(gap, Flex) {
		return j.length(gap, Flex, "", "{subject} is {measured} from the nearest socket; its lead reaches {required}.")
	}
	return kept()
}

// Lit reports whether a point is within the reach of a light with any of the traits.
func Lit(items []layout.Item, p layout.Point, traits layout.Trait) bool {
	for i := range items {
		if light := &items[i]; light.Is(traits) && light.Centre.DistanceTo(p) <= light.Kind.Reach {
			return true
		}
	}
	return false
}

func lighting(j *Judge, it *layout.Item) (Finding, bool) {
	if it.Is(worktables) && !Lit(j.items, it.Centre, layout.Task) {
		return Finding{Limit: noLimit, Wants: "pendant", text: "{subject} has no task light."}, true
	}
	if !Lit(j.items, it.Centre, layout.Light) {
		return Finding{Limit: noLimit, Wants: "ceiling_light", text: "{subject} is beyond the reach of every light."}, true
	}
	return kept()
}

// NearestDock returns the docked spot closest to where an item is, if it has a host.
func (j *Judge) NearestDock(items []layout.Item, it *layout.Item) (dock layout.Dock, distance layout.Cm, found bool) {
	j.docks = j.Shell.AppendDocks(j.docks[:0], it, items)
	for _, candidate := range j.docks {
		w, d := it.Footprint(candidate.Pose.Rotation)
		away := it.Centre.DistanceTo(plane.Pt(candidate.Pose.X+w/2, candidate.Pose.Y+d/2))
		if !found || away < distance {
			dock, distance, found = candidate, away, true
		}
	}
	return dock, distance, found
}

func pairing(j *Judge, it *layout.Item) (Finding, bool) {
	if dock, distance, found := j.NearestDock(j.items, it); found && !j.under(distance, Pairing) {
		return j.length(distance, Pairing, dock.Host, "{subject} is {measured} from its place with {other}; it belongs within {required}.")
	}
	return kept()
}

func backToWall(j *Judge, it *layout.Item) (Finding, bool) {
	if gap := j.Shell.ClearAhead(it.Box, it.Facing.Times(-1)); j.over(gap, BackGap) {
		return j.length(gap, BackGap, "", "The back of {subject} is {measured} from the wall behind; it belongs within {required}.")
	}
	return kept()
}

func entryView(j *Judge, it *layout.Item) (Finding, bool) {
	return j.turnedFromDoor(it, EntryRange, EntryAngle, "{subject} shows its back to {other}: it is turned {measured} from it, past {required}.")
}

func backToDoor(j *Judge, it *layout.Item) (Finding, bool) {
	return j.turnedFromDoor(it, DoorRange, DoorAngle, "Whoever sits at {subject} has {other} behind them: {measured} round, past {required}.")
}

func (j *Judge) turnedFromDoor(it *layout.Item, within, angle Limit, text string) (Finding, bool) {
	for i := range j.Shell.Doors {
		door := &j.Shell.Doors[i]
		cosine := plane.Cosine(it.Centre, it.Gaze(), door.Middle())
		if cosine < j.Limits.Values[angle] && j.under(it.Centre.DistanceTo(door.Middle()), within) {
			return j.value(cosine, angle, door.ID, text)
		}
	}
	return kept()
}

// FaceEachOther reports whether two seats are turned to one another.
func (j *Judge) FaceEachOther(a, b *layout.Item) bool {
	least := j.Limits.Values[TalkAngle]
	return plane.Cosine(a.Centre, a.Facing, b.Centre) >= least && plane.Cosine(b.Centre, b.Facing, a.Centre) >= least
}

func conversation(j *Judge, it *layout.Item) (Finding, bool) {
	for i := range j.partners {
		other := &j.partners[i]
		if other == it || !other.Is(layout.Seat) || !j.FaceEachOther(it, other) {
			continue
		}
		switch apart := it.Centre.DistanceTo(other.Centre); {
		case j.under(apart, TalkNear):
			return j.length(apart, TalkNear, other.ID, "{subject} and {other} face each other {measured} apart; knees need {required}.")
		case j.over(apart, TalkFar):
			return j.length(apart, TalkFar, other.ID, "{subject} and {other} face each other {measured} apart; talk carries {required}.")
		}
	}
	return kept()
}

func proportion(j *Judge, it *layout.Item) (Finding, bool) {
	sofa := layout.Nearest(j.items, layout.Sofa, it.Centre)
	if sofa == nil {
		return kept()
	}
	switch share := float64(100 * it.Width / sofa.Width); {
	case share < j.Limits.Values[TableShort]:
		return j.value(share, TableShort, sofa.ID, "{subject} is {measured} of the length of {other}, and looks lost under {required}.")
	case share > j.Limits.Values[TableLong]:
		return j.value(share, TableLong, sofa.ID, "{subject} is {measured} of the length of {other}, and crowds it over {required}.")
	}
	return kept()
}

func wallHug(j *Judge) {
	const crowd = 4
	if !j.over(min(j.Shell.Bounds.W, j.Shell.Bounds.D), HugRoom) {
		return
	}
	var hugging []string
	var farthest layout.Cm
	for i := range j.items {
		if it := &j.items[i]; it.Is(layout.Solid) {
			_, gap := j.Shell.NearestWall(it.Box)
			if !j.under(gap, HugGap) {
				return
			}
			hugging = append(hugging, it.ID)
			farthest = max(farthest, gap)
		}
	}
	if len(hugging) >= crowd {
		finding, _ := j.length(farthest, HugGap, "", "Everything lines the walls, as in a waiting room; bring one piece {required} or more out.")
		finding.Subject, finding.Subjects = hugging[0], hugging
		j.report(finding)
	}
}
