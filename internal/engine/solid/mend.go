package solid

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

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
