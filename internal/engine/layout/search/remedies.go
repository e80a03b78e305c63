package search

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

func (m *Mender) remaining(target *rules.Finding) int {
	return Remaining(m.board.judge.FindingsOf(target.Rule, m.board.items), target)
}

// relocate returns a good legal pose for an item at which helps holds, and leaves
// the item where it was. It looks at the docked spots first, then, in a large
// room, around the trouble, and last at the whole floor.
func (m *Mender) relocate(it *layout.Item, target *rules.Finding, helps func() bool) (best candidate, found bool) {
	const nearby layout.Cm = 250
	b, original := m.board, *it
	s := sweep{stride: 2 * layout.Grid, rotations: turns(it), perPoint: 60, taste: b.taste}
	if original.Is(layout.Present) {
		s.taste = func(it *layout.Item) float64 {
			return b.taste(it)/2 + float64(it.Centre.DistanceTo(original.Centre)/2+10*(1-it.Facing.Dot(original.Facing)))
		}
	}
	docked := b.docked(it, s)
	slices.SortFunc(docked, byCost)
	// A chair turned sideways at its desk would satisfy a rule and suit nobody.
	if best, found = m.bestOf(it, docked, s, helps); found || len(docked) > 0 && it.Kind.Traits&layout.Chair != 0 {
		return best, found
	}
	stride := strideFor(b.judge.Shell.Bounds, 3000)
	if at := b.index(target.Subject); at >= 0 && stride > s.stride && b.judge.Work < 3*mendingEffort {
		s.within = new(b.items[at].Box.Grown(nearby))
		ranked, _ := b.scan(it, s)
		if best, found = m.bestOf(it, ranked, s, helps); found {
			return best, found
		}
	}
	if b.judge.Work > mendingEffort {
		return best, false
	}
	s.within, s.stride = nil, stride
	ranked, _ := b.scan(it, s)
	if len(ranked) == 0 {
		s.snug = true
		ranked, _ = b.scan(it, s)
	}
	return m.bestOf(it, ranked, s, helps)
}

// bestOf compares the first few ranked candidates that help and are legal.
func (m *Mender) bestOf(it *layout.Item, ranked []candidate, s sweep, helps func() bool) (best candidate, found bool) {
	const worthComparing, effort = 8, 3_000_000
	b, original := m.board, *it
	spread(ranked)
	compared, start := 0, b.judge.Work
	for _, c := range ranked {
		if compared == worthComparing || b.judge.Work-start > effort {
			break
		}
		it.MoveTo(c.pose)
		if !helps() {
			continue
		}
		if penalty, legal := b.verdict(it.ID); legal {
			c.penalty, c.cost = penalty, c.taste+s.perPoint*float64(penalty)
			compared++
			if !found || c.cost < best.cost {
				best, found = c, true
			}
		}
	}
	*it = original
	return best, found
}

func (m *Mender) move(target *rules.Finding) *Fix { return m.moveSome(target, false) }

func (m *Mender) movePinned(target *rules.Finding) *Fix {
	if !slices.ContainsFunc(m.room.Pieces, func(p layout.Piece) bool { return p.Pinned }) {
		return nil
	}
	return m.moveSome(target, true)
}

// moveSome moves one piece after another, each time so that less of the problem is left.
func (m *Mender) moveSome(target *rules.Finding, pinnedToo bool) *Fix {
	const rivals = 3
	b := m.board
	for left := m.remaining(target); left > 0; left = m.remaining(target) {
		var chosen *layout.Item
		var best candidate
		helped := 0
		for _, it := range m.suspects(target, left) {
			if it.Pinned && !pinnedToo || helped == rivals {
				continue
			}
			c, found := m.relocate(it, target, func() bool { return m.remaining(target) < left })
			if !found {
				continue
			}
			helped++
			if chosen == nil || c.cost < best.cost {
				chosen, best = it, c
			}
		}
		if chosen == nil {
			return nil
		}
		chosen.MoveTo(best.pose)
	}
	m.follow(target)
	fix := &Fix{}
	for i, piece := range m.room.Pieces {
		if it := &b.items[i]; it.Is(layout.Present) && (piece.Aside || it.Pose() != piece.Pose) {
			fix.Moves = append(fix.Moves, withPose(piece, it.Pose()))
		}
	}
	return fix
}

// suspects returns the items whose moving could help: those that the finding
// names, and those without which less of it would be left.
func (m *Mender) suspects(target *rules.Finding, left int) []*layout.Item {
	var suspects []*layout.Item
	for i := range m.board.items {
		it := &m.board.items[i]
		traits := it.Traits
		it.Traits = 0
		inTheWay := m.remaining(target) < left
		it.Traits = traits
		if inTheWay || it.ID == target.Other || target.Rule.Name == rules.DoesntFitRule && it.ID == target.Subject {
			suspects = append(suspects, it)
		}
	}
	return suspects
}

// follow brings companions after a host that has moved, where that does some good.
func (m *Mender) follow(target *rules.Finding) {
	b := m.board
	for i := range b.items {
		it := &b.items[i]
		dock, _, found := b.judge.NearestDock(b.items, it)
		if !found || it.Pinned || !it.Is(layout.Present) || !m.hasMoved(dock.Host) {
			continue
		}
		least, _ := b.verdict()
		best := it.Pose()
		for _, c := range b.docked(it, sweep{rotations: layout.Rotations[:], taste: b.taste}) {
			it.MoveTo(c.pose)
			if penalty, legal := b.verdict(it.ID); legal && penalty < least && m.remaining(target) == 0 {
				best, least = c.pose, penalty
			}
		}
		it.MoveTo(best)
	}
}

