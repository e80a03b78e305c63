package solid

import (
	"cmp"
	"slices"
	"sort"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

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
