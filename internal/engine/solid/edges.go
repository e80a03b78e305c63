package solid

import (
	"cmp"
	"math/bits"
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
