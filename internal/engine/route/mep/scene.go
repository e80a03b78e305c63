package mep

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/clash"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// ClashTolerance is the overlap below which two things only touch.
const ClashTolerance = 0.002

// Conditions are what a decision adds to the models.
type Conditions struct {
	// Against names the elements that the run clashes with and must be freed from.
	Against  []string   `json:"against,omitempty"`
	KeepOuts []KeepOut  `json:"keep_outs,omitempty"`
	Approved []Approved `json:"approved,omitempty"`
	Settings Settings   `json:"settings,omitzero"`
}

// An Approved is a route that another decision has settled, and that no model shows yet.
type Approved struct {
	ID         string  `json:"id"`
	Label      string  `json:"label"`
	Pieces     []Piece `json:"pieces"`
	Insulation float64 `json:"insulation"`
}

// An ObstacleKind says where an obstacle comes from.
type ObstacleKind string

// The kinds of obstacle.
const (
	ElementObstacle    ObstacleKind = "element"
	KeepOutObstacle    ObstacleKind = "keep_out"
	ApprovedObstacle   ObstacleKind = "approved_route"
	ElectricalObstacle ObstacleKind = "electrical_space"
)

// An Obstacle is anything that a route must stay out of.
type Obstacle struct {
	Kind      ObstacleKind
	ID, Label string
	Element   *building.Element // nil unless it is one
	Parts     []geom.Instance
	Box       geom.Box
	// Clearance is the distance that the bare section must keep. It is zero for
	// the run's own members and what is joined to them.
	Clearance float64
}

// A Scene is one run among everything that it must clear. It never changes,
// and any number of goroutines may share it.
type Scene struct {
	Site       *Site
	Run        Run
	Conditions Conditions
	Limits     Limits

	drawn  []Obstacle
	joined map[string]bool
	hidden string // the id of an obstacle that is supposed away
}

// NewScene recovers an element's run and sets it among the conditions. If they
// name nothing to be freed from, that is whatever the element overlaps.
func NewScene(site *Site, element string, conditions Conditions) (*Scene, error) {
	run, err := site.Recover(element)
	if err != nil {
		return nil, err
	}
	limits, err := conditions.Settings.limits(run)
	if err != nil {
		return nil, err
	}
	s := &Scene{Site: site, Run: run, Conditions: conditions, Limits: limits, joined: map[string]bool{}}
	for _, m := range run.Members {
		s.joined[m.GUID] = true
	}
	for _, joint := range slices.Concat(run.Neighbours, run.Branches) {
		s.joined[joint.GUID] = true
	}
	for _, guid := range conditions.Against {
		switch e, err := site.Require(guid); {
		case err != nil:
			return nil, err
		case !isPhysical(e):
			return nil, fmt.Errorf("%s is an %s, which a run may lie in, so there is nothing to route around", Label(e), e.Class)
		}
	}
	if len(conditions.Against) == 0 {
		s.Conditions.Against = s.overlapping()
	}
	if err := s.draw(); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Scene) overlapping() []string {
	var guids []string
	subject := s.Site.Element(s.Run.Element)
	for _, o := range s.Near(subject.Box) {
		if o.Element == nil || s.joined[o.ID] {
			continue
		}
		if _, overlaps := s.Site.Body(subject).Overlap(s.Body(o), ClashTolerance); overlaps {
			guids = append(guids, o.ID)
		}
	}
	slices.Sort(guids)
	return guids
}

// draw gives shape to the keep-outs and the approved routes.
func (s *Scene) draw() error {
	for _, keepOut := range s.Conditions.KeepOuts {
		part, err := keepOut.prism(s.Run.Points[0][2])
		if err != nil {
			return err
		}
		s.drawn = append(s.drawn, obstacle(KeepOutObstacle, cmp.Or(keepOut.ID, keepOut.Label), keepOut.Label, s.Limits.Insulation+s.Limits.Hanger, part))
	}
	for _, approved := range s.Conditions.Approved {
		s.drawApproved(approved)
	}
	return nil
}

// drawApproved treats an approved change to this very run as a part that must stay joined.
func (s *Scene) drawApproved(approved Approved) {
	pieces := slices.DeleteFunc(slices.Clone(approved.Pieces), func(p Piece) bool { return p.Kept })
	if len(pieces) == 0 {
		return
	}
	parts := make([]geom.Instance, len(pieces))
	for i, piece := range pieces {
		parts[i] = piece.Instance()
	}
	clearance := s.Limits.Envelope() + approved.Insulation
	from, offStart := s.Run.Locate(pieces[0].From.Vec())
	to, offEnd := s.Run.Locate(pieces[len(pieces)-1].To.Vec())
	if max(offStart, offEnd) < onLine {
		clearance = 0
		s.Run.Branches = append(s.Run.Branches, Joint{approved.ID, approved.Label, min(from, to), max(from, to)})
	}
	s.drawn = append(s.drawn, obstacle(ApprovedObstacle, approved.ID, approved.Label, clearance, parts...))
}

