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
	// Being legal outweighs any score, and a point outweighs any distance.
	const perPoint, refused = 1e4, 1e8
	b := newBoard(room, overrides)
	it := b.put(piece)
	var best layout.Piece
	var least layout.Cm
	found := false
	for _, dock := range b.judge.Shell.AppendDocks(nil, it, b.items) {
		if host != "" && dock.Host != host {
			continue
		}
		trial := withPose(piece, dock.Pose)
		for _, window := range b.judge.Shell.Windows {
			if window.ID == dock.Host {
				trial = blindFor(piece, window)
			}
		}
		*it = trial.Item()
		penalty, legal := b.verdict(piece.ID)
		cost := layout.Cm(penalty)*perPoint + plane.Pt(piece.X, piece.Y).DistanceTo(plane.Pt(trial.X, trial.Y))
		if !legal {
			cost += refused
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
