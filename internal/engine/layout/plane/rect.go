package plane

// A Rect is a rectangle square to the page: its north-west corner, its width
// along X and its depth along Y.
type Rect struct {
	X Cm `json:"x"`
	Y Cm `json:"y"`
	W Cm `json:"w"`
	D Cm `json:"d"`
}

// Around returns the rectangle of a size with the given centre.
func Around(centre Point, w, d Cm) Rect { return Rect{centre.X - w/2, centre.Y - d/2, w, d} }

// Bounds returns the smallest rectangle that holds the points.
func Bounds(points ...Point) Rect {
	if len(points) == 0 {
		return Rect{}
	}
	low, high := points[0], points[0]
	for _, p := range points[1:] {
		low = Point{min(low.X, p.X), min(low.Y, p.Y)}
		high = Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return Rect{low.X, low.Y, high.X - low.X, high.Y - low.Y}
}

func (r Rect) Right() Cm     { return r.X + r.W }
func (r Rect) Bottom() Cm    { return r.Y + r.D }
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.D/2} }

// Grown returns r with a margin on every side.
func (r Rect) Grown(margin Cm) Rect {
	return Rect{r.X - margin, r.Y - margin, r.W + 2*margin, r.D + 2*margin}
}

// Union returns the smallest rectangle that holds both.
func (r Rect) Union(o Rect) Rect {
	return Bounds(Pt(r.X, r.Y), Pt(r.Right(), r.Bottom()), Pt(o.X, o.Y), Pt(o.Right(), o.Bottom()))
}

// Outline returns the corners, clockwise from the north-west.
func (r Rect) Outline() Polygon {
	return Polygon{{r.X, r.Y}, {r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}}
}

// Overlaps reports whether the two share more than an edge.
func (r Rect) Overlaps(o Rect) bool {
	return r.X+Slack < o.X+o.W && o.X+Slack < r.X+r.W && r.Y+Slack < o.Y+o.D && o.Y+Slack < r.Y+r.D
}

// Holds reports whether o lies wholly within r.
func (r Rect) Holds(o Rect) bool {
	return o.X >= r.X-Slack && o.Y >= r.Y-Slack && o.Right() <= r.Right()+Slack && o.Bottom() <= r.Bottom()+Slack
}

// Gaps returns the clear distance to o along each axis; it is negative on an
// axis where their spans overlap.
func (r Rect) Gaps(o Rect) (x, y Cm) {
	return max(o.X-r.Right(), r.X-o.Right()), max(o.Y-r.Bottom(), r.Y-o.Bottom())
}

// GapTo returns the shortest distance between the edges, zero if they meet.
func (r Rect) GapTo(o Rect) Cm {
	x, y := r.Gaps(o)
	if x <= 0 || y <= 0 {
		return max(x, y, 0)
	}
	return Point{x, y}.Length()
}

// DistanceTo returns the distance from the nearest edge to p, zero if p is inside.
func (r Rect) DistanceTo(p Point) Cm { return r.GapTo(Rect{X: p.X, Y: p.Y}) }

// Reach returns the distance from the centre to the side that a compass
// direction points at.
func (r Rect) Reach(direction Point) Cm {
	return (direction.X.Abs()*r.W + direction.Y.Abs()*r.D) / 2
}

// Strip returns the floor that lies beyond one side of r, to a depth.
func (r Rect) Strip(direction Point, depth Cm) Rect {
	switch {
	case direction.X > 0:
		return Rect{r.Right(), r.Y, depth, r.D}
	case direction.X < 0:
		return Rect{r.X - depth, r.Y, depth, r.D}
	case direction.Y > 0:
		return Rect{r.X, r.Bottom(), r.W, depth}
	}
	return Rect{r.X, r.Y - depth, r.W, depth}
}
