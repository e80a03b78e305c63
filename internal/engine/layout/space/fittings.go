package space

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// fit adds an element to the room if it is one of its doors, windows, columns or sockets.
func (f frame) fit(room *layout.Room, space geom.Box, e *building.Element) {
	floor, ceiling := space.Min.Z, space.Min.Z+float64(room.Height)/100
	middle := e.Box.Centre().Z
	standsOnFloor := e.Box.Min.Z < floor+0.6 && e.Box.Max.Z > floor+1
	switch {
	case strings.HasPrefix(e.Class, "IfcDoor") && standsOnFloor:
		room.Doors = addOpening(room, room.Doors, f.corners(e))
	case isGlazing(e) && e.Box.Min.Z < ceiling-0.2 && e.Box.Max.Z > floor+0.9:
		room.Windows = addOpening(room, room.Windows, f.corners(e))
	case strings.HasPrefix(e.Class, "IfcColumn") && standsOnFloor:
		addColumn(room, tidy(plane.Bounds(f.corners(e)...)))
	case isSocket(e) && middle > floor-0.05 && middle < ceiling:
		addSocket(room, f.point(e.Box.Centre().Plan()))
	}
}

func isGlazing(e *building.Element) bool {
	words := strings.ToLower(e.Name + " " + e.Type + " " + e.Material)
	return strings.HasPrefix(e.Class, "IfcWindow") || e.Class == "IfcPlate" && (strings.Contains(words, "glaz") || strings.Contains(words, "glas"))
}

// isSocket also goes by name, because IFC2x3 exporters class outlets as plain terminals.
func isSocket(e *building.Element) bool {
	if e.Class == "IfcOutlet" || e.TypeKind == "IfcOutletType" {
		return !slices.Contains([]string{"AUDIOVISUALOUTLET", "COMMUNICATIONSOUTLET", "DATAOUTLET", "TELEPHONEOUTLET"}, e.Kind)
	}
	name := strings.ToLower(e.Name + " " + e.Type)
	loose := e.Class == "IfcFlowTerminal" || e.Class == "IfcBuildingElementProxy"
	return loose && (strings.Contains(name, "receptacle") || strings.Contains(name, "socket outlet"))
}

func (f frame) corners(e *building.Element) []layout.Point {
	var points []layout.Point
	for _, part := range e.Parts {
		for _, vertex := range part.Vertices() {
			points = append(points, f.point(vertex.Plan()))
		}
	}
	return points
}

// addOpening sets a door or a window in the wall that it lies along and just behind.
func addOpening(room *layout.Room, openings []layout.Opening, points []layout.Point) []layout.Opening {
	const thickestWall, proud, narrowest = 60, 15, 25
	var best layout.Opening
	nearest := layout.Cm(thickestWall)
	local := make([]layout.Point, len(points))
	for _, wall := range layout.Walls(room.Outline) {
		along := wall.Direction()
		for i, p := range points {
			local[i] = plane.Pt(p.Sub(wall.A).Dot(along), -p.Sub(wall.A).Dot(wall.Inward))
		}
		box := plane.Bounds(local...)
		start, end := max(0, box.X.Round(0.1)), min(wall.Length()-0.05, box.Right())
		behind := box.Centre().Y
		if end-start >= max(narrowest, box.W/3) && box.W > box.D && behind > -proud && behind.Abs() < nearest {
			best = layout.Opening{Wall: wall.Name, Offset: start, Width: (end - start).Round(0.1)}
			nearest = behind.Abs()
		}
	}
	// Two models may both hold it, and a tall window may come in panes, one above another.
	doubled := slices.ContainsFunc(openings, func(o layout.Opening) bool {
		return o.Wall == best.Wall && min(o.Offset+o.Width, best.Offset+best.Width)-max(o.Offset, best.Offset) > best.Width/2
	})
	if best.Wall == "" || doubled {
		return openings
	}
	return append(openings, best)
}

func addColumn(room *layout.Room, box layout.Rect) {
	known := slices.ContainsFunc(room.Columns, func(column layout.Rect) bool { return column.Grown(2).Holds(box) })
	if !known && min(box.W, box.D) > 2 && room.Outline.Overlaps(box.Grown(-1)) && len(room.Columns) < layout.MaxFixed {
		room.Columns = append(room.Columns, box)
	}
}

// addSocket puts a socket on the face of the wall that it is sunk into; one in the floor stays where it is.
func addSocket(room *layout.Room, at layout.Point) {
	const sunk = 5
	wall, gap := room.Shell().NearestWall(plane.Around(at, 0, 0))
	if gap > sunk && !room.Outline.Contains(at) || len(room.Sockets) == layout.MaxFixed {
		return
	}
	if gap < layout.Grid {
		at = wall.Nearest(at)
	}
	if at = plane.Pt(at.X.Round(0.1), at.Y.Round(0.1)); !slices.Contains(room.Sockets, at) {
		room.Sockets = append(room.Sockets, at)
	}
}
