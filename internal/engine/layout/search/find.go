package search

import (
	"cmp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

// A Want says which piece needs a place, and what would be nice.
type Want struct {
	Piece    layout.Piece  // one of the room's, or a new one with an unused id
	Near     *layout.Rect  // as close to this as may be
	From     *layout.Pose  // as little changed from this as may be
	Toward   *layout.Point // facing this
	Rotation *int          // exactly this
	Wall     bool          // its back to a wall
	Count    int           // of spots; 3 if zero
}

// A Spot is a position and what would come of it.
type Spot struct {
	layout.Pose
	Score int
	Costs []rules.Problem // the problems that it would add
}

// Found is the outcome of a search.
type Found struct {
	Spots    []Spot // best first; the least bad if none is legal
	Legal    bool
	Tried    int  // positions
	Complete bool // false if it ran out of effort before ruling every position out
}

// Effort limits, in the judge's steps.
const (
	rankingEffort   = 1_200_000   // spent on better spots once there are enough
	verifyingEffort = 150_000_000 // spent before giving up on finding any
)

// Find searches the whole floor for places where a piece adds no error.
func Find(room *layout.Room, overrides []rules.Override, want Want) Found {
	b := newBoard(room, overrides)
	it := b.put(want.Piece)
	want.Count = cmp.Or(want.Count, 3)

	s := b.sweepFor(it, want)
	var found Found
	var legal, refused []candidate
	for _, snug := range []bool{false, true} {
		s.snug = snug
		if snug {
			s.stride = layout.Grid
		}
		var fitting []candidate
		fitting, found.Tried = b.scan(it, s)
		legal, refused, found.Complete = b.verify(it, fitting, s, want.Count)
		if len(legal) > 0 || !found.Complete {
			break
		}
	}
	found.Legal = len(legal) > 0
	ranked := legal
	if !found.Legal {
		if ranked = refused; len(ranked) == 0 {
			ranked = b.leastBad(it, s)
		}
	}
	slices.SortStableFunc(ranked, byCost)
	placed := room.Clone()
	placed.Put(withPose(want.Piece, layout.Pose{}))
	for _, c := range distinct(ranked, want.Count) {
		found.Spots = append(found.Spots, b.spot(it, c.pose, placed.Held()))
	}
	return found
}

func withPose(piece layout.Piece, pose layout.Pose) layout.Piece {
	piece.Pose, piece.Aside = pose, false
	return piece
}

func (b *board) sweepFor(it *layout.Item, want Want) sweep {
	s := sweep{stride: strideFor(b.judge.Shell.Bounds, 12_000), rotations: turns(it), perPoint: 100}
	if want.Toward != nil || want.Wall || want.From != nil {
		s.rotations = layout.Rotations[:]
	}
	if want.Rotation != nil {
		s.rotations = []int{*want.Rotation}
	}
	// When the caller says where, that counts for more than our taste, and a warning for about a metre.
	ours := 1.0
	if want.Near != nil || want.From != nil || want.Toward != nil {
		ours, s.perPoint = 0.15, 20
	}
	s.taste = func(it *layout.Item) float64 {
		var cost layout.Cm
		if want.Near != nil {
			cost += 2*it.Box.GapTo(*want.Near) + it.Centre.DistanceTo(want.Near.Centre())/2
		}
		if from := want.From; from != nil {
			cost += plane.Pt(from.X, from.Y).DistanceTo(plane.Pt(it.Box.X, it.Box.Y)) + 30*(1-layout.Facing(from.Rotation).Dot(it.Facing))
		}
		if want.Toward != nil {
			cost += 1500 * layout.Cm(1-plane.Cosine(it.Centre, it.Facing, *want.Toward))
		}
		if want.Wall {
			cost += 30 * b.behind(it)
		}
		return float64(cost) + ours*b.taste(it)
	}
	return s
}

// verify puts ranked candidates through every rule until it has enough legal ones or runs out.
func (b *board) verify(it *layout.Item, ranked []candidate, s sweep, count int) (legal, refused []candidate, complete bool) {
	const worthComparing = 40
	leaders := spread(ranked)
	start := b.judge.Work
	for i, c := range ranked {
		spent := b.judge.Work - start
		if len(legal) >= 2*count && (i >= leaders || spent > rankingEffort || len(legal) >= worthComparing) {
			break
		}
		if spent > verifyingEffort || len(legal) > 0 && spent > 4*rankingEffort {
			return legal, refused, len(legal) > 0
		}
		it.MoveTo(c.pose)
		penalty, ok := b.verdict(it.ID)
		c.penalty, c.cost = penalty, c.taste+s.perPoint*float64(penalty)
		if ok {
			legal = append(legal, c)
		} else {
			refused = append(refused, c)
		}
	}
	return legal, refused, true
}

// leastBad ranks the poses of a piece that fits nowhere by how much it would be in the way.
func (b *board) leastBad(it *layout.Item, s sweep) []candidate {
	shell := b.judge.Shell
	s.stride, s.snug = strideFor(shell.Bounds, 3000), false
	var ranked []candidate
	for _, rotation := range s.rotations {
		xs, ys := b.lines(it, rotation, s)
		for _, y := range append(ys, shell.Bounds.Y) {
			for _, x := range append(xs, shell.Bounds.X) {
				it.MoveTo(layout.Pose{X: x, Y: y, Rotation: rotation})
				ranked = append(ranked, candidate{pose: it.Pose(), cost: b.intrusion(it) + s.taste(it)/100})
			}
		}
	}
	return ranked
}

// intrusion is a rough measure of the clashes of an item: a charge for each, and for its area.
func (b *board) intrusion(it *layout.Item) float64 {
	const each = 2000
	var cost layout.Cm
	charge := func(r layout.Rect) {
		if x, y := it.Box.Gaps(r); r.Overlaps(it.Box) {
			cost += each + min(-x, it.Box.W, r.W)*min(-y, it.Box.D, r.D)
		}
	}
	for i := range b.items {
		if rules.Collide(it, &b.items[i]) {
			charge(b.items[i].Box)
		}
	}
	for _, landing := range b.judge.Landings {
		if it.Is(layout.Solid) {
			charge(plane.Bounds(landing...))
		}
	}
	if bounds := b.judge.Shell.Bounds; !b.judge.Shell.Holds(it.Box) {
		cost += 100 * (each + max(0, it.Box.W-bounds.W) + max(0, it.Box.D-bounds.D))
	}
	return float64(cost)
}

func (b *board) spot(it *layout.Item, pose layout.Pose, held int) Spot {
	it.MoveTo(pose)
	findings := slices.Clone(b.judge.Findings(b.items))
	score := rules.Score(rules.Penalty(findings) + held)
	added := slices.DeleteFunc(findings, func(f rules.Finding) bool {
		known := slices.ContainsFunc(b.before, func(old rules.Finding) bool { return old.Rule == f.Rule && old.Blames(f.Subject) })
		return known && !rules.Refuses(&f, b.before, it.ID)
	})
	return Spot{Pose: pose, Score: score, Costs: b.judge.Describe(b.items, added)}
}
