package solid

import (
	"math"
	"math/bits"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// weldGap is the distance within which a file's corners are taken to be one.
const weldGap = 2e-6

// A welder finds earlier vertices near a point, in a hashed grid.
type welder struct {
	heads, next []int32 // chains of vertex numbers plus one
	renumbered  []int32
}

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x^0x2d358dccaa6c78a5, x^0x8bb84b93962eacc9)
	return high ^ low
}

// balanced reports whether every edge is walked as often one way as the other.
// It sums hashes of the edges, which is far cheaper than pairing them.
func (m *Mesher) balanced() bool {
	var sum uint64
	for _, t := range m.triangles {
		a, b, c := uint64(t[0]), uint64(t[1]), uint64(t[2])
		sum += mix(a<<32|b) + mix(b<<32|c) + mix(c<<32|a) - mix(b<<32|a) - mix(c<<32|b) - mix(a<<32|c)
	}
	return sum == 0
}

// weld makes triangles share the vertices that lie within gap of each other.
func (m *Mesher) weld(gap float64) { m.renumber(m.welder.match(m.vertices, gap)) }

// match returns, for each point, the first point within gap of it.
func (w *welder) match(points []geom.Vec, gap float64) []int32 {
	resize(&w.heads, 2<<bits.Len(uint(len(points))))
	resize(&w.next, len(points))
	renumbered := resize(&w.renumbered, len(points))
	for i, p := range points {
		if renumbered[i] = w.near(points, p, gap); renumbered[i] < 0 {
			head := w.head(cell(p.X, gap), cell(p.Y, gap), cell(p.Z, gap))
			renumbered[i], w.next[i], *head = int32(i), *head, int32(i+1)
		}
	}
	return renumbered
}

// cell is wide, and offset from round numbers, so that a search seldom needs two.
func cell(coordinate, gap float64) int64 { return int64(math.Floor(coordinate*(1/(61.7*gap)) + 0.37)) }

func (w *welder) head(x, y, z int64) *int32 {
	return &w.heads[mix(uint64(x*73856093+y*19349669<<20+z*83492791<<40))&uint64(len(w.heads)-1)]
}

func (w *welder) near(points []geom.Vec, p geom.Vec, gap float64) int32 {
	x0, y0, z0 := cell(p.X-gap, gap), cell(p.Y-gap, gap), cell(p.Z-gap, gap)
	nx := min(cell(p.X+gap, gap)-x0, 1)
	ny := min(cell(p.Y+gap, gap)-y0, 1)
	nz := min(cell(p.Z+gap, gap)-z0, 1)
	for x := range nx + 1 {
		for y := range ny + 1 {
			for z := range nz + 1 {
				for at := *w.head(x0+x, y0+y, z0+z); at != 0; at = w.next[at-1] {
					if d := points[at-1].Sub(p); !(d.Dot(d) > gap*gap) {
						return at - 1
					}
				}
			}
		}
	}
	return -1
}
