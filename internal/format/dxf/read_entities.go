package dxf

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

const maxBlockDepth = 64

func (f *flattener) drawAll(entities []entity, outer pen) {
	for _, e := range entities {
		if !f.spend(1 + len(e.fields)/32) {
			return
		}
		if e.number(60, 0) != 1 { // not invisible
			f.draw(e, f.penFor(e, outer))
		}
	}
}

// penFor settles an entity's layer and line type. Inside a block, what is on
// layer 0 takes the layer of the insert.
func (f *flattener) penFor(e entity, p pen) pen {
	if name := f.source.decode(e.text(8)); name != "" && name != "0" && !p.frozen {
		p.layer = cmp.Or(f.source.layers[strings.ToUpper(name)].name, name)
	}
	style := f.source.layers[strings.ToUpper(p.layer)]
	p.frozen = style.frozen
	switch lineType := strings.ToUpper(e.text(6)); lineType {
	case "BYBLOCK":
	case "", "BYLAYER":
		p.dashed = f.source.dashed[strings.ToUpper(style.lineType)]
	default:
		p.dashed = f.source.dashed[lineType]
	}
	return p
}

// inPlaneOf returns the pen for an entity whose coordinates are in its own
// plane. A mirrored entity is one whose plane faces down.
func (p pen) inPlaneOf(e entity, elevation float64) pen {
	z := geom.Vec{X: e.number(210, 0), Y: e.number(220, 0), Z: e.number(230, 1)}.Unit()
	if z == (geom.Vec{}) {
		return p
	}
	x := geom.Vec{Z: 1}.Cross(z).Unit()
	if math.Abs(z.X) < 1.0/64 && math.Abs(z.Y) < 1.0/64 {
		x = geom.Vec{Y: 1}.Cross(z).Unit()
	}
	p.placement = p.placement.After(geom.Transform{X: x, Y: z.Cross(x), Z: z, Origin: z.Scale(elevation)})
	return p
}

func (f *flattener) draw(e entity, p pen) {
	switch e.kind {
	case "LINE", "3DLINE":
		f.stroke(p, e.point(10), e.point(11))
	case "LWPOLYLINE":
		f.stroke(p.inPlaneOf(e, e.number(38, 0)), bulged(e.split(10), e.flag(70, 1))...)
	case "POLYLINE":
		f.polyline(e, p)
	case "CIRCLE", "ARC":
		radius := e.number(40, 0)
		f.stroke(p.inPlaneOf(e, 0), ellipticArc(e.point(10), geom.Vec{X: radius}, geom.Vec{Y: radius}, radians(e, 50), radians(e, 51))...)
	case "ELLIPSE":
		major := e.point(11)
		normal := geom.Vec{X: e.number(210, 0), Y: e.number(220, 0), Z: e.number(230, 1)}.Unit()
		f.stroke(p, ellipticArc(e.point(10), major, normal.Cross(major).Scale(e.number(40, 1)), e.number(41, 0), e.number(42, 0))...)
	case "SPLINE":
		f.stroke(p, splinePath(int(e.number(71, 3)), e.numbers(40), e.points(10), e.numbers(41), e.points(11))...)
	case "SOLID", "TRACE":
		corners := quadrilateral(e)
		f.stroke(p.inPlaneOf(e, 0), corners[0], corners[1], corners[3], corners[2], corners[0])
	case "3DFACE":
		corners := quadrilateral(e)
		for i := range corners {
			if !e.flag(70, 1<<i) {
				f.stroke(p, corners[i], corners[(i+1)%4])
			}
		}
	case "LEADER":
		f.stroke(p, e.points(10)...)
	case "MULTILEADER", "MLEADER":
		f.multiLeader(e, p)
	case "MLINE":
		f.multiLine(e, p)
	case "HATCH":
		f.hatch(e, p.inPlaneOf(e, e.number(30, 0)))
	case "TEXT", "ATTRIB", "ATTDEF":
		f.singleLine(e, p.inPlaneOf(e, 0))
	case "MTEXT":
		f.paragraphs(e, p)
	case "INSERT", "ACAD_TABLE":
		f.insert(e, p.inPlaneOf(e, 0))
	case "DIMENSION", "ARC_DIMENSION", "LARGE_RADIAL_DIMENSION":
		f.dimension(e, p)
	case "VIEWPORT", "WIPEOUT": // neither draws a line of its own
	default:
		// A dimension's block marks its defining points, which never print.
		if e.kind != "POINT" || !strings.EqualFold(p.layer, "defpoints") {
			f.skipped[fmt.Sprintf("%.40s", f.source.decode(e.kind))]++
		}
	}
}

