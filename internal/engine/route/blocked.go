package route

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/engine/route/search"
)

// Blocked says why a search found nothing.
type Blocked struct {
	Message  string    `json:"message"`
	Blockers []Blocker `json:"blockers,omitempty"`
	// Relaxations each open a way on their own, the mildest first.
	Relaxations []Relaxation `json:"relaxations,omitempty"`
}

// A Relaxation is one change that would open a way, with the route that then passes.
type Relaxation struct {
	Kind    string `json:"kind" doc:"envelope, headroom, ceiling or reach; or the kind of the obstacle that must give way"`
	Message string `json:"message"`
	Subject string `json:"subject,omitempty" doc:"The obstacle's id"`
	// From and To are the setting's metres, today and relaxed.
	From     float64   `json:"from,omitempty"`
	To       float64   `json:"to,omitempty"`
	Settings *Settings `json:"settings,omitempty" doc:"The relaxed settings, whole"`
	Proposal Proposal  `json:"proposal"`
}

func (s *searcher) explain() *Blocked {
	blocked := &Blocked{Blockers: s.space.Blockers()}
	blocked.Relaxations = append(relaxedSettings(s.scene), relaxedObstacles(s.scene, blocked.Blockers)...)
	sentences := []string{fmt.Sprintf("No route for %s was found within %g m of it, after %d placements were tried.",
		s.scene.Run.Name, s.extent.Reach, s.extent.Placements)}
	var labels []string
	for _, blocker := range blocked.Blockers[:min(len(blocked.Blockers), 4)] {
		labels = append(labels, blocker.Label)
	}
	if len(labels) > 0 {
		sentences = append(sentences, "In the way: "+strings.Join(labels, ", ")+".")
	}
	if s.refusal != nil {
		sentences = append(sentences, "A route that was clear broke another rule: "+s.refusal.Message)
	}
	if len(blocked.Relaxations) > 0 {
		sentences = append(sentences, blocked.Relaxations[0].Message)
	}
	blocked.Message = strings.Join(sentences, " ")
	return blocked
}

// anyRoute returns a legal route from a short search.
func anyRoute(scene *Scene, grains []search.Grain) (Proposal, bool) {
	s := newSearcher(scene)
	if s == nil {
		return Proposal{}, false
	}
	reroutes, resized := s.solve(grains)
	if options := slices.Concat(reroutes, resized); len(options) > 0 {
		return options[0].Proposal, true
	}
	return Proposal{}, false
}

// A dial is a setting that can be turned from today's value towards the loosest that makes sense.
type dial struct {
	kind, words    string
	today, loosest float64
	grain          float64
	set            func(settings *Settings, value float64)
}

func dials(l mep.Limits) []dial {
	// The gap goes first, then the hangers' room. Insulation is not given up.
	envelope := func(settings *Settings, value float64) {
		hanger := min(l.Hanger, value-l.Insulation)
		settings.Hanger = new(max(mep.Round(hanger), 0))
		settings.Gap = new(max(mep.Round(value-l.Insulation-hanger), 0))
	}
	return []dial{
		{"reach", "Searching %s from the run instead of %s", l.Reach, min(l.Reach+4, 15), 1, func(s *Settings, v float64) { s.Reach = v }},
		{"envelope", "An envelope of %s around the run instead of %s", l.Envelope(), l.Insulation, 0.005, envelope},
		{"ceiling", "A ceiling at %s instead of %s", l.Ceiling, min(l.Ceiling, l.Headroom), 0.01, func(s *Settings, v float64) { s.Ceiling = v }},
		{"headroom", "Headroom of %s instead of %s", l.Headroom, min(l.Headroom, 1.5), 0.01, func(s *Settings, v float64) { s.Headroom = &v }},
	}
}

// relaxedSettings turns each dial by the least that opens a way, found by halving.
func relaxedSettings(scene *Scene) []Relaxation {
	var found []Relaxation
	for _, d := range dials(scene.Limits) {
		grain := d.grain
		if d.loosest < d.today {
			grain = -grain
		}
		var least *Relaxation
		closed, open := 0, int((d.loosest-d.today)/grain+1e-6)
		for turns := open; turns > closed; turns = (closed + open) / 2 {
			if relaxation, ok := d.try(scene, mep.Round(d.today+float64(turns)*grain)); ok {
				least, open = &relaxation, turns
			} else {
				closed = turns
			}
		}
		if least != nil {
			found = append(found, *least)
		}
	}
	return found
}

func (d dial) try(scene *Scene, value float64) (Relaxation, bool) {
	conditions := scene.Conditions
	d.set(&conditions.Settings, value)
	relaxed, err := NewScene(scene.Site, scene.Run.Element, conditions)
	if err != nil {
		return Relaxation{}, false
	}
	proposal, ok := anyRoute(relaxed, nil)
	return Relaxation{
		Kind: d.kind, From: mep.Round(d.today), To: value, Settings: &conditions.Settings, Proposal: proposal,
		Message: fmt.Sprintf(d.words, mep.Millimetres(value), mep.Millimetres(d.today)) + " would open a way.",
	}, ok
}

// relaxedObstacles supposes each blocker gone in turn. The structure and the electrical code are not for relaxing.
func relaxedObstacles(scene *Scene, blockers []Blocker) []Relaxation {
	var drawn, built []Relaxation
	for _, b := range blockers {
		words, list := "Lifting the constraint %q", &drawn
		switch mep.ObstacleKind(b.Kind) {
		case mep.KeepOutObstacle:
		case mep.ApprovedObstacle:
			words = "Reopening the approved route %q"
		case mep.ElementObstacle:
			role := mep.RoleOf(scene.Site.Element(b.ID))
			if role.IsStructure() && role != mep.Wall || slices.Contains(scene.Conditions.Against, b.ID) {
				continue
			}
			words, list = "Moving %s", &built
		default:
			continue
		}
		if proposal, ok := anyRoute(scene.Without(b.ID), search.Grains()[:1]); ok {
			message := fmt.Sprintf(words, b.Label) + " would open a way."
			*list = append(*list, Relaxation{Kind: b.Kind, Subject: b.ID, Proposal: proposal, Message: message})
		}
	}
	return append(drawn, built...)
}
