// Package search finds places for furniture: for one piece (Find), for a set
// (Formation), for a whole room (Arrange) and for mending a problem (Mender).
// Every position that it calls legal has been through the same rules that judge
// a change. Effort is counted in the judge's steps and never by a clock, so a
// search gives the same answer on any machine.
package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

// A board is an arrangement that a search moves pieces about in.
type board struct {
	judge  *rules.Judge
	items  []layout.Item
	before []rules.Finding // what was wrong at the start; a search may not add errors to it
}

func newBoard(room *layout.Room, overrides []rules.Override) *board {
	b := &board{judge: rules.NewJudge(room, overrides), items: room.Items()}
	b.before = slices.Clone(b.judge.Findings(b.items))
	return b
}

func (b *board) index(id string) int {
	return slices.IndexFunc(b.items, func(it layout.Item) bool { return it.ID == id })
}

// put gives the board a piece, in place of any with its id, and returns its item.
func (b *board) put(piece layout.Piece) *layout.Item {
	at := b.index(piece.ID)
	if at < 0 {
		at = len(b.items)
		b.items = append(b.items, layout.Item{})
	}
	b.items[at] = piece.Item()
	return &b.items[at]
}

// verdict judges the arrangement after some pieces were moved.
func (b *board) verdict(moved ...string) (penalty int, legal bool) {
	findings := b.judge.Findings(b.items)
	for i := range findings {
		if rules.Refuses(&findings[i], b.before, moved...) {
			return rules.Penalty(findings), false
		}
	}
	return rules.Penalty(findings), true
}

// A candidate is a pose at which a piece fits. Costs are in centimetres of
// inconvenience, so that distance, taste and points can be weighed together.
type candidate struct {
	pose    layout.Pose
	taste   float64
	cost    float64 // taste and points together
	penalty int     // of the whole room, once it has been verified
}

func byCost(a, b candidate) int { return cmp.Compare(a.cost, b.cost) }

// A sweep says which poses to try and how to rank them.
type sweep struct {
	stride    layout.Cm
	phase     layout.Point // shifts the grid
	snug      bool         // also try flush against every other piece and landing
	within    *layout.Rect // only this part of the floor
	rotations []int
	perPoint  float64
	taste     func(*layout.Item) float64
}

// strideFor returns the finest multiple of the grid that covers a room in about so many positions.
func strideFor(bounds layout.Rect, positions float64) layout.Cm {
	cells := float64(bounds.W * bounds.D / layout.Grid / layout.Grid)
	return layout.Grid * layout.Cm(max(1, math.Ceil(math.Sqrt(cells/positions))))
}

// lines returns where a footprint's corner is tried along each axis: on the
// grid, flush with each wall, and in line with the pieces that it goes with.
func (b *board) lines(it *layout.Item, rotation int, s sweep) (xs, ys []layout.Cm) {
	bounds := b.judge.Shell.Bounds
	w, d := it.Footprint(rotation)
	for x := bounds.X + s.phase.X; x < bounds.Right(); x += s.stride {
		xs = append(xs, x)
	}
	for y := bounds.Y + s.phase.Y; y < bounds.Bottom(); y += s.stride {
		ys = append(ys, y)
	}
	flush := func(r layout.Rect) {
		xs = append(xs, r.X-w, r.Right())
		ys = append(ys, r.Y-d, r.Bottom())
	}
	for _, wall := range b.judge.Shell.Walls {
		if wall.Square() {
			flush(wall.Box())
		}
	}
	for i := range b.items {
		other := &b.items[i]
		if other == it || !other.Is(layout.Solid|layout.Overhead) {
			continue
		}
		if s.snug || inKitchen(it) && inKitchen(other) {
			flush(other.Box)
		}
		if it.Kind.Traits&lounge != 0 && other.Is(lounge) {
			xs = append(xs, other.Centre.X-w/2)
			ys = append(ys, other.Centre.Y-d/2)
		}
	}
	if s.snug {
		for _, column := range b.judge.Shell.Columns {
			flush(column)
		}
		for _, landing := range b.judge.Landings {
			flush(plane.Bounds(landing...))
		}
	}
	if r := s.within; r != nil {
		xs, ys = inRange(xs, r.X, r.Right()-w), inRange(ys, r.Y, r.Bottom()-d)
	}
	return inRange(xs, bounds.X, bounds.Right()-w), inRange(ys, bounds.Y, bounds.Bottom()-d)
}

