package mep

import (
	"math"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
)

// A Role is what an element is to a run that meets it.
type Role string

// The roles. An element that is none of the others is Equipment.
const (
	Wall      Role = "wall"
	Slab      Role = "slab"
	Beam      Role = "beam"
	Column    Role = "column"
	Ceiling   Role = "ceiling"
	Segment   Role = "segment"
	Fitting   Role = "fitting"
	Equipment Role = "equipment"
)

// RoleOf goes by class, and for a proxy by its name and then its proportions,
// since some exporters call everything a proxy.
func RoleOf(e *building.Element) Role {
	class := strings.ToLower(e.Class)
	size := e.Box.Size()
	isSheet := size.Z < 0.6 && min(size.X, size.Y) > 4*size.Z
	switch {
	case strings.HasSuffix(class, "segment"):
		return Segment
	case strings.HasSuffix(class, "fitting"):
		return Fitting
	case strings.HasPrefix(class, "ifcwall") || class == "ifccurtainwall":
		return Wall
	case mentions(class, "slab", "roof"):
		return Slab
	case strings.HasPrefix(class, "ifcbeam"):
		return Beam
	case mentions(class, "column", "member", "pile", "footing", "plate"):
		return Column
	case class == "ifccovering" && isSheet:
		return Ceiling
	case class != "ifcbuildingelementproxy":
		return Equipment
	}
	if role, ok := roleByName(searchable(e.Name, e.Type)); ok {
		return role
	}
	switch {
	case isSheet && min(size.X, size.Y) > 2:
		return Slab
	case size.Z > 1.8 && math.Hypot(size.X, size.Y) > 1.5 && isThin(e):
		return Wall
	default:
		return Equipment
	}
}

// isThin reports whether an element is an upright sheet, however it is turned.
func isThin(e *building.Element) bool {
	const mostTriangles = 400 // more is a machine, and costly to measure
	count := 0
	for _, part := range e.Parts {
		count += len(part.Mesh.Triangles)
	}
	if count > mostTriangles {
		return false
	}
	normal, low, high := MainNormal(e), math.Inf(1), math.Inf(-1)
	for t := range Triangles(e.Parts) {
		low, high = min(low, t[0].Dot(normal)), max(high, t[0].Dot(normal))
	}
	return math.Abs(normal.Z) < 0.1 && high-low < 0.5
}

func roleByName(words string) (Role, bool) {
	switch {
	case mentions(words, "elbow", "bend", "bogen", "bocht", "coude", "fitting"):
		return Fitting, true
	case mentions(words, "duct", "pipe", "tray", "conduit", "kanal", "kanaal", "rohr", "leiding", "gaine"):
		return Segment, true
	case mentions(words, "ceiling", "plafond"):
		return Ceiling, true
	case mentions(words, "beam", "girder", "joist", "träger", "ligger", "poutre"):
		return Beam, true
	case mentions(words, "column", "stütze", "kolom", "poteau"):
		return Column, true
	case mentions(words, "wall", "wand"):
		return Wall, true
	case mentions(words, "slab", "floor", "decke", "vloer", "dalle"):
		return Slab, true
	}
	return "", false
}

// IsStructure reports whether the role can carry a hanger.
func (r Role) IsStructure() bool { return r == Slab || r == Beam || r == Column || r == Wall }

// IsService reports whether the role is a part of a run.
func (r Role) IsService() bool { return r == Segment || r == Fitting }
