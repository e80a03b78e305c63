package route

import (
	"cmp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/route/check"
	"github.com/holdpoint/holdpoint/internal/engine/route/search"
)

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
		// The costlier the lattice, the less it takes to do without it.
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
