// Package clearance proves where a square can stand on a floor and where it can
// slide from a door.
//
// It works in the square's configuration space. An obstacle forbids an open
// rectangle of positions, so the free space changes only on lines through those
// rectangles' edges, and a graph on the crossings of these lines answers every
// question exactly: a 91.5 cm route passes a gap of 91.5 and fails one of 91.4.
// A slanting wall is taken as steps on the room's side of it, so near one the
// answer may be too strict by a step, and is never too lax. A step is 5 cm, or a
// hundredth of the length of such walls if that is more.
package clearance

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// A unit is a tenth of a millimetre; whole numbers make touching exact.
type unit = int32

func toUnit(c plane.Cm) unit { return unit(math.Round(float64(c) * 100)) }
func toCm(u unit) plane.Cm   { return plane.Cm(u) / 100 }

type box struct{ left, top, right, bottom unit }

func toBox(r plane.Rect) box {
	return box{toUnit(r.X), toUnit(r.Y), toUnit(r.Right()), toUnit(r.Bottom())}
}

// Flags of one crossing.
const (
	blocked uint8 = 1 << iota
	eastBlocked
	southBlocked
	reached
)

// A Floor is what never moves: the walls, the columns and the doors.
type Floor struct {
	shell  *layout.Shell
	bounds box
	fixed  []box
}

// NewFloor prepares a room's shell for many surveys.
func NewFloor(shell *layout.Shell) *Floor {
	f := &Floor{shell: shell, bounds: toBox(shell.Bounds)}
	for _, column := range shell.Columns {
		f.fixed = append(f.fixed, toBox(column))
	}
	if shell.Rectangular {
		return f
	}
	var slanting plane.Cm
	for _, wall := range shell.Walls {
		if !wall.Square() {
			slanting += wall.Length()
		}
	}
	tread := max(5, slanting/100)
	for _, wall := range shell.Walls {
		steps := 1
		if !wall.Square() {
			steps = int(math.Ceil(float64(max(wall.Box().W, wall.Box().D) / tread)))
		}
		run := wall.Length() / plane.Cm(steps)
		for i := range steps {
			f.fixed = append(f.fixed, toBox(wall.Part(plane.Cm(i)*run, run).Box()))
		}
	}
	return f
}

// A Map holds the positions of one square's north-west corner among one set of
// obstacles. Its zero value is ready for Survey, and it can be used again.
type Map struct {
	size   unit
	xs, ys []unit
	flags  []uint8
	walls  []box // forbidden corners, as open rectangles
	starts []box
	joined []bool // for each door
	queue  []int32
	floor  *Floor
}

// Cells returns the size of the last survey, as a measure of its cost.
func (m *Map) Cells() int { return len(m.flags) }

// Survey finds where a square of a size can stand among the solid items.
func (m *Map) Survey(f *Floor, items []layout.Item, size plane.Cm) {
	m.floor, m.size = f, toUnit(size)
	m.walls = m.walls[:0]
	for _, fixed := range f.fixed {
		m.walls = append(m.walls, m.inflate(fixed))
	}
	for i := range items {
		if items[i].Is(layout.Solid) {
			m.walls = append(m.walls, m.inflate(toBox(items[i].Box)))
		}
	}
	m.starts = m.starts[:0]
	for _, door := range f.shell.Doors {
		// The square starts wherever it covers a point just inside the door.
		inside := layout.Grid
		if !door.Square() {
			inside = size / 2
		}
		point := door.Middle().Step(door.Inward, inside)
		m.starts = append(m.starts, m.inflate(toBox(plane.Rect{X: point.X, Y: point.Y})))
	}
	m.drawLines()
	m.flags = slices.Grow(m.flags[:0], len(m.xs)*len(m.ys))[:len(m.xs)*len(m.ys)]
	clear(m.flags)
	for _, wall := range m.walls {
		m.forbid(wall)
	}
}

func (m *Map) inflate(b box) box { return box{b.left - m.size, b.top - m.size, b.right, b.bottom} }

func (m *Map) drawLines() {
	limit := m.floor.bounds
	limit.right, limit.bottom = limit.right-m.size, limit.bottom-m.size
	m.xs, m.ys = m.xs[:0], m.ys[:0]
	if limit.right < limit.left || limit.bottom < limit.top {
		return
	}
	add := func(x, y unit) {
		m.xs = append(m.xs, max(limit.left, min(limit.right, x)))
		m.ys = append(m.ys, max(limit.top, min(limit.bottom, y)))
	}
	add(limit.left, limit.top)
	add(limit.right, limit.bottom)
	for _, wall := range m.walls {
		add(wall.left, wall.top)
		add(wall.right, wall.bottom)
	}
	for _, start := range m.starts {
		add(start.left, start.top)
		add(start.right, start.bottom)
		add((start.left+start.right)/2, (start.top+start.bottom)/2)
	}
	slices.Sort(m.xs)
	slices.Sort(m.ys)
	m.xs, m.ys = slices.Compact(m.xs), slices.Compact(m.ys)
}

// between returns the lines strictly between low and high, as a half-open range.
func between(lines []unit, low, high unit) (first, end int) {
	first, _ = slices.BinarySearch(lines, low+1)
	end, _ = slices.BinarySearch(lines, high)
	return first, end
}