func inRange(lines []layout.Cm, low, high layout.Cm) []layout.Cm {
	for i := range lines {
		lines[i] = lines[i].Tidy()
	}
	lines = slices.DeleteFunc(lines, func(c layout.Cm) bool { return c < low-plane.Slack || c > high+plane.Slack })
	slices.Sort(lines)
	return slices.Compact(lines)
}

// consider appends a pose to the candidates if the item fits there.
func (b *board) consider(found []candidate, it *layout.Item, pose layout.Pose, s sweep) []candidate {
	it.MoveTo(pose)
	if !b.judge.Fits(b.items, it) {
		return found
	}
	taste := s.taste(it)
	return append(found, candidate{pose: pose, taste: taste, cost: taste + s.perPoint*float64(b.judge.Estimate(b.items, it))})
}

// docked returns the docked spots at which the item fits. It leaves the item where it was.
func (b *board) docked(it *layout.Item, s sweep) []candidate {
	original := *it
	var found []candidate
	for _, dock := range b.judge.Shell.AppendDocks(nil, it, b.items) {
		if slices.Contains(s.rotations, dock.Pose.Rotation) {
			found = b.consider(found, it, dock.Pose, s)
		}
	}
	*it = original
	return found
}

// scan tries the item all over the floor, and returns where it fits, cheapest
// first. It leaves the item where it was.
func (b *board) scan(it *layout.Item, s sweep) (found []candidate, tried int) {
	found = b.docked(it, s)
	tried = len(found)
	original := *it
	for _, rotation := range s.rotations {
		xs, ys := b.lines(it, rotation, s)
		tried += len(xs) * len(ys)
		for _, y := range ys {
			for _, x := range xs {
				found = b.consider(found, it, layout.Pose{X: x, Y: y, Rotation: rotation}, s)
			}
		}
	}
	*it = original
	slices.SortFunc(found, byCost)
	return found, tried
}

// apart is how far two poses must be from each other to be worth offering both.
const apart layout.Cm = 40

// spread reorders ranked candidates so that the best of each patch of floor comes
// before its neighbours. It returns how many such leaders there are.
func spread(ranked []candidate) (leaders int) {
	type patch struct{ x, y, rotation int }
	seen := map[patch]bool{}
	var rest []candidate
	for _, c := range ranked {
		at := patch{int(c.pose.X / apart), int(c.pose.Y / apart), c.pose.Rotation}
		if seen[at] {
			rest = append(rest, c)
			continue
		}
		seen[at] = true
		ranked[leaders] = c
		leaders++
	}
	copy(ranked[leaders:], rest)
	return leaders
}

// distinct returns the first few ranked candidates that are not much the same place.
func distinct(ranked []candidate, count int) []candidate {
	var chosen []candidate
	for _, c := range ranked {
		alike := slices.ContainsFunc(chosen, func(o candidate) bool {
			return (o.pose.X-c.pose.X).Abs() < apart && (o.pose.Y-c.pose.Y).Abs() < apart
		})
		if !alike && len(chosen) < count {
			chosen = append(chosen, c)
		}
	}
	return chosen
}

// turns returns the rotations that give a piece a different footprint or front.
func turns(it *layout.Item) []int {
	const sided = layout.Seat | layout.Screen | layout.Used | layout.Bed | layout.Chair | layout.Blind
	switch {
	case it.Kind.Traits&sided != 0 && it.Kind.Traits&layout.Table == 0, it.Kind.Hosts() != 0, onWall(it), it.Kind.Name == "custom":
		return layout.Rotations[:]
	case it.Width == it.Depth:
		return layout.Rotations[:1]
	}
	return layout.Rotations[:2]
}
