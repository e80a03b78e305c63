package solid

import (
	"cmp"
	"slices"
)

// dropRepeats removes triangles that are written twice, and reports whether any were.
func (m *Mesher) dropRepeats() bool {
	seen, before := make(map[[3]int32]bool, len(m.triangles)), len(m.triangles)
	m.triangles = slices.DeleteFunc(m.triangles, func(t [3]int32) bool {
		first := slices.Index(t[:], min(t[0], t[1], t[2]))
		t = [3]int32{t[first], t[(first+1)%3], t[(first+2)%3]}
		repeated := seen[t]
		seen[t] = true
		return repeated
	})
	return len(m.triangles) < before
}

// dropMembranes removes the faces that exporters leave inside a solid where
// two were joined, if that closes the mesh.
// Such a patch has a rim at which every edge is walked once too often, in the
// patch's own direction. One side of the solid has that too, but is larger.
func (m *Mesher) dropMembranes(table edgeTable) bool {
	if slices.ContainsFunc(table, func(use edgeUse) bool { return use.balance != 0 && use.count < 3 }) {
		return false
	}
	var kept [][3]int32
	for _, patch := range m.patches(table) {
		var rim []*edgeUse
		surplus := true
		for _, t := range patch {
			for side, a := range t {
				b := t[(side+1)%3]
				if use := table.find(a, b); use.count != 2 {
					rim = append(rim, use)
					surplus = surplus && use.balance*int32(cmp.Compare(b, a)) > 0
				}
			}
		}
		if !surplus || len(rim) == 0 {
			kept = append(kept, patch...)
			continue
		}
		for _, use := range rim {
			use.balance -= int32(cmp.Compare(use.balance, 0))
		}
	}
	all := m.triangles
	m.triangles = kept
	if m.balanced() {
		return true
	}
	m.triangles = all
	return false
}

// patches groups the triangles that meet two to an edge, the smallest group first.
func (m *Mesher) patches(table edgeTable) [][][3]int32 {
	type patch struct {
		triangles [][3]int32
		area      float64
	}
	var found []patch
	seen := make([]bool, len(m.triangles))
	for seed := range m.triangles {
		if seen[seed] {
			continue
		}
		seen[seed] = true
		p := patch{triangles: [][3]int32{m.triangles[seed]}}
		for at := 0; at < len(p.triangles); at++ {
			t := p.triangles[at]
			p.area += m.vectorArea(t[:]).Length()
			for side, a := range t {
				use := table.find(a, t[(side+1)%3])
				for _, face := range use.faces {
					if use.count == 2 && !seen[face] {
						seen[face] = true
						p.triangles = append(p.triangles, m.triangles[face])
					}
				}
			}
		}
		found = append(found, p)
	}
	slices.SortStableFunc(found, func(a, b patch) int { return cmp.Compare(a.area, b.area) })
	groups := make([][][3]int32, len(found))
	for i, p := range found {
		groups[i] = p.triangles
	}
	return groups
}
