package solid

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// maxNetMarks bounds the refinement of one curved face.
const maxNetMarks = 30_000

// A net is the triangulation of a curved face in its chart.
type net struct {
	chart
	marks     []mark
	scale     geom.Point // makes a step in the chart about a metre on the surface
	triangles [][3]int32
	owner     map[[2]int32]int // the triangle that walks each edge
	backwards bool             // the outline ran clockwise in the chart
}

func newNet(c chart, loops [][]mark, clipper *clipper) *net {
	n := &net{chart: c, marks: slices.Concat(loops...), owner: map[[2]int32]int{}, backwards: chartArea(loops[0]) < 0}
	box := chartBox(loops[0])
	for _, share := range []float64{0.2, 0.5, 0.8} {
		u, v := tangents(c, box.Min.Lerp(box.Max, share).Plan())
		n.scale = geom.Point{X: n.scale.X + u.Length()/3, Y: n.scale.Y + v.Length()/3}
	}
	n.favourStraightDirection(box)
	flat := make([]geom.Point, len(n.marks))
	for i := range flat {
		flat[i] = n.flat(int32(i))
	}
	var ends []int
	total := 0
	for _, loop := range loops {
		total += len(loop)
		ends = append(ends, total)
	}
	for _, t := range clipper.triangulate(flat, ends) {
		n.put(len(n.triangles), t[0], t[1], t[2])
	}
	return n
}

// favourStraightDirection shrinks the chart along a direction in which the
// surface does not bend, so that a pipe gets long triangles and not many.
func (n *net) favourStraightDirection(box geom.Box) {
	bends := func(from, to geom.Point) bool {
		_, strays := n.halfway(mark{uv: from}, mark{uv: to})
		return strays
	}
	alongU, alongV := false, false
	for _, share := range []float64{0.1, 0.5, 0.9} {
		at := box.Min.Lerp(box.Max, share)
		alongU = alongU || bends(geom.Point{X: box.Min.X, Y: at.Y}, geom.Point{X: box.Max.X, Y: at.Y})
		alongV = alongV || bends(geom.Point{X: at.X, Y: box.Min.Y}, geom.Point{X: at.X, Y: box.Max.Y})
	}
	width, height := box.Size().X*n.scale.X, box.Size().Y*n.scale.Y
	switch {
	case alongU && !alongV && height > width/50:
		n.scale.Y *= width / 50 / height
	case alongV && !alongU && width > height/50:
		n.scale.X *= height / 50 / width
	}
}

func (n *net) flat(i int32) geom.Point {
	uv, origin := n.marks[i].uv, n.marks[0].uv
	return geom.Point{X: (uv.X - origin.X) * n.scale.X, Y: (uv.Y - origin.Y) * n.scale.Y}
}

// put sets the triangle at a position, which may be one past the end.
func (n *net) put(position int, a, b, c int32) {
	if position == len(n.triangles) {
		n.triangles = append(n.triangles, [3]int32{})
	}
	n.triangles[position] = [3]int32{a, b, c}
	n.owner[[2]int32{a, b}], n.owner[[2]int32{b, c}], n.owner[[2]int32{c, a}] = position, position, position
}

// A quad is the two triangles abc and bad at an inner edge ab.
type quad struct {
	a, b, c, d  int32
	left, right int
}

func (n *net) quadAt(a, b int32) (quad, bool) {
	left, hasLeft := n.owner[[2]int32{a, b}]
	right, hasRight := n.owner[[2]int32{b, a}]
	if !hasLeft || !hasRight {
		return quad{}, false
	}
	third := func(t [3]int32) int32 { return t[0] + t[1] + t[2] - a - b }
	return quad{a: a, b: b, c: third(n.triangles[left]), d: third(n.triangles[right]), left: left, right: right}, true
}

func (n *net) innerEdges() [][2]int32 {
	var edges [][2]int32
	for _, t := range n.triangles {
		for i, a := range t {
			if b := t[(i+1)%3]; a < b {
				edges = append(edges, [2]int32{a, b})
			}
		}
	}
	return edges
}

func (n *net) forget(q quad) {
	delete(n.owner, [2]int32{q.a, q.b})
	delete(n.owner, [2]int32{q.b, q.a})
}

// relax flips edges until they are all Delaunay, which rids the net of slivers.
func (n *net) relax(pending [][2]int32) {
	for flips := 50*len(n.marks) + 1000; len(pending) > 0 && flips > 0; {
		edge := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		q, ok := n.quadAt(edge[0], edge[1])
		if !ok || !shouldFlip(n.flat(q.a), n.flat(q.b), n.flat(q.c), n.flat(q.d)) {
			continue
		}
		n.forget(q)
		n.put(q.left, q.a, q.d, q.c)
		n.put(q.right, q.d, q.b, q.c)
		pending = append(pending, q.rim()...)
		flips--
	}
}

func (q quad) rim() [][2]int32 { return [][2]int32{{q.a, q.d}, {q.d, q.b}, {q.b, q.c}, {q.c, q.a}} }

// shouldFlip reports whether the angles at c and d add up to more than 180°.
func shouldFlip(a, b, c, d geom.Point) bool {
	if !turnsLeft(a, d, c) || !turnsLeft(d, b, c) {
		return false
	}
	cosC, cosD := (a.X-c.X)*(b.X-c.X)+(a.Y-c.Y)*(b.Y-c.Y), (a.X-d.X)*(b.X-d.X)+(a.Y-d.Y)*(b.Y-d.Y)
	sinC, sinD := geom.Turn(a, b, c), geom.Turn(b, a, d)
	return sinC*cosD+cosC*sinD < -1e-9*(cosC*cosC+cosD*cosD)
}

// refine splits the inner edges that stray from the surface, in rounds.
func (n *net) refine() {
	n.relax(n.innerEdges())
	fine := map[[2]int32]bool{}
	for round, split := 0, true; split && round < 16; round++ {
		split = false
		for _, edge := range n.innerEdges() {
			q, ok := n.quadAt(edge[0], edge[1])
			if !ok || fine[edge] || len(n.marks) >= maxNetMarks {
				continue
			}
			middle, strays := n.halfway(n.marks[q.a], n.marks[q.b])
			if !strays {
				fine[edge] = true
				continue
			}
			m := int32(len(n.marks))
			n.marks, split = append(n.marks, middle), true
			n.forget(q)
			n.put(q.left, q.a, m, q.c)
			n.put(q.right, m, q.a, q.d)
			n.put(len(n.triangles), m, q.b, q.c)
			n.put(len(n.triangles), q.b, m, q.d)
			n.relax(q.rim())
		}
	}
}
