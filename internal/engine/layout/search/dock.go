package search

import (
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

// Dock puts a piece with its host: the named one, or whichever leaves the best
// score. A blind is cut to its window. It reports false if there is no such
// host; if every docked spot is refused, it returns the first.
func Dock(room *layout.Room, overrides []rules.Override, piece layout.Piece, host string) (layout.Piece, bool) {
	b := newBoard(room, overrides)
	at := b.index(piece.ID)
	if at < 0 {
		at = len(b.items)
		b.items = append(b.items, layout.Item{})
	}
	b.items[at] = piece.Item()
	var best layout.Piece
	var least layout.Cm
	found := false
	for _, dock := range b.judge.Shell.AppendDocks(nil, &b.items[at], b.items) {
		if host != "" && dock.Host != host {
			continue
		}
		trial := withPose(piece, dock.Pose)
		for _, window := range b.judge.Shell.Windows {
			if window.ID == dock.Host {
				trial = blindFor(piece, window)
			}
		}
		b.items[at] = trial.Item()
		penalty, legal := b.verdict(piece.ID)
		cost := layout.Cm(penalty)*1e4 + plane.Pt(piece.X, piece.Y).DistanceTo(plane.Pt(trial.X, trial.Y))
		if !legal {
			cost += 1e8
		}
		if !found || cost < least {
			best, least, found = trial, cost, true
		}
	}
	return best, found
}

// blindFor cuts a blind to a window and hangs it there.
func blindFor(blind layout.Piece, window layout.Gap) layout.Piece {
	blind.Width = window.Width
	it := blind.Item()
	return withPose(blind, it.PoseOn(window))
}
