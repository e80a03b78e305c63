package search

import (
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

// lounge is the set of pieces that line up with each other.
const lounge = layout.Sofa | layout.Television | layout.CoffeeTable

func inKitchen(it *layout.Item) bool { return it.Kind.Group == "Kitchen" }

func onWall(it *layout.Item) bool {
	return it.Kind.Name == "wall_sconce" || it.Kind.Name == "cove_strip"
}

// taste ranks positions that the rules hold equal, the way a decorator would.
// It is a cost, so lower is better. It never enters the score.
func (b *board) taste(it *layout.Item) float64 {
	b.judge.Work += 20 + 4*len(b.items)
	if dock, distance, found := b.judge.NearestDock(b.items, it); found {
		if dock.Pose.Rotation != it.Rotation {
			distance += 20
		}
		if it.Is(layout.Solid) {
			distance += 350 * layout.Cm(b.blunders(it))
		}
		return 2 * float64(distance)
	}
	if !it.Is(layout.Solid) {
		return float64(b.tasteOverhead(it))
	}
	cost := b.tasteInTheWay(it) + 700*layout.Cm(b.blunders(it))
	switch {
	case it.Is(layout.Sofa):
		cost += min(b.behind(it), 120)/2 + b.tasteViewing(it, layout.Nearest(b.items, layout.Television, it.Centre))
	case it.Is(layout.Television):
		cost += 3*b.behind(it) + b.tasteViewing(layout.Nearest(b.items, layout.Sofa, it.Centre), it) + b.offCentre(it)/8
		for _, window := range b.judge.Shell.Windows {
			cost += 3 * max(0, 30-window.GapTo(it.Box))
		}
	case it.Is(layout.Seat):
		cost += b.tasteArmchair(it)
	case it.Is(layout.Table | layout.CoffeeTable):
		_, gap := b.judge.Shell.NearestWall(it.Box)
		cost += max(0, 130-gap)
	case it.Is(layout.Bed) && it.Places() > 1:
		cost += 3*b.behind(it) + b.offCentre(it)/3
	case inKitchen(it):
		cost += 3*b.behind(it) + b.tasteKitchen(it)
	case it.Is(layout.Used | layout.Bed):
		cost += 3*b.behind(it) + b.fromCorner(it)/4
	default:
		cost += b.fromCorner(it)
	}
	return float64(cost)
}

func (b *board) behind(it *layout.Item) layout.Cm {
	return b.judge.Shell.ClearAhead(it.Box, it.Facing.Times(-1))
}

func (b *board) sides(it *layout.Item) (left, right layout.Cm) {
	side := it.Facing.Clockwise()
	return b.judge.Shell.ClearAhead(it.Box, side), b.judge.Shell.ClearAhead(it.Box, side.Times(-1))
}

func (b *board) offCentre(it *layout.Item) layout.Cm {
	left, right := b.sides(it)
	return (left - right).Abs() / 2
}

func (b *board) fromCorner(it *layout.Item) layout.Cm {
	left, right := b.sides(it)
	return min(left, right) + min(b.behind(it), b.judge.Shell.ClearAhead(it.Box, it.Facing))
}

// tasteInTheWay charges for a front that cannot be used: the item's own, or another's that it stands in.
func (b *board) tasteInTheWay(it *layout.Item) layout.Cm {
	const standing, companions = 80, layout.Chair | layout.CoffeeTable
	var cost layout.Cm
	if it.Is(rules.Visited) && !it.Is(layout.Table) {
		free, _ := b.judge.ClearBeside(b.items, it, it.Facing, companions)
		cost += 3 * max(0, standing-free)
	}
	for i := range b.items {
		other := &b.items[i]
		if other == it || !other.Is(rules.Visited) || it.Is(companions) {
			continue
		}
		depth := layout.Cm(standing)
		if other.Is(layout.Television) {
			depth = 2 * standing
		}
		if other.Box.Strip(other.Facing, depth).Overlaps(it.Box) {
			cost += 150
		}
	}
	return cost
}

// blunders counts what no rule forbids and nobody would do: a piece whose front
// is walled in, by this item or as this item, and a piece that hides the television.
func (b *board) blunders(it *layout.Item) int {
	count := 0
	if it.Is(fronted) && b.judge.Shell.ClearAhead(it.Box, it.Facing) < legroom(it) {
		count++
	}
	for i := range b.items {
		other := &b.items[i]
		if other == it || !other.Is(layout.Solid) {
			continue
		}
		if wallsIn(it, other) || wallsIn(other, it) {
			count++
		}
	}
	sofa := layout.Nearest(b.items, layout.Sofa, it.Centre)
	if tv := layout.Nearest(b.items, layout.Television, it.Centre); sofa != nil && tv != nil {
		sightline := plane.Segment{A: sofa.Centre, B: tv.Centre}
		for i := range b.items {
			other := &b.items[i]
			involved := it == other || it == sofa || it == tv
			if involved && other != sofa && other != tv && other.Is(layout.Solid) && other.Height > 60 && sightline.Cuts(other.Box) {
				count++
			}
		}
	}
	return count
}

// fronted is the set of pieces that are used from the front.
const fronted = layout.Seat | layout.Screen | layout.Tall | layout.Wet

func legroom(it *layout.Item) layout.Cm {
	if it.Is(layout.Seat) {
		return 35
	}
	return 55
}

// wallsIn reports whether one item stands close before the middle of another's front.
func wallsIn(obstacle, it *layout.Item) bool {
	if !it.Is(fronted) || it.Is(layout.Desk) && obstacle.Is(layout.Chair) {
		return false
	}
	inset := min(it.Width, it.Depth) / 6
	return it.Box.Grown(-inset).Strip(it.Facing, inset+legroom(it)).Overlaps(obstacle.Box)
}

func (b *board) tasteViewing(sofa, tv *layout.Item) layout.Cm {
	if sofa == nil || tv == nil {
		return 0
	}
	offset := sofa.Centre.Sub(tv.Centre)
	along, across := offset.Dot(tv.Facing), offset.Cross(tv.Facing).Abs()
	return 150*(1+sofa.Facing.Dot(tv.Facing)) + across + (along-2*rules.Diagonal(tv)).Abs()/2
}

// tasteArmchair draws an armchair up to the space in front of the sofa.
func (b *board) tasteArmchair(it *layout.Item) layout.Cm {
	const across = 165
	focus := b.judge.Shell.Bounds.Centre()
	var cost layout.Cm
	if sofa := layout.Nearest(b.items, layout.Sofa, it.Centre); sofa != nil {
		focus = sofa.Centre.Step(sofa.Facing, sofa.Depth/2+layout.CoffeeTableGap+30)
		cost = 60 * max(0, sofa.Facing.Dot(it.Facing))
	}
	return cost + 400*layout.Cm(1-plane.Cosine(it.Centre, it.Facing, focus)) + (it.Centre.DistanceTo(focus) - across).Abs()
}

// tasteKitchen joins units into a run, with some worktop between the corners of the work triangle.
func (b *board) tasteKitchen(it *layout.Item) layout.Cm {
	const appliance = layout.Plumbed | layout.Powered
	nearest := b.fromCorner(it)/4 + 100
	var cost layout.Cm
	for i := range b.items {
		other := &b.items[i]
		if other == it || !other.Is(layout.Present) || !inKitchen(other) {
			continue
		}
		gap := it.Box.GapTo(other.Box)
		nearest = min(nearest, gap+20*(1-other.Facing.Dot(it.Facing)))
		if it.Is(appliance) && other.Is(appliance) {
			cost += 3*max(0, 60-gap) + max(0, gap-200)/2
		}
	}
	return cost + nearest
}

// tasteOverhead centres the first light or a lone rug, and keeps later lights away from it.
func (b *board) tasteOverhead(it *layout.Item) layout.Cm {
	if onWall(it) {
		return 3*b.behind(it) + b.offCentre(it)/4
	}
	cost := it.Centre.DistanceTo(b.judge.Shell.Bounds.Centre()) / 2
	for i := range b.items {
		if other := &b.items[i]; other != it && other.Is(layout.Overhead) && it.Is(layout.Overhead) {
			cost += max(0, other.Kind.Reach*0.6-other.Centre.DistanceTo(it.Centre))
		}
	}
	return cost
}