func radians(e entity, code int) float64 { return e.number(code, 0) * math.Pi / 180 }

func quadrilateral(e entity) [4]geom.Vec {
	if e.text(13) == "" {
		return [4]geom.Vec{e.point(10), e.point(11), e.point(12), e.point(12)}
	}
	return [4]geom.Vec{e.point(10), e.point(11), e.point(12), e.point(13)}
}

func (f *flattener) polyline(e entity, p pen) {
	const closed, is3D, isMesh, isPolyface = 1, 8, 16, 64
	const splineControl, meshCorner = 16, 64
	f.spend(len(e.vertices))
	vertices := slices.DeleteFunc(slices.Clone(e.vertices), func(v entity) bool { return v.flag(70, splineControl) })
	switch {
	case e.flag(70, isMesh):
		f.skipped["3D mesh"]++
	case e.flag(70, isPolyface):
		for _, face := range vertices {
			if !face.flag(70, meshCorner) {
				f.polyface(face, vertices, p)
			}
		}
	case e.flag(70, is3D):
		f.stroke(p, bulged(vertices, e.flag(70, closed))...)
	default:
		f.stroke(p.inPlaneOf(e, e.number(30, 0)), bulged(vertices, e.flag(70, closed))...)
	}
}

// polyface draws one face. A negative index starts an edge that is not shown.
func (f *flattener) polyface(face entity, vertices []entity, p pen) {
	var indices []int
	for code := 71; code <= 74; code++ {
		if index := face.number(code, 0); math.Abs(index) >= 1 && math.Abs(index) <= float64(len(vertices)) {
			indices = append(indices, int(index))
		}
	}
	for i, from := range indices {
		if to := indices[(i+1)%len(indices)]; from > 0 {
			f.stroke(p, vertices[from-1].point(10), vertices[max(to, -to)-1].point(10))
		}
	}
}

// multiLine draws parallel lines, as walls often are. Each vertex gives every
// line's distance along the mitre.
func (f *flattener) multiLine(e entity, p pen) {
	var lines [][]geom.Vec
	for _, vertex := range e.split(11) {
		at, mitre := vertex.point(11), vertex.point(13)
		for i, line := range vertex.split(74) {
			if i == len(lines) {
				lines = append(lines, nil)
			}
			lines[i] = append(lines[i], at.Add(mitre.Scale(line.number(41, 0))))
		}
	}
	for _, line := range lines {
		if e.flag(71, 2) {
			line = append(line, line[0])
		}
		f.stroke(p, line...)
	}
}

func (f *flattener) multiLeader(e entity, p pen) {
	for _, leader := range e.split(302) {
		leader = leader.until(303)
		landing := leader.until(304).points(10)
		for _, line := range leader.split(304) {
			f.stroke(p, append(line.until(305).points(10), landing...)...)
		}
	}
	if content := e.until(302); content.text(304) != "" {
		direction := content.point(13)
		anchor := (min(max(content.number(171, 1), 1), 3) - 1) / 2
		lines := plainLines(f.source.decode(content.text(304)))
		f.captionLines(p, lines, Caption{
			Height: content.number(41, 1),
			Angle:  math.Atan2(direction.Y, direction.X),
			Anchor: anchor,
		}, content.point(12), 0)
	}
}

