package mep

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

const (
	// EndSlack is how far from the run's centreline a route may end.
	EndSlack = 0.05
	// JointLength is the straight that a joint between two fittings takes.
	JointLength = 0.05
	// onLine allows for three points that were each rounded to millimetres.
	onLine = 0.002
	// steepestTaper is the most that a first leg may slant and still be an offset transition.
	steepestTaper = 25 * math.Pi / 180
)

// RadiusRatios returns the centreline radii of stock bends, as multiples of the
// section in the plane of the turn. The first is the usual one.
func RadiusRatios(service Service) []float64 {
	switch service {
	case Duct:
		return []float64{1, 0.75}
	case Conduit:
		return []float64{4, 3}
	default:
		return []float64{1.5, 1}
	}
}

// TransitionLength returns the length in which no side of a transition slants by more than 15°.
func TransitionLength(a, b Section) float64 {
	step := max(math.Abs(a.Width-b.Width), math.Abs(a.Height-b.Height)) / 2
	return max(0.3, step/math.Tan(15*math.Pi/180))
}

// A Path is a centreline laid out as straights and fittings, in the run's direction.
type Path struct {
	// Pieces are the new work. There are none if the route only follows the run.
	Pieces []Piece
	// From and To are the stations at which the run is cut.
	From, To float64
	// Spare is the least straight between two fittings, found at Tightest. It is
	// negative if they do not fit; the pieces are then squeezed, so that they can be drawn.
	Spare    float64
	Tightest geom.Vec
	// Ratio is the bends' radius over their section.
	Ratio float64
	// Twist is the angle in degrees between the section as it arrives and the run's.
	Twist float64
}

// Lay turns points into the least work that follows them. Where the section is
// unchanged, points that merely follow the run are no work, so the same detour
// gives the same path however much of the run is sent with it.
func (r Run) Lay(points []Point, section Section) Path {
	line := make([]geom.Vec, len(points))
	for i, p := range points {
		line[i] = p.Vec()
	}
	from, _ := r.Locate(line[0])
	to, _ := r.Locate(line[len(line)-1])
	if from > to {
		slices.Reverse(line)
		from, to = to, from
	}
	line[0], line[len(line)-1] = r.At(from), r.At(to)
	resized := !section.Same(r.Section)
	if !resized {
		section = r.Section
		line, from, to = r.departure(line, from, to)
		if len(line) < 2 {
			return Path{From: from, To: from}
		}
	}
	l := layout{run: r, section: section, in: r.LegAt(from - onLine), out: r.LegAt(to + onLine)}
	l.prepare(line, resized)
	var path Path
	for _, ratio := range RadiusRatios(r.Service) {
		if path = l.path(ratio); path.Spare >= JointLength-onLine {
			break
		}
	}
	return path
}

// departure drops the points at each end that only follow the run.
func (r Run) departure(line []geom.Vec, from, to float64) ([]geom.Vec, float64, float64) {
	follows := func(station float64, p geom.Vec) (float64, bool) {
		next, distance := r.Locate(p)
		return next, distance < onLine && math.Abs(math.Abs(next-station)-r.At(station).Sub(p).Length()) < onLine
	}
	for len(line) > 1 {
		next, ok := follows(from, line[1])
		if !ok || next < from-onLine {
			break
		}
		line, from = line[1:], next
		line[0] = r.At(from)
	}
	for len(line) > 1 {
		next, ok := follows(to, line[len(line)-2])
		if !ok || next > to+onLine {
			break
		}
		line, to = line[:len(line)-1], next
		line[len(line)-1] = r.At(to)
	}
	return line, from, to
}

// A layout holds what does not depend on the bends' radius.
type layout struct {
	run        Run
	section    Section
	in, out    Leg
	head, tail taper
	corners    []geom.Vec
}

// A taper is the transition at one end of a resized route. Without one its length is zero.
type taper struct {
	onRun  geom.Vec // the end that the proposal gave
	shift  geom.Vec // from the run's centreline to the new one
	length float64
	spare  float64 // how much longer it is than it need be
}

func (l *layout) prepare(line []geom.Vec, resized bool) {
	line = withoutCollinear(line)
	l.head.onRun, l.tail.onRun = line[0], line[len(line)-1]
	if resized {
		least := TransitionLength(l.run.Section, l.section)
		line = l.head.fit(line, l.in.Ahead, least)
		slices.Reverse(line)
		line = l.tail.fit(line, l.out.Ahead.Scale(-1), least)
		slices.Reverse(line)
	}
	// Long leads make the first and last points corners only if the route turns there.
	const lead = 1000
	before, after := line[0].Sub(l.in.Ahead.Scale(lead)), line[len(line)-1].Add(l.out.Ahead.Scale(lead))
	line = withoutCollinear(slices.Concat([]geom.Vec{before}, line, []geom.Vec{after}))
	l.corners = line[1 : len(line)-1]
}

// fit takes a gently slanting first leg for an offset transition, and returns the rest of the line.
func (t *taper) fit(line []geom.Vec, ahead geom.Vec, least float64) []geom.Vec {
	t.length = least
	if len(line) < 3 {
		return line
	}
	first, second := line[1].Sub(line[0]), line[2].Sub(line[1])
	_, slant := turn(ahead, first.Unit(), ahead)
	shift := first.Sub(ahead.Scale(first.Dot(ahead)))
	if slant > steepestTaper || shift.Length() < onLine || second.Cross(ahead).Length() > 2*onLine {
		return line
	}
	t.shift, t.length, t.spare = shift, first.Dot(ahead), first.Dot(ahead)-least
	return line[1:]
}

