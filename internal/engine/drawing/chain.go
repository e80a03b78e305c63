package drawing

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

const (
	// weld is the distance within which two ends are one.
	weld = 1e-5
	// fidelity is how far a drawn line may stray from the true one.
	fidelity = 5e-4
)

type edge struct{ from, to geom.Vec }

type joint [3]int64

// jointAt offsets the grid, so that round coordinates sit well inside a cell.
func jointAt(p geom.Vec) joint {
	cell := func(x float64) int64 { return int64(math.Floor(x/weld + 0.371)) }
	return joint{cell(p.X), cell(p.Y), cell(p.Z)}
}

// withoutInner drops the edges that two faces share, and leaves their border.
func withoutInner(edges []edge) []edge {
	surplus := make(map[[2]joint]int, len(edges))
	for _, e := range edges {
		from, to := jointAt(e.from), jointAt(e.to)
		if back := [2]joint{to, from}; surplus[back] > 0 {
			surplus[back]--
		} else {
			surplus[[2]joint{from, to}]++
		}
	}
	return slices.DeleteFunc(edges, func(e edge) bool {
		key := [2]joint{jointAt(e.from), jointAt(e.to)}
		surplus[key]--
		return surplus[key] < 0
	})
}

// chain joins edges end to end into outlines and, where they do not close, lines.
func chain(edges []edge, reversible bool) (outlines []geom.Polygon, lines [][]geom.Point) {
	leaving := make(map[joint][]int, len(edges))
	used := make([]bool, len(edges))
	for i, e := range edges {
		from, to := jointAt(e.from), jointAt(e.to)
		used[i] = from == to
		leaving[from] = append(leaving[from], i)
		if reversible {
			leaving[to] = append(leaving[to], i)
		}
	}
	follow := func(path []geom.Point, at, goal joint) ([]geom.Point, bool) {
		for at != goal {
			next := slices.IndexFunc(leaving[at], func(i int) bool { return !used[i] })
			if next < 0 {
				return path, false
			}
			i := leaving[at][next]
			end := edges[i].to
			if jointAt(end) == at {
				end = edges[i].from
			}
			used[i], path, at = true, append(path, end.Plan()), jointAt(end)
		}
		return path, true
	}
	for i, e := range edges {
		if used[i] {
			continue
		}
		used[i] = true
		path, closed := follow([]geom.Point{e.from.Plan(), e.to.Plan()}, jointAt(e.to), jointAt(e.from))
		if closed {
			if outline := simplifyOutline(path[:len(path)-1]); len(outline) > 2 {
				outlines = append(outlines, outline)
			}
		} else if reversible {
			slices.Reverse(path)
			path, _ = follow(path, jointAt(e.from), jointAt(e.to))
			lines = append(lines, simplify(path))
		}
	}
	return outlines, lines
}

// simplifyOutline starts from an outermost point, which is sure to be a corner.
func simplifyOutline(outline []geom.Point) geom.Polygon {
	first := 0
	for i, p := range outline {
		if p.DistanceTo(outline[0]) > outline[first].DistanceTo(outline[0]) {
			first = i
		}
	}
	path := simplify(slices.Concat(outline[first:], outline[:first+1]))
	return path[:len(path)-1]
}

// simplify is the method of Douglas and Peucker.
func simplify(path []geom.Point) []geom.Point {
	kept := []geom.Point{path[0]}
	var keep func(first, last int)
	keep = func(first, last int) {
		worst, stray := 0, fidelity
		for i := first + 1; i < last; i++ {
			nearest := path[first].Lerp(path[last], shareAlong(path[i], path[first], path[last]))
			if d := path[i].DistanceTo(nearest); d > stray {
				worst, stray = i, d
			}
		}
		if worst == 0 {
			kept = append(kept, path[last])
			return
		}
		keep(first, worst)
		keep(worst, last)
	}
	keep(0, len(path)-1)
	return kept
}

// windByNesting turns outer outlines anticlockwise and holes clockwise.
func windByNesting(outlines []geom.Polygon) {
	bounds := make([]Rect, len(outlines))
	for i, outline := range outlines {
		bounds[i] = noRect().extend(outline)
	}
	for i, outline := range outlines {
		hole := false
		for j, other := range outlines {
			if i != j && bounds[j].holds(bounds[i].Min) && bounds[j].holds(bounds[i].Max) && encloses(other, outline[0]) {
				hole = !hole
			}
		}
		if hole == (outline.SignedArea() > 0) {
			slices.Reverse(outline)
		}
	}
}
