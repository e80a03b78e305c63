package mep

import (
	"math"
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