func obstacle(kind ObstacleKind, id, label string, clearance float64, parts ...geom.Instance) Obstacle {
	box := geom.EmptyBox()
	for _, part := range parts {
		box = box.Union(part.Box())
	}
	return Obstacle{Kind: kind, ID: id, Label: label, Parts: parts, Box: box, Clearance: clearance}
}

// Near returns the obstacles that something inside box could come too close to.
func (s *Scene) Near(box geom.Box) []Obstacle {
	const thickestCover = 0.3 // an obstacle's own insulation or fireproofing
	var found []Obstacle
	add := func(obstacles ...Obstacle) {
		for _, o := range obstacles {
			if o.Box.Grow(o.Clearance+ClashTolerance).Meets(box) && !s.hides(o.ID) {
				found = append(found, o)
			}
		}
	}
	for _, e := range s.Site.Within(box.Grow(s.Limits.Envelope() + panelReach)) {
		if isPanel(e) {
			add(s.electricalSpaces(e)...)
		}
		if e.Box.Grow(s.Limits.Envelope()+thickestCover).Meets(box) && !s.isLining(e) {
			add(Obstacle{
				Kind:      ElementObstacle,
				ID:        e.GUID,
				Label:     Label(e),
				Element:   e,
				Parts:     e.Parts,
				Box:       e.Box,
				Clearance: s.clearanceFrom(e),
			})
		}
	}
	add(s.drawn...)
	return found
}

func (s *Scene) clearanceFrom(e *building.Element) float64 {
	switch role := RoleOf(e); {
	case s.joined[e.GUID]:
		return 0
	case role.IsService():
		return s.Limits.Envelope() + usualInsulation(namedService(e))
	case (role == Beam || role == Column) && IsSteel(e):
		return s.Limits.Envelope() + s.Limits.Fireproofing
	default:
		return s.Limits.Envelope()
	}
}

// isLining reports whether e is the run's own insulation, which some exporters write as a covering.
func (s *Scene) isLining(e *building.Element) bool {
	if e.Class != "IfcCovering" {
		return false
	}
	const thickest, offCentre = 0.15, 0.1
	for guid := range s.joined {
		box := s.Site.Element(guid).Box
		if box.Grow(thickest).Holds(e.Box) && e.Box.Centre().Sub(box.Centre()).Length() < offCentre {
			return true
		}
	}
	return false
}

// Body returns an obstacle's shape, ready for exact tests.
func (s *Scene) Body(o Obstacle) *clash.Body {
	if o.Element != nil {
		return s.Site.Body(o.Element)
	}
	return clash.NewBody(o.Parts)
}

// IsMember reports whether an element is a part of the run itself.
func (s *Scene) IsMember(guid string) bool {
	return slices.ContainsFunc(s.Run.Members, func(m Member) bool { return m.GUID == guid })
}

// IsJoined reports whether an element is a part of the run, or connected to it.
func (s *Scene) IsJoined(guid string) bool { return s.joined[guid] }

// IsAgainst reports whether an obstacle is one that the run must be freed from.
func (s *Scene) IsAgainst(o Obstacle) bool {
	return o.Element != nil && slices.Contains(s.Conditions.Against, o.ID)
}

// Turned returns the scene of another service, which is to be freed from this one.
func (s *Scene) Turned(element string) (*Scene, error) {
	conditions := s.Conditions
	conditions.Against = []string{s.Run.Element}
	conditions.Settings.Insulation, conditions.Settings.LitresPerSecond = nil, 0
	return NewScene(s.Site, element, conditions)
}

// Without returns the scene as it would be if one obstacle were gone.
func (s *Scene) Without(id string) *Scene {
	supposed := *s
	supposed.hidden = id
	return &supposed
}

// Narrowed returns the scene with only some of its clashes to be solved.
func (s *Scene) Narrowed(against []string) *Scene {
	narrowed := *s
	narrowed.Conditions.Against = against
	return &narrowed
}

func (s *Scene) hides(id string) bool { return id != "" && id == s.hidden }

// Stretch returns the stations that a decision is about: its element, and a metre beyond each end.
func (s *Scene) Stretch() (from, to float64) {
	subject := s.Run.Subject()
	return max(subject.From-1, 0), min(subject.To+1, s.Run.Length())
}

// CeilingBelow returns the height of the top of the ceiling under p.
func (s *Scene) CeilingBelow(p geom.Vec) (float64, bool) {
	floor, hasFloor := s.Site.FloorBelow(p)
	if s.Limits.Ceiling > 0 {
		return floor + s.Limits.Ceiling, hasFloor
	}
	reach := 3.0
	if hasFloor {
		// A covering nearer the floor than this is the floor's finish.
		reach = p.Z - floor - 1.5
	}
	isCeiling := func(e *building.Element) bool { return RoleOf(e) == Ceiling && !s.hides(e.GUID) }
	ceiling, distance := s.Site.Cast(p, geom.Vec{Z: -1}, max(reach, 0), isCeiling)
	return p.Z - distance, ceiling != nil
}
