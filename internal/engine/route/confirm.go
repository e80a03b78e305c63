package route

import (
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// A FixStatus says what a later revision of the models did about an approved fix.
type FixStatus string

// The statuses.
const (
	FixMade      FixStatus = "made"
	FixDifferent FixStatus = "made_differently" // the clash is gone, but not as approved
	FixNotMade   FixStatus = "not_made"
	FixRunGone   FixStatus = "run_missing" // the run is gone, or broken in two
)

// A Confirmation is the verdict on a revision, with the place to look at if it is not as approved.
type Confirmation struct {
	Status  FixStatus `json:"status" enum:"made,made_differently,not_made,run_missing"`
	Message string    `json:"message"`
	Place   *Point    `json:"place,omitempty"`
}

// modellingSlack is how far a designer's route may stray and still be the approved one.
const modellingSlack = 0.05

// Confirm says whether revised models hold the fix that a report describes. It
// goes by shape, since a designer's new elements have new GlobalIds.
func Confirm(revised *Site, approved Report) Confirmation {
	pieces := slices.DeleteFunc(slices.Clone(approved.Pieces), func(p Piece) bool { return p.Kept })
	rerouted := len(pieces) > 0
	for _, opening := range approved.Openings {
		pieces = append(pieces, opening.Void())
	}
	if len(pieces) == 0 {
		return Confirmation{Status: FixNotMade, Message: "The approved proposal changes nothing."}
	}
	_, box := mep.BodyOf(pieces...)
	start := pieces[0].Frame(0.5)
	if rerouted {
		start = pieces[0].Frame(0)
	}
	run := networkAt(revised, approved, start, box.Grow(6))
	if e := revised.Element(approved.Element); len(run) == 0 && e != nil && !rerouted {
		run = append(run, e)
	}
	if place, label, found := remainingClash(revised, run, approved.Against, box.Grow(1)); found {
		return confirmation(FixNotMade, place, "The run still clashes with %s.", label)
	}
	if len(run) == 0 {
		return confirmation(FixRunGone, start.Origin, "The revision has no run where the fix begins.")
	}
	if rerouted {
		end := pieces[len(pieces)-len(approved.Openings)-1].Frame(1)
		if !slices.ContainsFunc(run, func(e *building.Element) bool { return carries(e, end, nil) }) {
			return confirmation(FixRunGone, end.Origin, "The clash is gone, but the run no longer joins its two ends.")
		}
	}
	for i, piece := range pieces {
		var section *Section
		if piece.Kind == mep.Straight && piece.Length() > 4*modellingSlack && i < len(pieces)-len(approved.Openings) {
			section = &piece.Section
		}
		middle := piece.Frame(0.5)
		if !slices.ContainsFunc(run, func(e *building.Element) bool { return carries(e, middle, section) }) {
			return confirmation(FixDifferent, middle.Origin, "The clash is gone, but the run differs from the approved one in its place or its size.")
		}
	}
	return Confirmation{Status: FixMade, Message: "The revision has the fix as it was approved, and the clash is gone."}
}

func confirmation(status FixStatus, place geom.Vec, format string, args ...any) Confirmation {
	return Confirmation{status, fmt.Sprintf(format, args...), new(mep.PointAt(place).Rounded())}
}

// carries reports whether a cut across the route is on an element's centreline,
// and of its section if one is given. For a fitting, inside its bounds will do.
func carries(e *building.Element, cut geom.Transform, section *Section) bool {
	if !e.Box.Grow(modellingSlack / 5).Contains(cut.Origin) {
		return false
	}
	if mep.RoleOf(e) == mep.Fitting {
		return true
	}
	bar, straight := mep.BarAlong(e, cut.Z)
	if !straight {
		if bar, straight = mep.FitBar(e); !straight {
			return true
		}
	}
	turned := Section{Shape: bar.Section.Shape, Width: bar.Section.Height, Height: bar.Section.Width}
	sized := section == nil || section.Same(bar.Section) || section.Same(turned)
	return sized && distanceFrom([]geom.Vec{bar.From, bar.To}, cut.Origin) <= modellingSlack
}

// networkAt returns the elements inside box that are joined, touch by touch, to the run at a cut across it.
func networkAt(site *Site, approved Report, cut geom.Transform, box geom.Box) []*building.Element {
	const joint = 0.02
	belongs := func(e *building.Element) bool {
		isPart := mep.RoleOf(e).IsService() || len(e.Ports) == 2 || e.GUID == approved.Element
		return isPart && e.Box.Meets(box) && !slices.Contains(approved.Against, e.GUID)
	}
	var network []*building.Element
	for _, e := range site.Within(geom.BoxAt(cut.Origin).Grow(joint)) {
		if belongs(e) && carries(e, cut, nil) {
			network = append(network, e)
		}
	}
	for i := 0; i < len(network); i++ {
		for _, e := range site.Within(network[i].Box.Grow(joint)) {
			otherSystem := e.System != "" && network[0].System != "" && e.System != network[0].System
			if !belongs(e) || otherSystem || slices.Contains(network, e) {
				continue
			}
			if _, touches := site.Body(network[i]).Gap(site.Body(e), joint); touches {
				network = append(network, e)
			}
		}
	}
	return network
}

// remainingClash looks inside box. If an obstacle has lost its GlobalId, any structure there stands for it.
func remainingClash(site *Site, run []*building.Element, against []string, box geom.Box) (geom.Vec, string, bool) {
	renamed := slices.ContainsFunc(against, func(guid string) bool { return site.Element(guid) == nil })
	for _, o := range site.Within(box) {
		role := mep.RoleOf(o)
		standsIn := renamed && (role.IsStructure() || role.IsService()) && !slices.Contains(run, o)
		if !standsIn && !slices.Contains(against, o.GUID) {
			continue
		}
		for _, e := range run {
			if contact, overlaps := site.Body(e).Overlap(site.Body(o), mep.ClashTolerance); overlaps && contact.Box.Meets(box) {
				return contact.Point, mep.Label(o), true
			}
		}
	}
	return geom.Vec{}, "", false
}
