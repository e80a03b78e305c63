package search

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// A span is a range of stations, empty until it is extended.
type span struct{ first, last float64 }

func noSpan() span { return span{math.Inf(1), math.Inf(-1)} }

func (s span) isEmpty() bool { return s.first > s.last }

func (s span) with(other span) span { return span{min(s.first, other.first), max(s.last, other.last)} }

// findConflict returns the stations between which the run cannot stay: where it
// meets what it is to be freed from, and any keep-out or approved route on the
// same element between the same branches.
func findConflict(scene *mep.Scene) (first, last float64, found bool) {
	from, to := scene.Stretch()
	_, bounds := mep.BodyOf(scene.Run.Between(from, to)...)
	obstacles, conflict := scene.Near(bounds), noSpan()
	for _, o := range obstacles {
		if !scene.IsAgainst(o) {
			continue
		}
		met := meeting(scene, o, from, to, -slack/2)
		if met.isEmpty() {
			met = meeting(scene, o, from, to, o.Clearance)
		}
		conflict = conflict.with(met)
	}
	subject := scene.Run.Subject()
	from, to = subject.From, subject.To
	if !conflict.isEmpty() {
		freeFrom, freeTo := scene.Run.FreeAround((conflict.first + conflict.last) / 2)
		from, to = max(from, freeFrom), min(to, freeTo)
	}
	for _, o := range obstacles {
		if o.Kind == mep.KeepOutObstacle || o.Kind == mep.ApprovedObstacle {
			conflict = conflict.with(meeting(scene, o, from, to, -slack/2))
		}
	}
	return conflict.first, conflict.last, !conflict.isEmpty()
}

// meeting walks the run in slices, and returns those within margin of an obstacle.
func meeting(scene *mep.Scene, o mep.Obstacle, from, to, margin float64) span {
	solid, section, met := newSolid(o, geom.Identity()), scene.Run.Section, noSpan()
	for _, leg := range scene.Run.Legs() {
		for station := max(from, leg.From); station < min(to, leg.To); station += step {
			end := min(station+step, to, leg.To)
			slice := box{
				centre: leg.At((station + end) / 2),
				axes:   [3]geom.Vec{leg.Ahead, leg.Side, leg.Ahead.Cross(leg.Side)},
				half:   [3]float64{(end - station) / 2, section.Width / 2, section.Height / 2},
				capped: true,
			}
			if solid.meets(slice, margin) {
				met = met.with(span{station, end})
			}
		}
	}
	// Triangles alone miss a run that starts or ends deep inside.
	for _, end := range []float64{from, to} {
		if from < to && scene.Body(o).Contains(scene.Run.At(end)) {
			met = met.with(span{end, end})
		}
	}
	return met
}
