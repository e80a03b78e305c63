package layout

import (
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// WallThickness is how thick walls are drawn, and how far apart the rooms of a home are.
const WallThickness Cm = 12

// A Wall is one side of a room. It runs from its west end, or from its north
// end if it runs more north than east, which is where offsets start.
type Wall struct {
	Name string // the side of the room that it closes: north, or north-2 if there are several
	plane.Segment
	Inward Point
}

// A Gap is an opening with its geometry worked out.
type Gap struct {
	ID string // door-1, window-2
	Opening
	plane.Segment
	Inward Point
	Host   Wall
}

// A Shell is the fixed part of a room with its geometry worked out.
type Shell struct {
	Outline        plane.Polygon
	Bounds         Rect
	Rectangular    bool
	Walls          []Wall
	Doors, Windows []Gap
	Columns        []Rect
}

// Walls names the sides of a clockwise outline.
func Walls(outline plane.Polygon) []Wall {
	walls := make([]Wall, len(outline))
	seen := map[string]int{}
	for i := range outline {
		edge := outline.Edge(i)
		along := edge.Direction()
		inward := along.Clockwise()
		name := plane.Compass(inward.Times(-1))
		seen[name]++
		if seen[name] > 1 {
			name = fmt.Sprintf("%s-%d", name, seen[name])
		}
		if heading := plane.Compass(along); heading == "west" || heading == "north" {
			edge.A, edge.B = edge.B, edge.A
		}
		walls[i] = Wall{name, edge, inward}
	}
	return walls
}

// Shell works out the room's fixed geometry.
func (r *Room) Shell() *Shell {
	s := &Shell{Outline: r.Outline, Bounds: r.Bounds(), Walls: Walls(r.Outline), Columns: r.Columns}
	s.Rectangular = len(s.Walls) == 4
	for _, wall := range s.Walls {
		s.Rectangular = s.Rectangular && wall.Square()
	}
	s.Doors, s.Windows = s.gaps("door", r.Doors), s.gaps("window", r.Windows)
	return s
}

// Wall returns the wall with a name.
func (s *Shell) Wall(name string) (Wall, bool) {
	for _, wall := range s.Walls {
		if wall.Name == name {
			return wall, true
		}
	}
	return Wall{}, false
}

func (s *Shell) gaps(noun string, openings []Opening) []Gap {
	gaps := make([]Gap, 0, len(openings))
	for i, opening := range openings {
		if wall, found := s.Wall(opening.Wall); found {
			gaps = append(gaps, Gap{
				ID: fmt.Sprintf("%s-%d", noun, i+1), Opening: opening,
				Segment: wall.Part(opening.Offset, opening.Width), Inward: wall.Inward, Host: wall,
			})
		}
	}
	return gaps
}

// Part returns a stretch of the wall.
func (w Wall) Part(offset, width Cm) plane.Segment {
	along := w.Direction()
	return plane.Segment{A: w.A.Step(along, offset), B: w.A.Step(along, offset+width)}
}

// Holds reports whether a footprint lies on the floor, clear of the columns.
func (s *Shell) Holds(box Rect) bool {
	if !s.Bounds.Holds(box) || !s.Rectangular && !s.Outline.Holds(box) {
		return false
	}
	for _, column := range s.Columns {
		if column.Overlaps(box) {
			return false
		}
	}
	return true
}

// Sees reports whether no wall stands between a point and some part of an opening.
func (s *Shell) Sees(from Point, gap Gap) bool {
	if s.Rectangular {
		return true
	}
	for _, share := range [3]Cm{0.5, 0.05, 0.95} {
		line := plane.Segment{A: from, B: gap.A.Step(gap.Direction(), share*gap.Width).Add(gap.Inward)}
		if !slices.ContainsFunc(s.Walls, func(wall Wall) bool { return wall.Crosses(line) }) {
			return true
		}
	}
	return false
}

// NearestWall returns the wall closest to a footprint, and the gap to it.
func (s *Shell) NearestWall(box Rect) (*Wall, Cm) {
	nearest, least := &s.Walls[0], s.Walls[0].GapTo(box)
	for i := 1; i < len(s.Walls); i++ {
		if gap := s.Walls[i].GapTo(box); gap < least {
			nearest, least = &s.Walls[i], gap
		}
	}
	return nearest, least
}

// ClearAhead returns how far one side of a footprint is from the first wall or
// column that lies beyond it in a compass direction.
func (s *Shell) ClearAhead(box Rect, direction Point) Cm {
	side := box.Centre().Dot(direction) + box.Reach(direction)
	free := max(0, s.Bounds.Centre().Dot(direction)+s.Bounds.Reach(direction)-side)
	if !s.Rectangular {
		strip := box.Strip(direction, free).Grown(-plane.Slack)
		for i := range s.Walls {
			wall := &s.Walls[i]
			if wall.Inward.Dot(direction) < 0 && wall.GapTo(box) < free {
				if part, inside := wall.Within(strip.Union(box.Grown(-plane.Slack))); inside {
					free = max(0, min(free, part.A.Dot(direction)-side, part.B.Dot(direction)-side))
				}
			}
		}
	}
	for _, column := range s.Columns {
		free = ClearOf(box, direction, column, free)
	}
	return free
}

// ClearOf shortens free, the depth of floor beyond one side of box, if an obstacle stands in it.
func ClearOf(box Rect, direction Point, obstacle Rect, free Cm) Cm {
	if !box.Strip(direction, free).Overlaps(obstacle) {
		return free
	}
	x, y := box.Gaps(obstacle)
	if direction.X != 0 {
		return max(0, x)
	}
	return max(0, y)
}
