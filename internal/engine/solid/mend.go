package solid

import (
	"cmp"
	"math/bits"
	"slices"
	"sort"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// An edgeUse says which faces share the edge between two vertices.
type edgeUse struct {
	low, high int32
	balance   int32 // walks from low to high, less walks back
	count     int32
	faces     [2]int32 // the first two
}

// An edgeTable is a hash table of edges with a fixed capacity.
type edgeTable []edgeUse

// emptyEdgeTable returns a table that is valid until the next is made.
func (m *Mesher) emptyEdgeTable(edges int) edgeTable {
	return resize(&m.edges, 1<<bits.Len(uint(edges+edges/4)))
}

func (t edgeTable) find(a, b int32) *edgeUse {
	low, high := min(a, b), max(a, b)
	for at := mix(uint64(low)<<32 | uint64(high)); ; at++ {
		use := &t[at&uint64(len(t)-1)]
		if use.count == 0 {
			use.low, use.high = low, high
		}
		if use.low == low && use.high == high {
			return use
		}
	}
}

func (t edgeTable) addLoop(loop []int32, face int) {
	for i, a := range loop {
		b := loop[(i+1)%len(loop)]
		use := t.find(a, b)
		if use.count < 2 {
			use.faces[use.count] = int32(face)
		}
		use.count++
		use.balance += int32(cmp.Compare(b, a))
	}
}

func (m *Mesher) edgeTable() edgeTable {
	table := m.emptyEdgeTable(3 * len(m.triangles))
	for i := range m.triangles {
		table.addLoop(m.triangles[i][:], i)
	}
	return table
}

// mend tries to close the mesh in progress without changing its shape.
func (m *Mesher) mend() bool {
	table := m.edgeTable()
	if slices.ContainsFunc(table, func(use edgeUse) bool { return use.count > 2 }) && m.dropRepeats() {
		if m.balanced() {
			return true
		}
		table = m.edgeTable()
	}
	if slices.ContainsFunc(table, func(use edgeUse) bool { return use.count == 2 && use.balance != 0 }) {
		m.orient(table)
		if m.balanced() {
			return true
		}
		table = m.edgeTable()
	}
	if !m.gapsHaveNoArea(table) {
		return m.dropMembranes(table)
	}
	seams := m.newStitcher(table, 5*weldGap)
	for _, t := range m.takeTriangles() {
		seams.addFace(t[:])
	}
	return m.balanced()
}

func (m *Mesher) takeTriangles() [][3]int32 {
	taken := slices.Clone(m.triangles)
	m.triangles = m.triangles[:0]
	return taken
}

// gapsHaveNoArea tells cracks, which stitching closes, from real openings. Along
// a crack the free edges retrace each other, so any integral over them is zero.
func (m *Mesher) gapsHaveNoArea(table edgeTable) bool {
	var first, second geom.Vec
	length, reach := 0.0, 0.0
	for _, use := range table {
		if use.balance == 0 {
			continue
		}
		a, b := m.vertices[use.low].Sub(m.vertices[0]), m.vertices[use.high].Sub(m.vertices[0])
		area := a.Cross(b).Scale(float64(use.balance))
		first = first.Add(area)
		second = second.Add(area.Scale(a.Add(b).Dot(geom.Vec{X: 0.31, Y: 0.27, Z: 0.23})))
		length, reach = length+b.Sub(a).Length(), max(reach, a.Length())
	}
	slack := 20 * weldGap * length
	return first.Length() <= slack && second.Length() <= 2*slack*reach
}

// orient turns triangles to agree with their neighbours, and then each
// connected piece to face outwards.
func (m *Mesher) orient(table edgeTable) {
	seen := make([]bool, len(m.triangles))
	ordered := make([][3]int32, 0, len(m.triangles))
	for seed := range m.triangles {
		if seen[seed] {
			continue
		}
		start := len(ordered)
		seen[seed] = true
		ordered = append(ordered, m.triangles[seed])
		for at := start; at < len(ordered); at++ {
			for side := range 3 {
				a, b := ordered[at][side], ordered[at][(side+1)%3]
				use := table.find(a, b)
				for _, face := range use.faces {
					if use.count == 2 && !seen[face] {
						seen[face] = true
						ordered = append(ordered, against(m.triangles[face], a, b))
					}
				}
			}
		}
		if m.signedVolume(ordered[start:]) < 0 {
			flip(ordered[start:])
		}
	}
	copy(m.triangles, ordered)
}

// against returns t, turned over if it walks from a to b.
func against(t [3]int32, a, b int32) [3]int32 {
	if t[(slices.Index(t[:], a)+1)%3] == b {
		t[1], t[2] = t[2], t[1]
	}
	return t
}

// A stitcher adds to each free edge the corners that lie along it, so that
// faces meet corner to corner.
type stitcher struct {
	mesher *Mesher
	table  edgeTable
	gap    float64
	byAxis [3][]int32 // the ends of free edges, sorted along X, Y and Z
	loop   []int32
}

func (m *Mesher) newStitcher(table edgeTable, gap float64) *stitcher {
	var ends []int32
	for _, use := range table {
		if use.balance != 0 {
			ends = append(ends, use.low, use.high)
		}
	}
	slices.Sort(ends)
	ends = slices.Compact(ends)
	s := &stitcher{mesher: m, table: table, gap: gap}
	for axis := range s.byAxis {
		s.byAxis[axis] = slices.Clone(ends)
		slices.SortFunc(s.byAxis[axis], func(a, b int32) int {
			return cmp.Compare(m.vertices[a].Coordinate(axis), m.vertices[b].Coordinate(axis))
		})
	}
	return s
}

func (s *stitcher) addFace(corners []int32) {
	s.loop = s.loop[:0]
	for i, a := range corners {
		s.loop = append(s.loop, a)
		if b := corners[(i+1)%len(corners)]; s.table.find(a, b).balance != 0 {
			s.addCornersBetween(a, b)
		}
	}
	s.mesher.Face(s.loop, []int{len(s.loop)})
}

func (s *stitcher) addCornersBetween(a, b int32) {
	vertices := s.mesher.vertices
	from, span := vertices[a], vertices[b].Sub(vertices[a])
	square, start := span.Dot(span), len(s.loop)
	for _, corner := range s.candidates(from, vertices[b]) {
		offset := vertices[corner].Sub(from)
		if reach := offset.Dot(span); corner != a && corner != b && reach > 0 && reach < square {
			if aside := offset.Cross(span); aside.Dot(aside) <= s.gap*s.gap*square {
				s.loop = append(s.loop, corner)
			}
		}
	}
	slices.SortFunc(s.loop[start:], func(p, q int32) int {
		return cmp.Compare(vertices[p].Sub(vertices[q]).Dot(span), 0)
	})
}

// candidates returns the shortest of the three runs that hold the edge's range.
func (s *stitcher) candidates(a, b geom.Vec) []int32 {
	best := s.byAxis[0]
	for axis, sorted := range s.byAxis {
		past := func(limit float64) int {
			return sort.Search(len(sorted), func(i int) bool { return s.mesher.vertices[sorted[i]].Coordinate(axis) > limit })
		}
		low := past(min(a.Coordinate(axis), b.Coordinate(axis)) - s.gap)
		high := past(max(a.Coordinate(axis), b.Coordinate(axis)) + s.gap)
		if low <= high && high-low < len(best) {
			if best = sorted[low:high]; len(best) < 24 {
				break
			}
		}
	}
	return best
}
