package clash

import (
	"math"
	"sync"

	"github.com/holdpoint/holdpoint/internal/engine/bvh"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A solid is one part in world coordinates. Most are dismissed by their box, so
// everything else is worked out on first use.
type solid struct {
	vertices []geom.Vec
	corners  [][3]int32
	closed   bool
	box      geom.Box

	indexOnce sync.Once
	tree      *bvh.Tree
	outward   float64 // 1 if triangles wind as they should, -1 if mirrored or inside out

	shapeOnce sync.Once
	normals   []geom.Vec // of its largest faces
	long      geom.Vec   // the direction of its longest edge that is no diagonal
	convex    bool

	shellsOnce sync.Once
	shells     []geom.Vec // a corner of each
}

func newSolid(part geom.Instance) *solid {
	s := &solid{
		vertices: part.Vertices(),
		corners:  part.Mesh.Triangles,
		closed:   part.Mesh.Closed,
		box:      geom.EmptyBox(),
	}
	for _, vertex := range s.vertices {
		s.box = s.box.Extend(vertex)
	}
	return s
}

func (s *solid) triangle(i int) triangle {
	c := s.corners[i]
	return triangle{s.vertices[c[0]], s.vertices[c[1]], s.vertices[c[2]]}
}

func (s *solid) index() *bvh.Tree {
	s.indexOnce.Do(func() {
		boxes := make([]geom.Box, len(s.corners))
		volume := 0.0
		for i := range boxes {
			t := s.triangle(i)
			boxes[i] = t.box()
			volume += t[0].Sub(s.box.Min).Dot(t.normal())
		}
		s.tree, s.outward = bvh.New(boxes), math.Copysign(1, volume)
	})
	return s.tree
}

// shellCorners returns one corner of each connected piece of the surface. One
// mesh often holds several, such as all the bolts of a joint.
func (s *solid) shellCorners() []geom.Vec {
	s.shellsOnce.Do(func() {
		shells := newSets(len(s.vertices))
		for _, c := range s.corners {
			shells.join(int(c[0]), int(c[1]))
			shells.join(int(c[0]), int(c[2]))
		}
		seen := make([]bool, len(s.vertices))
		for _, c := range s.corners {
			if shell := shells.leader(int(c[0])); !seen[shell] {
				seen[shell] = true
				s.shells = append(s.shells, s.vertices[c[0]])
			}
		}
	})
	return s.shells
}

// askew is a direction along which no designer lines up edges.
var askew = geom.Vec{X: 0.2113248654, Y: 0.3571428163, Z: 0.9098301207}

// contains counts crossings, so it holds for meshes wound either way.
func (s *solid) contains(p geom.Vec) bool {
	if !s.closed || !s.box.Contains(p) {
		return false
	}
	inside := false
	s.index().Ray(p, askew, math.Inf(1), func(i int) bool {
		if _, hit := s.triangle(i).strike(p, askew); hit {
			inside = !inside
		}
		return true
	})
	return inside
}

// exit returns how far an inner point is from the surface along direction. An
// open surface has no thickness, so there it is zero.
func (s *solid) exit(p, direction geom.Vec) float64 {
	if !s.closed {
		return 0
	}
	nearest := math.Inf(1)
	s.index().Ray(p, direction, nearest, func(i int) bool {
		if distance, hit := s.triangle(i).strike(p, direction); hit && distance < nearest {
			nearest = distance
		}
		return true
	})
	if math.IsInf(nearest, 1) {
		return 0
	}
	return nearest
}

// distance returns how far p is from the surface, or limit if that is less.
func (s *solid) distance(p geom.Vec, limit float64) float64 {
	_, distance := s.index().Nearest(geom.BoxAt(p), limit, func(i int) float64 {
		return s.triangle(i).closest(p).Sub(p).Length()
	})
	return distance
}

func (s *solid) extent(axis, origin geom.Vec) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, vertex := range s.vertices {
		height := vertex.Sub(origin).Dot(axis)
		if height < low {
			low = height
		}
		if height > high {
			high = height
		}
	}
	return low, high
}

const (
	mainFaces = 4
	// Convexity takes vertices × triangles to prove, and only saves time.
	convexLimit = 160
)

// describe finds the directions in which the solid most likely comes free.
func (s *solid) describe() *solid {
	s.shapeOnce.Do(func() {
		for range mainFaces {
			normal, t, found := s.largestNewFace()
			if !found {
				break
			}
			if len(s.normals) == 0 {
				s.long = t.middleEdge().Unit()
			}
			s.normals = append(s.normals, normal)
		}
		s.convex = s.closed && len(s.corners) <= convexLimit && s.isConvex()
	})
	return s
}

func (s *solid) largestNewFace() (normal geom.Vec, face triangle, found bool) {
	largest := 1e-20
	for i := range s.corners {
		t := s.triangle(i)
		n := t.normal()
		if size := n.Dot(n); size > largest && !hasParallel(s.normals, n.Unit(), 0.9) {
			largest, normal, face, found = size, n.Unit(), t, true
		}
	}
	return normal, face, found
}

func (s *solid) isConvex() bool {
	for i := range s.corners {
		t := s.triangle(i)
		if low, high := s.extent(t.normal().Unit(), t[0]); low < -skin && high > skin {
			return false
		}
	}
	return true
}

func hasParallel(axes []geom.Vec, axis geom.Vec, cosine float64) bool {
	for _, known := range axes {
		if math.Abs(known.Dot(axis)) > cosine {
			return true
		}
	}
	return false
}
