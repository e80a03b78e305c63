package solid

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// Cutting leaves many vertices in the middle of a face or along a straight
// edge. Each can slide onto a neighbour without changing the shape, which
// removes two triangles.

const (
	// maxFan bounds the triangles at a vertex that is tried, since the work is its square.
	maxFan = 24
	// One slide can make way for another, so the vertices are tried more than once.
	maxPasses = 3
)

// A simplifier chains the corners at each vertex. Corner 3t+i is the i'th of
// triangle t, and the links hold a corner plus one.
type simplifier struct {
	heads, next []int32
	fan         []blade
}

// A blade is a triangle as seen from one of its corners.
type blade struct {
	corner      int32
	left, right int32
	normal      geom.Vec
}

// simplify removes the needless vertices of a balanced mesh.
func (m *Mesher) simplify() {
	s := &m.simplifier
	resize(&s.heads, len(m.vertices))
	resize(&s.next, 3*len(m.triangles))
	for t, triangle := range m.triangles {
		for i, vertex := range triangle {
			s.link(int32(3*t+i), vertex)
		}
	}
	for pass, removed := 0, true; removed && pass < maxPasses; pass++ {
		removed = false
		for vertex, head := range s.heads {
			if head != 0 && m.slide(int32(vertex)) {
				removed = true
			}
		}
	}
	m.triangles = slices.DeleteFunc(m.triangles, func(t [3]int32) bool { return t[0] == t[1] || t[1] == t[2] || t[2] == t[0] })
}

func (s *simplifier) link(corner, vertex int32) {
	s.next[corner], s.heads[vertex] = s.heads[vertex], corner+1
}

// slide moves a vertex onto the nearest neighbour that allows it, if one does.
func (m *Mesher) slide(vertex int32) bool {
	s, p := &m.simplifier, m.vertices[vertex]
	s.fan = s.fan[:0]
	for at := s.heads[vertex]; at != 0; at = s.next[at-1] {
		t, i := m.triangles[(at-1)/3], (at-1)%3
		left, right := t[(i+1)%3], t[(i+2)%3]
		if left == vertex || right == vertex || left == right {
			continue // gone in an earlier slide
		}
		if len(s.fan) == maxFan {
			return false
		}
		s.fan = append(s.fan, blade{at - 1, left, right, m.vertices[left].Sub(p).Cross(m.vertices[right].Sub(p)).Unit()})
	}
	target, least := int32(-1), 0.0
	for _, b := range s.fan {
		step := m.vertices[b.left].Sub(p)
		if (target < 0 || step.Dot(step) < least) && m.keepsShape(p, b.left) {
			target, least = b.left, step.Dot(step)
		}
	}
	if target < 0 {
		return false
	}
	for _, b := range s.fan {
		m.triangles[b.corner/3][b.corner%3] = target
		s.link(b.corner, target)
	}
	s.heads[vertex] = 0
	return true
}

// keepsShape reports whether every triangle of the fan at p stays in its plane
// and the right way up when p moves to the target.
func (m *Mesher) keepsShape(p geom.Vec, target int32) bool {
	to := m.vertices[target]
	for _, b := range m.simplifier.fan {
		if lift := to.Sub(p).Dot(b.normal); lift > 1e-8 || lift < -1e-8 {
			return false
		}
	}
	for _, b := range m.simplifier.fan {
		if b.left == target || b.right == target {
			continue // it collapses
		}
		if area := m.vertices[b.left].Sub(to).Cross(m.vertices[b.right].Sub(to)); !(area.Dot(b.normal) > 1e-8) {
			return false
		}
	}
	return true
}
