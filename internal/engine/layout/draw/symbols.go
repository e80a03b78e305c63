package draw

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// A pen draws one symbol. Its coordinates are shares of the piece's width and
// depth, from its back left corner, so that a symbol suits any size.
type pen struct {
	w, d   layout.Cm
	places int
	shapes []Shape
}

type share = layout.Cm

func (p *pen) at(x, y share) layout.Point { return plane.Pt((x-0.5)*p.w, (y-0.5)*p.d) }

func (p *pen) line(role Role, x1, y1, x2, y2 share) {
	p.shapes = append(p.shapes, line(role, p.at(x1, y1), p.at(x2, y2)))
}

func (p *pen) box(role Role, left, top, right, bottom share, radius layout.Cm) {
	r := plane.Bounds(p.at(left, top), p.at(right, bottom))
	points := []layout.Point(r.Outline())
	if radius = min(radius, r.W/2, r.D/2); radius > 0 {
		points = nil
		for i, corner := range r.Grown(-radius).Outline() {
			points = append(points, arc(corner, radius, radius, float64(180+90*i), float64(270+90*i))...)
		}
	}
	p.shapes = append(p.shapes, closed(role, points...))
}

func (p *pen) oval(role Role, x, y, rx, ry share) {
	p.shapes = append(p.shapes, closed(role, arc(p.at(x, y), rx*p.w, ry*p.d, 0, 360)...))
}

// circle has a radius that is a share of the piece's shorter side.
func (p *pen) circle(role Role, x, y, radius share) {
	size := radius * min(p.w, p.d)
	p.oval(role, x, y, size/p.w, size/p.d)
}

func (p *pen) body(radius layout.Cm) { p.box(Body, 0, 0, 1, 1, radius) }

func (p *pen) cross(role Role, inset share) {
	p.line(role, inset, inset, 1-inset, 1-inset)
	p.line(role, inset, 1-inset, 1-inset, inset)
}

// each calls draw at the middle of each of a number of equal bays.
func each(count int, draw func(middle, half share)) {
	for i := range count {
		draw((share(i)+0.5)/share(count), 0.5/share(count))
	}
}

// around calls draw at equal steps round a circle.
func around(count int, radius share, draw func(x, y share)) {
	for i := range count {
		p := plane.Pt(radius, 0).Turned(360 * float64(i) / float64(count))
		draw(0.5+p.X, 0.5+p.Y)
	}
}

// Symbol draws a piece about its own centre, facing south.
func Symbol(it *layout.Item) []Shape {
	placed := *it
	placed.MoveTo(layout.Pose{})
	p := &pen{w: it.Width, d: it.Depth, places: placed.Places()}
	switch it.Kind.Group {
	case "Living":
		p.living(it.Kind.Name)
	case "Kitchen", "Bathroom":
		p.fitting(it.Kind.Name)
	case "Lighting":
		p.light(it.Kind.Name)
	case "Site and plant":
		p.equipment(it.Kind.Name)
	default:
		p.furniture(it.Kind.Name)
	}
	return slices.Clip(p.shapes)
}

