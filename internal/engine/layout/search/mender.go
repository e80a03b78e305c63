package search

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

// A Mender finds fixes for the problems of one room.
type Mender struct {
	room      *layout.Room
	overrides []rules.Override
	board     *board
	arranged  []layout.Piece // the arranger's layout, made when first needed
}

// NewMender prepares to fix a room, which it does not change.
func NewMender(room *layout.Room, overrides []rules.Override) *Mender {
	copied := room.Clone()
	return &Mender{room: room, overrides: overrides, board: newBoard(&copied, overrides)}
}

// mendingEffort is what one Mender spends on moving pieces, in the judge's steps.
// Past it, the fixes that are left are looked for only near their problems.
const mendingEffort = 150_000_000

// Fix returns a change that mends a finding and adds no error. It takes the
// first remedy that also raises the score, or else the one that costs least;
// giving up a piece or a person is the last resort.
func (m *Mender) Fix(target rules.Finding) Fix {
	remedies := []func(*rules.Finding) *Fix{m.add, m.resize, m.move, m.rewire, m.rearrange, m.movePinned}
	var best *Fix
	least, start := 0, rules.Penalty(m.board.before)+m.room.Held()
	for _, remedy := range remedies {
		m.board.items = m.room.Items()
		fix := remedy(&target)
		if fix == nil {
			continue
		}
		penalty, mends := m.try(fix, &target)
		if mends && (best == nil || penalty < least) {
			best, least = fix, penalty
		}
		if best != nil && least < start {
			break
		}
	}
	if best == nil {
		best = m.giveUp(&target)
		least, _ = m.try(best, &target)
	}
	best.Score = rules.Score(least)
	return *best
}

// try carries a fix out on a copy, and judges it as a caller's change would be.
func (m *Mender) try(fix *Fix, target *rules.Finding) (penalty int, mends bool) {
	after := m.room.Clone()
	fix.Apply(&after, m.overrides)
	var moved []string
	for _, piece := range slices.Concat(fix.Moves, fix.Adds) {
		moved = append(moved, piece.ID)
	}
	findings := rules.NewJudge(&after, m.overrides).Findings(after.Items())
	refused := slices.ContainsFunc(findings, func(f rules.Finding) bool { return rules.Refuses(&f, m.board.before, moved...) })
	return rules.Penalty(findings) + after.Held(), !refused && Remaining(findings, target) == 0 && len(after.Pieces) <= layout.MaxPieces
}

// Remaining counts the subjects of a finding that its rule still blames.
func Remaining(findings []rules.Finding, target *rules.Finding) int {
	count := 0
	for i := range findings {
		if findings[i].Rule != target.Rule {
			continue
		}
		for _, subject := range target.Blamed() {
			if findings[i].Blames(subject) {
				count++
			}
		}
	}
	return count
}

func (m *Mender) giveUp(target *rules.Finding) *Fix {
	switch {
	case target.Rule.Name == rules.DoesntFitRule:
		return &Fix{Delete: target.Subject}
	case target.Rule.Name == rules.PerPersonRule && target.Wants != "":
		people := int(target.Measured)
		return &Fix{People: &people}
	}
	// Take out every piece that is blamed, or for a door that is cut off every
	// piece in the way, and then put back each that can stay.
	b := m.board
	b.items = m.room.Items()
	cutsDoorOff := slices.ContainsFunc(target.Blamed(), func(subject string) bool { return b.index(subject) < 0 })
	var out []*layout.Item
	for i := range b.items {
		if it := &b.items[i]; target.Blames(it.ID) || cutsDoorOff && it.Is(layout.Solid) {
			it.Traits, out = 0, append(out, it)
		}
	}
	fix := &Fix{}
	for _, it := range out {
		it.MoveTo(it.Pose())
		if m.remaining(target) > 0 {
			it.Traits = 0
			fix.Aside = append(fix.Aside, it.ID)
		}
	}
	return fix
}
