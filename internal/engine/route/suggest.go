package route

import (
	"cmp"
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

// A searcher puts what the search finds before the checker.
type searcher struct {
	scene  *Scene
	space  *search.Space
	extent Extent
	// refusal is the first reason for which the checker turned a clear route down.
	refusal *Finding
}

func newSearcher(scene *Scene) *searcher {
	space := search.NewSpace(scene)
	if space == nil {
		return nil
	}
	return &searcher{scene: scene, space: space}
}

// solve returns the best reroute in each direction, and the best of each change of section.
func (s *searcher) solve(grains []search.Grain) (reroutes, resized []Option) {
	reroutes, resized = s.plain()
	if len(reroutes) < 2 && s.space.Yield() {
		tighter, tighterResized := s.plain()
		reroutes, resized = distinct(reroutes, tighter), distinct(resized, tighterResized)
	}
	for i, grain := range grains {
		if len(reroutes) > 1 || len(reroutes) == 1 && i > 0 || len(resized) > 0 && i > 1 {
			break
		}
		effort := s.space.Thread(grain, func(route search.Route) bool {
			option, legal := s.judge(route)
			if legal {
				reroutes = distinct(reroutes, []Option{option})
			}
			return legal
		})
		s.extent.States, s.extent.Exhausted = s.extent.States+effort.States, effort.Exhausted
	}
	slices.SortStableFunc(reroutes, func(a, b Option) int { return cmp.Compare(burden(a.Report), burden(b.Report)) })
	return reroutes, resized
}

// plain tries the shapes that a fitter would think of first.
func (s *searcher) plain() (reroutes, resized []Option) {
	offsets := s.space.Offsets()
	for len(offsets) > 0 {
		same := 1
		for same < len(offsets) && offsets[same].Way == offsets[0].Way {
			same++
		}
		reroutes = append(reroutes, s.best(offsets[:same])...)
		offsets = offsets[same:]
	}
	return reroutes, slices.Concat(s.best(s.space.Flatter()), s.best(s.space.Split()))
}

// best returns the legal route that is least of a burden, or nothing.
func (s *searcher) best(routes []search.Route) []Option {
	var best []Option
	for _, route := range routes {
		if option, ok := s.judge(route); ok && (best == nil || burden(option.Report) < burden(best[0].Report)) {
			best = []Option{option}
		}
	}
	return best
}

func (s *searcher) judge(route search.Route) (Option, bool) {
	p := Proposal{Points: route.Points, Twin: route.Twin}
	if route.Section != s.scene.Run.Section {
		p.Section = &route.Section
	}
	report, err := check.Proposal(s.scene, p)
	if err != nil {
		return Option{}, false
	}
	if !report.Legal() && s.refusal == nil {
		s.refusal = &report.Checks[0]
	}
	return describe(s.scene, p, report), report.Legal()
}

// burden weighs a route in hours of labour, with length, sharp bends and warnings counted against it.
func burden(r Report) float64 {
	const engineerHours = 4
	q := r.Quantities
	total := q.ShopHours + q.FieldHours + q.DemolitionHours + 2*q.AddedLength
	if r.SignOff {
		total += engineerHours
	}
	for _, piece := range r.Pieces {
		total += piece.Degrees / 180
	}
	for _, finding := range r.Checks {
		if finding.Verdict == check.Warn {
			total++
		}
	}
	return total
}

// distinct adds to options those of more whose strategy is new.
func distinct(options, more []Option) []Option {
	known := slices.Clone(options)
	for _, option := range more {
		if !slices.ContainsFunc(known, func(o Option) bool { return o.Proposal.Strategy == option.Proposal.Strategy }) {
			options = append(options, option)
		}
	}
	return options
}