func (p *pen) living(kind string) {
	switch kind {
	case "sofa", "armchair":
		arm := min(16/p.w, 0.2)
		p.box(Body, 0, 0, 1, 0.94, 7)
		p.box(Body, 0, 0.1, arm, 0.96, 6)
		p.box(Body, 1-arm, 0.1, 1, 0.96, 6)
		each(p.places, func(middle, half share) {
			left, right := arm+(middle-half)*(1-2*arm), arm+(middle+half)*(1-2*arm)
			p.box(Body, left, 0.28, right, 1, 5)
			p.box(Body, left, 0.12, right, 0.32, 6)
		})
	case "coffee_table":
		p.body(12)
		p.box(Detail, 5/p.w, 5/p.d, 1-5/p.w, 1-5/p.d, 8)
	case "tv_unit":
		p.body(1)
		p.box(Detail, 0.38, 0.25, 0.62, 0.7, 3)
		p.box(Wall, 0.05, 0.42, 0.95, 0.52, 0)
	case "bookshelf":
		p.body(0)
		each(int(p.w/5), func(middle, _ share) { p.line(Detail, middle, 0.1, middle, 0.62+0.08*share(int(middle*37)%3)) })
	case "plant":
		p.oval(Body, 0.5, 0.5, 0.3, 0.3)
		around(7, 0.5, func(x, y share) {
			tip := p.at(x, y)
			side := tip.Clockwise().Times(0.2)
			p.shapes = append(p.shapes, closed(Body, layout.Point{}, tip.Times(0.6).Add(side), tip, tip.Times(0.6).Sub(side)))
		})
	case "rug":
		p.box(Soft, 0, 0, 1, 1, 2)
		p.box(Soft, 0.04, 0.06, 0.96, 0.94, 0)
	case "blind":
		var pleats []layout.Point
		count := max(4, int(p.w/6))
		for i := range count + 1 {
			pleats = append(pleats, p.at(share(i)/share(count), share(i%2)))
		}
		p.shapes = append(p.shapes, line(Detail, pleats...))
	}
}

func (p *pen) furniture(kind string) {
	switch kind {
	case "chair":
		p.box(Body, 0.03, 0.1, 0.97, 1, 9)
		p.box(Body, 0, 0, 1, 0.18, 4)
	case "desk":
		p.body(2)
		p.box(Wall, 0.5-26/p.w, 0.2, 0.5+26/p.w, 0.24, 0)
		p.box(Detail, 0.5-9/p.w, 0.1, 0.5+9/p.w, 0.34, 2)
		p.box(Detail, 0.5-20/p.w, 0.58, 0.5+20/p.w, 0.78, 1)
	case "dining_table":
		p.body(5)
		each(p.places/2, func(middle, _ share) {
			for _, edge := range []share{0.2, 0.8} {
				if p.w >= p.d {
					p.circle(Detail, middle, edge, 0.12)
				} else {
					p.circle(Detail, edge, middle, 0.12)
				}
			}
		})
	case "bed_double", "bed_single":
		p.body(4)
		p.box(Body, 0, 0, 1, 0.03, 0)
		each(p.places, func(middle, half share) { p.box(Detail, middle-0.78*half, 0.06, middle+0.78*half, 0.23, 7) })
		p.line(Detail, 0, 0.29, 1, 0.29)
		p.line(Detail, 0, 0.4, 1, 0.4)
		p.line(Detail, 1-22/p.w, 0.29, 1, 0.4)
	case "wardrobe":
		p.body(0)
		p.line(Detail, 0, 0.92, 1, 0.92)
		p.line(Detail, 0, 0.46, 1, 0.46)
		each(int(p.w/13), func(middle, half share) { p.line(Detail, middle-half/3, 0.12, middle+half/3, 0.8) })
	default:
		p.body(2)
		p.cross(Detail, 0)
	}
}

func (p *pen) fitting(kind string) {
	switch kind {
	case "counter":
		p.body(0)
		p.line(Detail, 0, 0.92, 1, 0.92)
		each(max(1, int(p.w/60)), func(middle, half share) { p.line(Detail, middle+half, 0.92, middle+half, 1) })
	case "sink":
		p.body(0)
		p.box(Detail, 0.14, 0.24, 0.86, 0.86, 6)
		p.circle(Detail, 0.5, 0.58, 0.05)
		p.box(Body, 0.47, 0.1, 0.53, 0.4, 2)
	case "hob":
		p.body(0)
		for i, radius := range []share{0.13, 0.17, 0.17, 0.13} {
			x, y := 0.28+0.44*share(i%2), 0.28+0.44*share(i/2)
			p.circle(Detail, x, y, radius)
			p.circle(Detail, x, y, radius/2)
		}
	case "fridge":
		p.body(2)
		p.line(Detail, 0, 0.86, 1, 0.86)
		around(6, 0.16, func(x, y share) { p.line(Detail, 0.5, 0.43, x, y-0.07) })
	case "toilet":
		p.oval(Body, 0.5, 0.61, 0.46, 0.39)
		p.oval(Detail, 0.5, 0.65, 0.3, 0.27)
		p.box(Body, 0, 0, 1, 0.28, 3)
	case "basin":
		p.body(9)
		p.oval(Detail, 0.5, 0.57, 0.38, 0.32)
		p.circle(Detail, 0.5, 0.55, 0.05)
		p.box(Body, 0.47, 0.08, 0.53, 0.36, 2)
	case "shower":
		p.body(1)
		p.box(Detail, 0.06, 0.06, 0.94, 0.94, 3)
		p.cross(Detail, 0.07)
		p.circle(Body, 0.5, 0.5, 0.06)
	case "bathtub":
		p.body(3)
		p.box(Detail, 0.05, 0.1, 0.96, 0.9, 24)
		p.circle(Detail, 0.16, 0.5, 0.04)
	}
}

