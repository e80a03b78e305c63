package route

import (
	"fmt"
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// describe names a checked route by its shape.
func describe(scene *Scene, p Proposal, report Report) Option {
	p.Replaces = report.Replaces
	p.Strategy = mep.Around
	past := obstacleName(scene)
	shift, plain := offsetOf(scene.Run, p.Points)
	size := mep.Millimetres(shift.Length())
	switch {
	case len(p.Twin) > 0 && p.Section != nil:
		p.Strategy = mep.Split
		p.Title = fmt.Sprintf("Split into two ducts of %s past %s", p.Section, past)
	case p.Section != nil:
		p.Strategy, p.Title = mep.Flatter, fmt.Sprintf("Flatten to %s past %s", p.Section, past)
	case !plain:
		p.Title = fmt.Sprintf("Thread around %s with %d bends", past, report.Quantities.Bends)
	case shift.Unit().Z < -0.7:
		p.Strategy, p.Title = mep.Under, fmt.Sprintf("Drop %s under %s", size, past)
	case shift.Unit().Z > 0.7:
		p.Strategy, p.Title = mep.Over, fmt.Sprintf("Rise %s over %s", size, past)
	default:
		station, _ := scene.Run.Locate(p.Points[0].Vec())
		leg := scene.Run.LegAt(station)
		p.Strategy = mep.Right
		p.Title = fmt.Sprintf("Offset %s to plan %s around %s", size, compass(shift), past)
		if shift.Dot(mep.LevelSide(leg.Ahead)) > 0 {
			p.Strategy = mep.Left
		}
	}
	return Option{p, report}
}

// offsetOf returns how far a route strays from the run, and whether it is one offset along one axis of the section.
func offsetOf(run Run, points []Point) (shift geom.Vec, plain bool) {
	station, _ := run.Locate(points[0].Vec())
	leg := run.LegAt(station)
	aside := func(p Point) geom.Vec { return p.Vec().Sub(leg.At(leg.Station(p.Vec()))) }
	for _, p := range points {
		if away := aside(p); away.Length() > shift.Length() {
			shift = away
		}
	}
	lean := math.Abs(shift.Unit().Dot(leg.Side))
	plain = len(points) <= 6 && (lean < 0.1 || lean > 0.99) && aside(points[len(points)-1]).Length() < mep.EndSlack
	return shift, plain
}

func compass(direction geom.Vec) string {
	names := []string{"east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east"}
	return names[(int(math.Round(math.Atan2(direction.Y, direction.X)/(math.Pi/4)))+8)%8]
}

// obstacleName keeps titles short, whatever an exporter calls its elements.
func obstacleName(scene *Scene) string {
	against := scene.Conditions.Against
	if len(against) == 0 {
		return "the constraint"
	}
	name := shortened(mep.Label(scene.Site.Element(against[0])))
	if len(against) > 1 {
		return fmt.Sprintf("%s and %d more", name, len(against)-1)
	}
	return name
}

func shortened(name string) string { return phrase.Clip(name, 32) }

func openingTitle(report Report) string {
	first := report.Openings[0]
	title := fmt.Sprintf("Opening of %s in %s", first.Size, shortened(first.HostName))
	if more := len(report.Openings) - 1; more > 0 {
		title += fmt.Sprintf(" and %d more", more)
	}
	switch {
	case report.Quantities.FireDampers > 0:
		return title + ", with a fire damper"
	case report.Quantities.Firestops > 0:
		return title + ", with a firestop"
	default:
		return title
	}
}