func withoutCollinear(line []geom.Vec) []geom.Vec {
	kept := []geom.Vec{line[0]}
	for i := 1; i < len(line)-1; i++ {
		in, out := line[i].Sub(kept[len(kept)-1]), line[i+1].Sub(line[i])
		repeated := in.Length() < onLine || out.Length() < onLine
		if !repeated && (in.Dot(out) < 0 || in.Cross(in.Add(out).Unit()).Length() > onLine) {
			kept = append(kept, line[i])
		}
	}
	return append(kept, line[len(line)-1])
}

// A knuckle is a corner with the directions around it.
type knuckle struct {
	at, in, out, side geom.Vec
	tangent           float64
}

// knuckles carries the section through each corner without twisting it.
func (l *layout) knuckles(ratio float64) ([]knuckle, geom.Vec) {
	knuckles, in, side := make([]knuckle, len(l.corners)), l.in.Ahead, l.in.Side
	for i, at := range l.corners {
		out := l.out.Ahead
		if i+1 < len(l.corners) {
			out = l.corners[i+1].Sub(at).Unit()
		}
		axis, angle := turn(in, out, side)
		size, _ := across(l.section, side, axis)
		knuckles[i] = knuckle{at: at, in: in, out: out, side: side, tangent: ratio * size * min(math.Tan(angle/2), 10)}
		in, side = out, side.Rotated(axis, angle)
	}
	return knuckles, side
}

func (l *layout) path(ratio float64) Path {
	knuckles, side := l.knuckles(ratio)
	path := Path{Ratio: ratio, Spare: math.Inf(1), Twist: twist(l.section, side, l.out.Side)}
	note := func(spare float64, at geom.Vec) {
		if spare < path.Spare {
			path.Spare, path.Tightest = spare, at
		}
	}
	squeeze := make([]float64, len(knuckles))
	for i := 1; i < len(knuckles); i++ {
		a, b := knuckles[i-1], knuckles[i]
		length := b.at.Sub(a.at).Length()
		note(length-a.tangent-b.tangent, a.at.Add(b.at).Scale(0.5))
		excess := max(0, 1-length/(a.tangent+b.tangent))
		squeeze[i-1], squeeze[i] = max(squeeze[i-1], excess), excess
	}
	for i := range knuckles {
		knuckles[i].tangent *= 1 - squeeze[i]
	}

	path.From, path.To = l.in.Station(l.head.onRun), l.out.Station(l.tail.onRun)
	if len(knuckles) > 0 {
		first, last := knuckles[0], knuckles[len(knuckles)-1]
		from := l.in.Station(first.at) - first.tangent - JointLength - l.head.length
		to := l.out.Station(last.at) + last.tangent + JointLength + l.tail.length
		path.From, path.To = min(path.From, from, l.in.End), max(path.To, to, l.out.Start)
	} else {
		note(path.To-path.From-l.head.length-l.tail.length, l.head.onRun)
	}
	// The joint at each cut must lie on a straight of the run.
	note(path.From-l.in.Start+JointLength+min(l.head.spare, 0), l.in.At(l.in.Start))
	note(l.out.End-path.To+JointLength+min(l.tail.spare, 0), l.out.At(l.out.End))
	for _, t := range []taper{l.head, l.tail} {
		if t.spare < -onLine {
			note(t.spare, t.onRun)
		}
	}
	path.Pieces = l.pieces(knuckles, path.From, path.To)
	return path
}

func (l *layout) pieces(knuckles []knuckle, from, to float64) []Piece {
	var pieces []Piece
	at, side := l.in.At(from), l.in.Side
	taper := func(end, ahead geom.Vec, inlet, outlet Section) {
		pieces = append(pieces, Piece{
			Kind:    Transition,
			From:    PointAt(at),
			To:      PointAt(end),
			Ahead:   PointAt(ahead),
			Side:    PointAt(side),
			Section: inlet,
			Outlet:  outlet,
		})
		at = end
	}
	runTo := func(end, ahead geom.Vec) {
		if end.Sub(at).Dot(ahead) > shortest {
			piece := straight(at, end, side, l.section)
			piece.Side = PointAt(piece.Ahead.Vec().Cross(side).Cross(piece.Ahead.Vec()).Unit())
			pieces, at = append(pieces, piece), end
		}
	}
	if l.head.length > 0 {
		taper(l.in.At(from+l.head.length).Add(l.head.shift), l.in.Ahead, l.run.Section, l.section)
	}
	for _, k := range knuckles {
		piece := bend(k.at, k.in, k.out, k.side, k.tangent, l.section)
		runTo(piece.From.Vec(), k.in)
		if piece.Degrees > 1e-3 {
			pieces = append(pieces, piece)
			at = piece.To.Vec()
			side = piece.Frame(1).X
		}
	}
	runTo(l.out.At(to-l.tail.length).Add(l.tail.shift), l.out.Ahead)
	if l.tail.length > 0 {
		taper(l.out.At(to), l.out.Ahead, l.section, l.run.Section)
	}
	return pieces
}

func twist(section Section, arriving, wanted geom.Vec) float64 {
	if section.Shape == Circular {
		return 0
	}
	degrees := math.Acos(min(1, math.Abs(arriving.Dot(wanted)))) * 180 / math.Pi
	if section.Same(Rectangle(section.Height, section.Width)) {
		return min(degrees, 90-degrees)
	}
	return degrees
}