func (f *flattener) insert(e entity, p pen) {
	sin, cos := math.Sincos(radians(e, 50))
	x, y := geom.Vec{X: cos, Y: sin}, geom.Vec{X: -sin, Y: cos}
	columns, rows := 1, 1
	if e.kind == "INSERT" {
		columns, rows = int(min(max(e.number(70, 1), 1), 1e5)), int(min(max(e.number(71, 1), 1), 1e5))
	}
	own := geom.Transform{X: x.Scale(e.number(41, 1)), Y: y.Scale(e.number(42, 1)), Z: geom.Vec{Z: e.number(43, 1)}}
	for i := 0; i < columns*rows && f.spend(1); i++ {
		own.Origin = e.point(10).Add(x.Scale(float64(i%columns) * e.number(44, 0))).Add(y.Scale(float64(i/columns) * e.number(45, 0)))
		inner := p
		inner.placement = p.placement.After(own)
		f.expand(e, inner)
	}
}

// expand draws the block that e names.
func (f *flattener) expand(e entity, p pen) {
	written := f.source.decode(e.text(2))
	name := strings.ToUpper(written)
	switch b := f.source.blocks[name]; {
	case b == nil:
		f.skipped[fmt.Sprintf("missing block %.60q", written)]++
	case b.external && len(b.entities) == 0:
		f.skipped[fmt.Sprintf("external reference %.60q (bind it before exporting)", written)]++
	case slices.Contains(f.open, name):
		f.err = fmt.Errorf("%v: the block %.60q contains itself", e.place, written)
	case len(f.open) == maxBlockDepth:
		f.err = fmt.Errorf("%v: blocks are nested more than %d deep", e.place, maxBlockDepth)
	default:
		p.placement.Origin = p.placement.Apply(b.base.Scale(-1))
		f.open = append(f.open, name)
		f.drawAll(b.entities, p)
		f.open = f.open[:len(f.open)-1]
	}
}

// dimension draws the block in which the exporter drew the dimension. One with
// no block is not drawn afresh, since its figure depends on styles and scales.
func (f *flattener) dimension(e entity, p pen) {
	if e.text(2) == "" {
		f.skipped["DIMENSION that its program did not draw"]++
		return
	}
	f.expand(e, p)
}

// hatch draws a hatch's outlines, without the pattern.
func (f *flattener) hatch(e entity, p pen) {
	const isPolyline = 2
	for _, boundary := range e.until(75).split(92) {
		if boundary.flag(92, isPolyline) {
			f.stroke(p, bulged(boundary.split(10), true)...)
			continue
		}
		for _, edge := range boundary.split(72) {
			f.stroke(p, hatchEdge(edge)...)
		}
	}
}

func hatchEdge(e entity) []geom.Vec {
	const line, circular, elliptic = 1, 2, 3
	from, to := radians(e, 50), radians(e, 51)
	if e.number(73, 1) == 0 { // a clockwise arc gives its angles clockwise too
		from, to = -to, -from
	}
	switch e.number(72, 0) {
	case line:
		return []geom.Vec{e.point(10), e.point(11)}
	case circular:
		return ellipticArc(e.point(10), geom.Vec{X: e.number(40, 0)}, geom.Vec{Y: e.number(40, 0)}, from, to)
	case elliptic:
		ratio := e.number(40, 1)
		parameter := func(angle float64) float64 { return math.Atan2(math.Sin(angle), ratio*math.Cos(angle)) }
		return ellipticArc(e.point(10), e.point(11), geom.Vec{Z: ratio}.Cross(e.point(11)), parameter(from), parameter(to))
	default:
		return splinePath(int(e.number(94, 3)), e.numbers(40), e.points(10), e.numbers(42), e.points(11))
	}
}
