package search

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

// ArrangeEffort is what Arrange spends on a room that it cannot make perfect, in the judge's steps.
const ArrangeEffort = 70_000_000

// Arrange lays a room out afresh and returns its pieces. Pinned pieces stay;
// a piece that fits nowhere is set aside.
//
// It places the pieces one by one, hosts before what goes with them, and then
// keeps taking a few out and putting them back while that does no harm. When
// it stops gaining, it starts again.
func Arrange(room *layout.Room, overrides []rules.Override, effort int) []layout.Piece {
	const patience, polish = 25, 160
	a := &arranger{board: newBoard(room, overrides), random: rand.New(rand.NewPCG(1, 1))}
	for i := range a.items {
		if !a.items[i].Pinned && a.items[i].Kind.Traits&layout.Blind == 0 {
			a.free = append(a.free, i)
		}
	}
	if len(a.free) == 0 {
		return slices.Clone(room.Pieces)
	}
	a.rebuild(a.free, 0)
	current := a.snapshot()
	best, stale, perfect := current, 0, 0
	for a.judge.Work < effort && perfect < polish {
		stale++
		if stale > patience {
			a.rebuild(a.free, 150)
			current, stale = a.snapshot(), 0
		}
		a.rebuild(a.choose(), 20+200*a.random.Float64()*a.random.Float64())
		next := a.snapshot()
		if next.cost() < current.cost()-20 {
			stale = 0
		}
		if next.cost() <= current.cost()+30 {
			current = next
		}
		if current.cost() < best.cost() {
			best = current
		}
		if best.points <= a.unavoidable() && best.blunders == 0 {
			perfect++
		}
		copy(a.items, current.items)
	}
	pieces := slices.Clone(room.Pieces)
	for _, i := range a.free {
		if it := &best.items[i]; it.Is(layout.Present) {
			pieces[i] = withPose(pieces[i], it.Pose())
		} else {
			pieces[i].Aside = true
		}
	}
	return pieces
}

type arranger struct {
	*board
	free   []int
	random *rand.Rand
}

type attempt struct {
	items    []layout.Item
	points   int
	taste    float64
	blunders int
}

func (a attempt) cost() float64 { return 1000*float64(a.points) + a.taste }

// unavoidable returns the points that only more furniture could win.
func (a *arranger) unavoidable() int {
	points := 0
	lights := slices.ContainsFunc(a.items, func(it layout.Item) bool { return it.Kind.Traits&layout.Light != 0 })
	tasks := slices.ContainsFunc(a.items, func(it layout.Item) bool { return it.Kind.Traits&layout.Task != 0 })
	for _, f := range a.before {
		if f.Rule.Name == rules.PerPersonRule && f.Wants != "" || f.Wants == "pendant" && !tasks || f.Wants == "ceiling_light" && !lights {
			points += f.Severity.Points()
		}
	}
	return points
}

// points is the penalty as the arranger sees it: leaving a piece out is never
// the cheap way, and each piece that a walkway misses counts.
func (a *arranger) points() int {
	const leftOut = 30
	points := 0
	for _, f := range a.judge.Findings(a.items) {
		points += f.Severity.Points()
		switch f.Rule.Name {
		case rules.DoesntFitRule:
			points += leftOut
		case rules.WalkwayRule:
			points += len(f.Subjects) - 1
		}
	}
	return points
}

func (a *arranger) snapshot() attempt {
	s := attempt{items: slices.Clone(a.items), points: a.points()}
	for _, i := range a.free {
		if it := &a.items[i]; it.Is(layout.Present) {
			s.taste += a.taste(it)
		}
		if it := &a.items[i]; it.Is(layout.Solid) {
			s.blunders += a.blunders(it)
		}
	}
	return s
}

// choose picks a few pieces to place again: some at fault, some by chance, and what goes with them.
func (a *arranger) choose() []int {
	var chosen []int
	if findings := a.judge.Findings(a.items); len(findings) > 0 {
		f := findings[a.random.IntN(len(findings))]
		blamed := f.Blamed()
		chosen = append(chosen, a.index(blamed[a.random.IntN(len(blamed))]), a.index(f.Other))
	}
	for range 1 + a.random.IntN(3) {
		chosen = append(chosen, a.free[a.random.IntN(len(a.free))])
	}
	for _, i := range a.free {
		it := &a.items[i]
		if dock, _, found := a.judge.NearestDock(a.items, it); !it.Is(layout.Present) || found && slices.Contains(chosen, a.index(dock.Host)) {
			chosen = append(chosen, i)
		}
	}
	slices.Sort(chosen)
	return slices.DeleteFunc(slices.Compact(chosen), func(i int) bool { return !slices.Contains(a.free, i) })
}

// rank orders the placing: what the room is built around comes first, lights last.
func rank(it *layout.Item) int {
	order := []layout.Trait{
		layout.Bed | layout.Plumbed | layout.Television | layout.Sofa | layout.Table | layout.Desk | layout.Serviced,
		layout.CoffeeTable | layout.Chair, layout.Used | layout.Seat, layout.Solid, layout.Task | layout.Rug,
	}
	if at := slices.IndexFunc(order, func(traits layout.Trait) bool { return it.Kind.Traits&traits != 0 }); at >= 0 {
		return at
	}
	return len(order)
}

func (a *arranger) rebuild(chosen []int, noise float64) {
	chosen = slices.Clone(chosen)
	a.random.Shuffle(len(chosen), func(i, j int) { chosen[i], chosen[j] = chosen[j], chosen[i] })
	slices.SortStableFunc(chosen, func(i, j int) int { return cmp.Compare(rank(&a.items[i]), rank(&a.items[j])) })
	for _, i := range chosen {
		a.items[i].Traits = 0
	}
	for _, i := range chosen {
		a.place(&a.items[i], noise)
	}
}

// place puts one item at the best of a few promising poses, or leaves it out if none fits.
func (a *arranger) place(it *layout.Item, noise float64) {
	const shortlist = 10
	stride := strideFor(a.judge.Shell.Bounds, 350)
	shift := func() layout.Cm { return layout.Grid * layout.Cm(a.random.IntN(int(stride/layout.Grid))) }
	s := sweep{stride: stride, phase: layout.Point{X: shift(), Y: shift()}, rotations: turns(it), perPoint: 60}
	s.taste = func(it *layout.Item) float64 { return a.taste(it) + noise*a.random.Float64() }
	ranked := a.docked(it, s)
	slices.SortFunc(ranked, byCost)
	if len(ranked) == 0 || a.random.IntN(5) == 0 {
		ranked, _ = a.scan(it, s)
	}
	if len(ranked) == 0 {
		s.snug = true
		ranked, _ = a.scan(it, s)
	}
	if len(ranked) == 0 {
		return
	}
	ranked = ranked[:min(len(ranked), 20*shortlist)]
	ranked = ranked[:min(spread(ranked), shortlist)]
	for i := range ranked {
		it.MoveTo(ranked[i].pose)
		ranked[i].cost = ranked[i].taste + s.perPoint*float64(a.points())
	}
	it.MoveTo(slices.MinFunc(ranked, byCost).pose)
}
