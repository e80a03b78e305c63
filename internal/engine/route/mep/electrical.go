package mep

import (
	"math"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// Sizes from NEC 110.26.
const (
	workingWidth    = 0.762
	workingHeight   = 2.0
	dedicatedHeight = 1.8
	// panelReach is the farthest that either space lies from its panel.
	panelReach = 2.0
)

func isPanel(e *building.Element) bool {
	if strings.Contains(e.Class+e.TypeKind, "DistributionBoard") || e.Class == "IfcElectricDistributionPoint" {
		return true
	}
	return RoleOf(e) == Equipment && mentions(strings.ToLower(e.Name+" "+e.Type),
		"panelboard", "switchboard", "switchgear", "distribution board", "motor control cent")
}

// workingDepth assumes a grounded wall opposite, and over 150 V to ground unless the model says less.
func workingDepth(panel *building.Element) float64 {
	switch volts := measure(panel, "V", 1e5, "RatedVoltage", "NominalVoltage", "Voltage"); {
	case volts > 0 && volts <= 240:
		return 0.914
	case volts > 600:
		return 1.219
	default:
		return 1.067
	}
}

// electricalSpaces returns the working space at each free face of a panel, and
// the space above it that only electrical services may enter.
func (s *Scene) electricalSpaces(panel *building.Element) []Obstacle {
	up := geom.Vec{Z: 1}
	front := MainNormal(panel)
	front.Z = 0
	if front.Length() < 0.5 {
		front = geom.Vec{X: 1}
	}
	centre := panel.Box.Centre()
	frame := geom.Transform{X: front.Unit(), Y: up.Cross(front.Unit()), Z: up, Origin: geom.Vec{X: centre.X, Y: centre.Y}}
	box := boundsIn(frame, panel.Parts)
	floor, found := s.Site.FloorBelow(centre)
	if !found || box.Min.Z-floor > workingHeight {
		floor = box.Min.Z
	}
	var spaces []Obstacle
	add := func(name string, space geom.Box) {
		part := geom.Instance{Mesh: geom.BoxMesh(space), Placement: frame}
		spaces = append(spaces, obstacle(ElectricalObstacle, panel.GUID, name+Label(panel), s.Limits.Insulation+s.Limits.Hanger, part))
	}
	isWall := func(e *building.Element) bool { return RoleOf(e) == Wall }
	for _, sign := range []float64{1, -1} {
		face := max(sign*box.Min.X, sign*box.Max.X)
		if wall, _ := s.Site.Cast(centre, frame.X.Scale(sign), face+0.3, isWall); wall != nil && s.backs(wall, centre, frame.X.Scale(-sign), face) {
			continue
		}
		half := max(box.Size().Y, workingWidth) / 2
		near := geom.Vec{X: sign * face, Y: box.Centre().Y - half, Z: floor}
		far := geom.Vec{
			X: sign * (face + workingDepth(panel)),
			Y: box.Centre().Y + half,
			Z: max(floor+workingHeight, box.Max.Z),
		}
		add("the working space of ", geom.BoxAt(near).Extend(far))
	}
	if s.Run.Service != Tray && s.Run.Service != Conduit {
		isSlab := func(e *building.Element) bool { return RoleOf(e) == Slab }
		_, height := s.Site.Cast(geom.Vec{X: centre.X, Y: centre.Y, Z: box.Max.Z}, up, dedicatedHeight, isSlab)
		box.Min.Z, box.Max.Z = floor, box.Max.Z+height
		add("the dedicated space of ", box)
	}
	return spaces
}

// backs reports whether a wall is behind a panel, rather than around a recessed one's front too.
func (s *Scene) backs(wall *building.Element, centre, front geom.Vec, half float64) bool {
	ahead, behind := 0.0, 0.0
	for _, distance := range Pierce(wall.Parts, centre, front) {
		if math.Abs(distance) < half+1 {
			ahead, behind = max(ahead, distance), max(behind, -distance)
		}
	}
	return behind > ahead
}