// hasMoved is false for what is no piece, such as the window that hosts a blind.
func (m *Mender) hasMoved(id string) bool {
	at := m.board.index(id)
	return at >= 0 && m.board.items[at].Pose() != m.room.Pieces[at].Pose
}

// add brings in the kind of piece that the room is short of, until it is not.
func (m *Mender) add(target *rules.Finding) *Fix {
	if target.Wants == "" {
		return nil
	}
	b, grown, fix := m.board, m.room.Clone(), &Fix{}
	for range layout.MaxPeople {
		findings := b.judge.FindingsOf(target.Rule, b.items)
		at := slices.IndexFunc(findings, func(f rules.Finding) bool { return f.Blames(target.Subject) })
		if at < 0 {
			return fix
		}
		short := findings[at]
		piece := layout.Piece{ID: grown.NextID(short.Wants), Kind: short.Wants, Aside: true}
		it := b.put(piece)
		if window := slices.IndexFunc(b.judge.Shell.Windows, func(w layout.Gap) bool { return w.ID == short.Other }); window >= 0 {
			piece = blindFor(piece, b.judge.Shell.Windows[window])
		} else {
			c, found := m.relocate(it, target, func() bool { return target.Rule.Name == rules.PerPersonRule || m.remaining(target) == 0 })
			if !found {
				return nil
			}
			piece = withPose(piece, c.pose)
		}
		*it = piece.Item()
		grown.Put(piece)
		fix.Adds = append(fix.Adds, piece)
	}
	return nil
}

// resize gives a coffee table the length that suits its sofa.
func (m *Mender) resize(target *rules.Finding) *Fix {
	if target.Rule.Name != rules.ProportionRule {
		return nil
	}
	b, limits := m.board, m.board.judge.Limits
	at := b.index(target.Subject)
	piece, centre := m.room.Pieces[at], b.items[at].Centre
	share := layout.Cm(limits.Values[rules.TableShort]+limits.Values[rules.TableLong]) / 200
	piece.Width = (b.items[b.index(target.Other)].Width * share).Round(1)
	it := b.put(piece)
	it.MoveTo(it.PoseAt(centre, it.Rotation))
	if _, legal := b.verdict(it.ID); !legal {
		if c, found := m.relocate(it, target, func() bool { return m.remaining(target) == 0 }); found {
			it.MoveTo(c.pose)
		}
	}
	return &Fix{Moves: []layout.Piece{withPose(piece, it.Pose())}}
}

// rewire adds a socket for a lead that is too short, or moves those that are wet or out of reach.
func (m *Mender) rewire(target *rules.Finding) *Fix {
	if !slices.Contains([]string{rules.OutletRule, rules.WetZoneRule, rules.ReachRangeRule}, target.Rule.Name) {
		return nil
	}
	b, wired := m.board, m.board.judge.Room
	defer func() { wired.Sockets = slices.Clone(m.room.Sockets) }()
	it := &b.items[b.index(target.Subject)]
	var kept []layout.Point
	for _, socket := range m.room.Sockets {
		wired.Sockets = []layout.Point{socket}
		if target.Rule.Name == rules.OutletRule || m.remaining(target) == 0 {
			kept = append(kept, socket)
		}
	}
	var best candidate
	var sockets []layout.Point
	stride := 2 * strideFor(b.judge.Shell.Bounds, 3000)
	for _, wall := range b.judge.Shell.Walls {
		for offset := 2 * layout.Grid; offset < wall.Length(); offset += stride {
			point := wall.Part(offset, 0).A.Tidy()
			wired.Sockets = append(slices.Clone(kept), point)
			if m.remaining(target) > 0 || inDoorway(b.judge.Shell, point) {
				continue
			}
			penalty, legal := b.verdict()
			if cost := 1000*float64(penalty) + float64(it.Box.DistanceTo(point)); legal && (sockets == nil || cost < best.cost) {
				best.cost, sockets = cost, wired.Sockets
			}
		}
	}
	if sockets == nil || len(sockets) > layout.MaxFixed {
		return nil
	}
	return &Fix{Sockets: sockets}
}

func inDoorway(shell *layout.Shell, p layout.Point) bool {
	return slices.ContainsFunc(shell.Doors, func(door layout.Gap) bool { return door.Nearest(p).DistanceTo(p) < layout.Grid })
}

// rearrange offers the arranger's layout, if that leaves nothing out.
func (m *Mender) rearrange(*rules.Finding) *Fix {
	if m.arranged == nil {
		m.arranged = Arrange(m.room, m.overrides, ArrangeEffort/4)
	}
	fix := &Fix{}
	for i, piece := range m.arranged {
		if piece.Aside && !m.room.Pieces[i].Aside {
			return nil
		}
		if piece != m.room.Pieces[i] {
			fix.Moves = append(fix.Moves, piece)
		}
	}
	if fix.Moves == nil {
		return nil
	}
	return fix
}