// forbid marks the crossings inside an open rectangle, and the links that pass through it.
func (m *Map) forbid(b box) {
	width := len(m.xs)
	left, right := between(m.xs, b.left, b.right)
	top, bottom := between(m.ys, b.top, b.bottom)
	for y := top; y < bottom; y++ {
		row := m.flags[y*width : (y+1)*width]
		for x := left; x < right; x++ {
			row[x] |= blocked
		}
		if left > 0 && m.xs[left-1] < b.right {
			row[left-1] |= eastBlocked
		}
	}
	if top > 0 && m.ys[top-1] < b.bottom {
		for x := left; x < right; x++ {
			m.flags[(top-1)*width+x] |= southBlocked
		}
	}
}

// neighbours returns the crossings that the square can slide to from a free one; the rest are -1.
func (m *Map) neighbours(at int32) [4]int32 {
	width := int32(len(m.xs))
	x := at % width
	next := [4]int32{-1, -1, -1, -1}
	if x+1 < width && m.flags[at]&eastBlocked == 0 && m.flags[at+1]&blocked == 0 {
		next[0] = at + 1
	}
	if x > 0 && m.flags[at-1]&(blocked|eastBlocked) == 0 {
		next[1] = at - 1
	}
	if int(at+width) < len(m.flags) && m.flags[at]&southBlocked == 0 && m.flags[at+width]&blocked == 0 {
		next[2] = at + width
	}
	if at >= width && m.flags[at-width]&(blocked|southBlocked) == 0 {
		next[3] = at - width
	}
	return next
}

// within calls visit for each free crossing in a closed rectangle, until visit returns false.
func (m *Map) within(b box, visit func(at int32) bool) {
	left, right := between(m.xs, b.left-1, b.right+1)
	top, bottom := between(m.ys, b.top-1, b.bottom+1)
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			if at := int32(y*len(m.xs) + x); m.flags[at]&blocked == 0 && !visit(at) {
				return
			}
		}
	}
}

// Flood slides the square everywhere that it can get to from a door.
func (m *Map) Flood() {
	m.joined = m.joined[:0]
	if len(m.starts) == 0 {
		return
	}
	m.spread(m.starts[:1])
	for _, start := range m.starts {
		m.joined = append(m.joined, m.reachedWithin(start))
	}
	m.spread(m.starts[1:])
}

// Joins reports whether the flooded square gets to a door, by its index, from the first.
func (m *Map) Joins(door int) bool { return m.joined[door] }

func (m *Map) spread(starts []box) {
	m.queue = m.queue[:0]
	for _, start := range starts {
		m.within(start, func(at int32) bool {
			m.flags[at] |= reached
			m.queue = append(m.queue, at)
			return true
		})
	}
	for len(m.queue) > 0 {
		at := m.queue[len(m.queue)-1]
		m.queue = m.queue[:len(m.queue)-1]
		for _, next := range m.neighbours(at) {
			if next >= 0 && m.flags[next]&reached == 0 {
				m.flags[next] |= reached
				m.queue = append(m.queue, next)
			}
		}
	}
}

// touching returns the corners at which the square is less than a grid step from a target.
func (m *Map) touching(target plane.Rect) box {
	return m.inflate(toBox(target.Grown(layout.Grid - 0.01)))
}

// Reaches reports whether the flooded square gets to touch a target.
func (m *Map) Reaches(target plane.Rect) bool { return m.reachedWithin(m.touching(target)) }

func (m *Map) reachedWithin(b box) bool {
	found := false
	m.within(b, func(at int32) bool {
		found = m.flags[at]&reached != 0
		return !found
	})
	return found
}

// reachedAt reports whether the flood covers a free position. The crossing to
// its north-west is on the edge of the same free cell, so it has the same answer.
func (m *Map) reachedAt(x, y unit) bool {
	column, _ := slices.BinarySearch(m.xs, x+1)
	row, _ := slices.BinarySearch(m.ys, y+1)
	return column > 0 && row > 0 && m.flags[(row-1)*len(m.xs)+column-1]&reached != 0
}

func (m *Map) corner(at int32) (x, y unit) {
	return m.xs[int(at)%len(m.xs)], m.ys[int(at)/len(m.xs)]
}

func (m *Map) square(at int32) plane.Rect {
	x, y := m.corner(at)
	return plane.Rect{X: toCm(x), Y: toCm(y), W: toCm(m.size), D: toCm(m.size)}
}

// Stands reports whether the square can stand touching a target, at a place that
// the flooded route gets into. The route's square must be no larger than this one.
func (m *Map) Stands(target plane.Rect, route *Map) bool {
	found := false
	m.within(m.touching(target), func(at int32) bool {
		found = route.reachedAt(m.corner(at))
		return !found
	})
	return found
}

// Stand returns the place, of those that Stands accepts, nearest to a point.
func (m *Map) Stand(target plane.Rect, route *Map, near plane.Point) (square plane.Rect, found bool) {
	m.within(m.touching(target), func(at int32) bool {
		here := m.square(at)
		if route.reachedAt(m.corner(at)) && (!found || here.Centre().DistanceTo(near) < square.Centre().DistanceTo(near)) {
			square, found = here, true
		}
		return true
	})
	return square, found
}
