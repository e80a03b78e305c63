package route

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/route/check"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/engine/route/search"
)

// Suggestions are the ways out of a clash.
type Suggestions struct {
	// Options are legal and really different. Reroutes that keep the section come
	// first, least work first; then moving the other service, a flatter duct, a
	// split and an opening.
	Options []Option `json:"options"`
	// RuledOut holds the opening, if it was assessed and failed.
	RuledOut []Option `json:"ruled_out,omitempty"`
	// Blocked is set when there are no options.
	Blocked *Blocked `json:"blocked,omitempty"`
	Search  Extent   `json:"search"`
}

// An Extent says how far a search went. It never proves that no route exists.
type Extent struct {
	Reach      float64 `json:"reach_m" doc:"How far from the run it looked"`
	Placements int     `json:"placements" doc:"Straights and fittings tested against the models"`
	States     int     `json:"states" doc:"Turning points tried in the search for routes of many bends"`
	Exhausted  bool    `json:"exhausted" doc:"Every turning point within reach was tried, at the finest grain used"`
}

// Suggest returns the really different legal ways out of the scene's clash.
func Suggest(scene *Scene) Suggestions {
	result := Suggestions{Options: []Option{}, Search: Extent{Reach: scene.Limits.Reach}}
	s := newSearcher(scene)
	if s == nil {
		result.Blocked = &Blocked{Message: scene.Run.Name + " clashes with nothing, so there is nothing to route around."}
		return result
	}
	var others, openings []Option
	if opening, ok := Penetrate(scene); ok && opening.Report.Legal() {
		openings = append(openings, opening)
	} else if ok {
		result.RuledOut = append(result.RuledOut, opening)
		openings = withOpenings(scene, opening.Report)
	}
	for _, other := range otherServices(scene) {
		if other.Run.YieldsTo(scene.Run) && len(scene.Conditions.Against) == 1 {
			others = append(others, moveOther(other)...)
		}
	}
	// The costly lattices are for when there is no other answer.
	grains := search.Grains()
	if len(others)+len(openings) > 0 {
		grains = grains[:1]
	}
	reroutes, resized := s.solve(grains)
	result.Options = append(result.Options, slices.Concat(reroutes, others, resized, openings)...)
	s.extent.Reach, s.extent.Placements = scene.Limits.Reach, s.space.Tests()
	result.Search = s.extent
	if len(result.Options) == 0 {
		result.Blocked = s.explain()
	}
	return result
}

func moveOther(other *Scene) []Option {
	s := newSearcher(other)
	if s == nil {
		return nil
	}
	reroutes, _ := s.solve(search.Grains()[:1])
	if len(reroutes) == 0 {
		return nil
	}
	option := reroutes[0]
	option.Proposal.Strategy, option.Proposal.Element = mep.Move, other.Run.Element
	option.Proposal.Title = "Move " + other.Run.Name + " instead. " + option.Proposal.Title
	return []Option{option}
}

// withOpenings goes through what can take an opening, and around the rest.
func withOpenings(scene *Scene, assessed Report) []Option {
	var through, around []string
	for _, guid := range scene.Conditions.Against {
		role := mep.RoleOf(scene.Site.Element(guid))
		refused := slices.ContainsFunc(assessed.Openings, func(o check.Opening) bool { return o.Host == guid && o.RuledOut })
		if refused || role != mep.Wall && role != mep.Slab {
			around = append(around, guid)
		} else {
			through = append(through, guid)
		}
	}
	if len(through) == 0 {
		return nil
	}
	s := newSearcher(scene.Narrowed(around))
	if s == nil {
		return nil
	}
	reroutes, resized := s.solve(search.Grains()[:1])
	var options []Option
	for _, option := range slices.Concat(reroutes, resized) {
		p := option.Proposal
		p.Through = through
		if report, err := check.Proposal(scene, p); err == nil && report.Legal() {
			p.Title += ", with an opening"
			options = append(options, Option{p, report})
		}
	}
	return options
}
