package mep

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
)

// A Service is what a run carries, as far as routing cares.
type Service string

// The kinds of service.
const (
	Drain     Service = "drain" // flows by gravity
	Duct      Service = "duct"
	Sprinkler Service = "sprinkler"
	Pipe      Service = "pipe"
	Tray      Service = "tray"
	Conduit   Service = "conduit"
)

// YieldsTo reports whether r is the one to move when it meets other. Trade
// practice ranks drains, ducts, pressure pipes, trays and conduit in that
// order, and the larger of two alike.
func (r Run) YieldsTo(other Run) bool {
	rank := map[Service]int{Drain: 5, Duct: 4, Sprinkler: 3, Pipe: 3, Tray: 2, Conduit: 1}
	if rank[r.Service] != rank[other.Service] {
		return rank[r.Service] < rank[other.Service]
	}
	return r.Section.Area() <= other.Section.Area()
}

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

// namedService returns the service that an element's class and names state, or "".
func namedService(e *building.Element) Service {
	class := strings.ToLower(e.Class + " " + e.TypeKind)
	words := searchable(e.Name, e.Type, e.System, Property(e, "System Classification", "System Type", "System Name"))
	if !mentions(class, "duct", "pipe", "cable") {
		class = words
	}
	switch {
	case mentions(class, "cable", "tray", "conduit", "kabel"):
		if mentions(words, "conduit") {
			return Conduit
		}
		return Tray
	case mentions(class, "duct", "kanal", "kanaal", "gaine"):
		return Duct
	case mentions(words, "sprinkler", "fire protection"):
		return Sprinkler
	case mentions(words, "drain", "sanitary", "waste", "sewer", "soil", "storm", "rainwater", "abwasser", "schmutzwasser", "riool", "afvoer") &&
		!mentions(words, "vent", "pumped", "force main"):
		return Drain
	case mentions(class, "pipe", "rohr", "leiding"):
		return Pipe
	}
	return ""
}

// serviceOf falls back on shape: an unnamed pipe laid to a slight fall is taken for a drain.
func serviceOf(e *building.Element, bar Bar) Service {
	service := namedService(e)
	if service == "" {
		service = Duct
		if bar.Section.Shape == Circular && bar.Section.Width < 0.12 {
			service = Pipe
		}
	}
	fall := math.Abs(bar.Ahead().Z)
	switch {
	case service == Pipe && e.System == "" && fall > 0.004 && fall < 0.1:
		return Drain
	case service == Tray && bar.Section.Shape == Circular:
		return Conduit
	}
	return service
}

// IsSteel reports whether an element's material or section name says steel.
func IsSteel(e *building.Element) bool {
	words := searchable(e.Material, e.Type, e.Name)
	return mentions(words, "steel", "stahl", "staal", "acier", "s235", "s275", "s355", "a992", "wide flange")
}

// Property returns the value of the first of the named properties that e has, in any set.
func Property(e *building.Element, names ...string) string {
	for _, name := range names {
		for _, p := range e.Properties {
			if p.Value != "" && strings.EqualFold(p.Name, name) {
				return p.Value
			}
		}
	}
	return ""
}

// measure returns the first of the named properties that is above zero, at most
// limit, and in the given unit. A bare number is not trusted: Revit writes its
// own feet into those.
func measure(e *building.Element, unit string, limit float64, names ...string) float64 {
	for _, name := range names {
		for _, p := range e.Properties {
			if p.Unit != unit || !strings.EqualFold(p.Name, name) {
				continue
			}
			if value, err := strconv.ParseFloat(p.Value, 64); err == nil && value > 0 && value <= limit {
				return value
			}
		}
	}
	return 0
}

// Label returns what to call an element in a message.
func Label(e *building.Element) string {
	if e.Name != "" {
		return e.Name
	}
	return strings.TrimPrefix(e.Class, "Ifc") + " " + e.GUID
}

// Names are searched for parts of words, since German and Dutch join theirs.
// These words hold "duct", "vent" or "stahl" and mean something else.
var lookalikes = strings.NewReplacer(
	"product", " ", "conduct", " ", "induct", " ", "reduct", " ",
	"solvent", " ", "convent", " ", "event", " ",
	"stahlbeton", " ",
)

// searchable joins names in lower case, without their lookalikes.
func searchable(names ...string) string {
	return lookalikes.Replace(strings.ToLower(strings.Join(names, " ")))
}

func mentions(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}