func (p *pen) light(kind string) {
	switch kind {
	case "lamp":
		p.oval(Body, 0.5, 0.5, 0.5, 0.5)
		p.oval(Detail, 0.5, 0.5, 0.2, 0.2)
		p.line(Detail, 0, 0.5, 1, 0.5)
		p.line(Detail, 0.5, 0, 0.5, 1)
	case "downlights":
		each(3, func(x, _ share) { each(3, func(y, _ share) { p.circle(Overhead, x, y, 0.03) }) })
	case "chandelier":
		p.oval(Overhead, 0.5, 0.5, 0.4, 0.4)
		around(6, 0.4, func(x, y share) { p.circle(Overhead, x, y, 0.1) })
	case "track_light", "spotlight_bar":
		p.box(Overhead, 0, 0.35, 1, 0.65, 0)
		each(max(2, int(p.w/30)), func(middle, _ share) { p.circle(Overhead, middle, 0.5, 0.5) })
	case "cove_strip":
		p.box(Overhead, 0, 0, 1, 1, 0)
	case "wall_sconce":
		p.shapes = append(p.shapes, closed(Overhead, arc(p.at(0.5, 0), p.w/2, p.d, 0, 180)...))
	case "pendant":
		p.oval(Overhead, 0.5, 0.5, 0.5, 0.5)
		p.oval(Overhead, 0.5, 0.5, 0.15, 0.15)
	default:
		p.oval(Overhead, 0.5, 0.5, 0.5, 0.5)
		p.cross(Overhead, 0.146)
	}
}

func (p *pen) equipment(kind string) {
	switch kind {
	case "locker":
		each(max(1, int(p.w/30)), func(middle, half share) {
			p.box(Body, middle-half, 0, middle+half, 1, 0)
			p.line(Detail, middle-half, 0, middle+half, 1)
		})
	case "bench":
		each(3, func(middle, half share) { p.box(Body, 0, middle-half, 1, middle+half, 1) })
	case "plan_chest":
		p.body(1)
		p.box(Detail, 0.16, 0.16, 0.84, 0.76, 0)
		p.line(Detail, 0, 0.92, 1, 0.92)
	case "electrical_panel":
		p.body(0)
		p.shapes = append(p.shapes, closed(Wall, p.at(0, 0), p.at(1, 0), p.at(0, 1)))
	case "water_heater":
		p.oval(Body, 0.5, 0.5, 0.5, 0.5)
		p.oval(Detail, 0.5, 0.5, 0.38, 0.38)
		p.circle(Detail, 0.5, 0.5, 0.08)
	case "air_handler":
		p.body(0)
		p.circle(Detail, 0.76, 0.5, 0.3)
		p.box(Detail, 0.12, 0, 0.22, 1, 0)
		p.box(Detail, 0.34, 0, 0.5, 1, 0)
		p.line(Detail, 0.34, 0, 0.5, 1)
	case "pump":
		p.body(1)
		p.box(Detail, 0.08, 0.25, 0.55, 0.75, 3)
		p.circle(Detail, 0.74, 0.5, 0.34)
	}
}
