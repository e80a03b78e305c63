package rules

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/clearance"
)

// flood surveys the walkway once for each arrangement.
func (j *Judge) flood() {
	if !j.flooded {
		j.route.Survey(j.floor, j.items, j.Limits.Cm(Route))
		j.route.Flood()
		j.flooded = true
		j.Work += 300 + 2*j.route.Cells()
	}
}

// throughDoors returns the doors that a walkway joins to the first on the bare
// floor. Furniture must not part them, and cannot be blamed for the others.
func (j *Judge) throughDoors() []int {
	var doors []int
	for door := 1; door < len(j.Shell.Doors); door++ {
		j.flood()
		if j.route.Joins(door) {
			doors = append(doors, door)
		}
	}
	return doors
}

func walkway(j *Judge) {
	var cutOff []string
	for i := range j.items {
		if it := &j.items[i]; it.Is(Visited) {
			j.flood()
			if !j.route.Reaches(it.Box) {
				cutOff = append(cutOff, it.ID)
			}
		}
	}
	for _, door := range j.through {
		j.flood()
		if !j.route.Joins(door) {
			cutOff = append(cutOff, j.Shell.Doors[door].ID)
		}
	}
	if cutOff != nil {
		finding, _ := j.length(0, Route, "", "The widest way from a door to {subject} is {measured}; a walkway needs {required}.")
		finding.Subject, finding.Subjects = cutOff[0], cutOff
		j.report(finding)
	}
}

func turningCircle(j *Judge) {
	j.flood()
	j.turning.Survey(j.floor, j.items, j.Limits.Cm(Turning))
	j.Work += 300 + j.turning.Cells()
	for i := range j.items {
		if it := &j.items[i]; it.Is(Turned) && !j.turning.Stands(it.Box, &j.route) {
			finding, _ := j.length(0, Turning, "", "The room to turn at {subject} is {measured}; a wheelchair needs {required}.")
			finding.Subject = it.ID
			j.report(finding)
		}
	}
}

// largest returns the greatest size up to a limit, to the millimetre, that passes.
func largest(limit layout.Cm, passes func(size layout.Cm) bool) layout.Cm {
	low, high := 0, int(limit*10)+1
	for high-low > 1 {
		if middle := (low + high) / 2; passes(layout.Cm(middle) / 10) {
			low = middle
		} else {
			high = middle
		}
	}
	return layout.Cm(low) / 10
}

// widestWay returns the largest square that gets from a door to all of some pieces.
func (j *Judge) widestWay(items []layout.Item, f *Finding) layout.Cm {
	var m clearance.Map
	return largest(j.Limits.Cm(Route), func(size layout.Cm) bool {
		m.Survey(j.floor, items, size)
		m.Flood()
		for i := range items {
			if f.Blames(items[i].ID) && !m.Reaches(items[i].Box) {
				return false
			}
		}
		return !slices.ContainsFunc(j.through, func(door int) bool { return f.Blames(j.Shell.Doors[door].ID) && !m.Joins(door) })
	})
}

// widestTurn returns the largest square that can be reached and stands at a piece.
func (j *Judge) widestTurn(items []layout.Item, it *layout.Item) layout.Cm {
	var route, turning clearance.Map
	return largest(j.Limits.Cm(Turning), func(size layout.Cm) bool {
		route.Survey(j.floor, items, min(size, j.Limits.Cm(Route)))
		route.Flood()
		turning.Survey(j.floor, items, size)
		j.surveyed += route.Cells() + turning.Cells()
		return turning.Stands(it.Box, &route)
	})
}

// An Approach is how somebody gets to one piece.
type Approach struct {
	Piece   string
	Reached bool
	Route   clearance.Route
	Turns   bool
	Square  layout.Rect // that holds the turning circle
}

// Approaches returns the route to, and the turning space at, each piece with any of the traits.
func (j *Judge) Approaches(items []layout.Item, traits layout.Trait) []Approach {
	j.begin(items)
	j.flood()
	j.turning.Survey(j.floor, items, j.Limits.Cm(Turning))
	routes := j.route.Routes()
	var approaches []Approach
	for i := range items {
		if it := &items[i]; it.Is(traits) {
			front := it.Centre.Step(it.Facing, it.Depth/2+j.Limits.Cm(Route)/2)
			approach := Approach{Piece: it.ID}
			approach.Route, approach.Reached = routes.To(it.Box, front)
			approach.Square, approach.Turns = j.turning.Stand(it.Box, &j.route, front)
			approaches = append(approaches, approach)
		}
	}
	return approaches
}

// ClearBeside returns the free depth beyond one side of an item, and the piece
// that ends it, if a piece does. Pieces with the ignored traits do not count.
func (j *Judge) ClearBeside(items []layout.Item, it *layout.Item, direction layout.Point, ignored layout.Trait) (free layout.Cm, by string) {
	free = j.Shell.ClearAhead(it.Box, direction)
	for i := range items {
		if other := &items[i]; other != it && other.Is(layout.Solid) && !other.Is(ignored) {
			if nearer := layout.ClearOf(it.Box, direction, other.Box, free); nearer < free {
				free, by = nearer, other.ID
			}
		}
	}
	return free, by
}

// A BedSideSpace is the free floor along one long side of a bed.
type BedSideSpace struct {
	Direction layout.Point
	Clear     layout.Cm
	By        string
}

// BedSides returns a bed's two long sides, the one that decides first: each of
// two sleepers needs a side, and one sleeper needs either.
func (j *Judge) BedSides(items []layout.Item, bed *layout.Item) [2]BedSideSpace {
	sides := [2]BedSideSpace{{Direction: bed.Facing.Clockwise()}, {Direction: bed.Facing.Clockwise().Times(-1)}}
	for i := range sides {
		sides[i].Clear, sides[i].By = j.ClearBeside(items, bed, sides[i].Direction, 0)
	}
	if (sides[0].Clear > sides[1].Clear) == (bed.Places() > 1) {
		sides[0], sides[1] = sides[1], sides[0]
	}
	return sides
}

func bedClearance(j *Judge, it *layout.Item) (Finding, bool) {
	if side := j.BedSides(j.items, it)[0]; j.under(side.Clear, BedSide) {
		return j.length(side.Clear, BedSide, side.By, "{subject} has {measured} at its side; getting in needs {required}.")
	}
	return kept()
}

func pullout(j *Judge, it *layout.Item) (Finding, bool) {
	limit, sides, ignored := Pullout, 1, layout.Chair
	text := "{subject} has {measured} to pull out a chair, and needs {required}."
	if it.Is(layout.Table) {
		sides = 4
	}
	if it.Is(layout.Serviced) {
		limit = ServiceSpace
		ignored = 0
		text = "{subject} has {measured} of working space in front, and needs {required}."
	}
	direction := it.Facing
	for range sides {
		if free, by := j.ClearBeside(j.items, it, direction, ignored); j.under(free, limit) {
			return j.length(free, limit, by, text)
		}
		direction = direction.Clockwise()
	}
	return kept()
}

// SocketGap returns how far an item is from a socket, along the axis where that is more.
func SocketGap(it *layout.Item, socket layout.Point) layout.Cm {
	x, y := it.Box.Gaps(layout.Rect{X: socket.X, Y: socket.Y})
	return max(x, y, 0)
}

func reachRange(j *Judge, it *layout.Item) (Finding, bool) {
	for _, socket := range j.Room.Sockets {
		if gap := SocketGap(it, socket); j.under(gap, SocketReach) {
			return j.length(gap, SocketReach, "", "{subject} is {measured} from a socket, which needs {required} clear to be reached from a wheelchair.")
		}
	}
	return kept()
}
