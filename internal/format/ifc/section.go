package ifc

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/solid"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// A corner is a point of a section's outline, and the radius that rounds it.
type corner struct{ x, y, radius float64 }

// dimensions are a section's attributes after its position, as lengths and as
// slopes; each section knows which is which.
type dimensions struct {
	length [12]float64
	angle  [12]float64
}

func (d *dimensions) slope(i int) float64 { return math.Tan(d.angle[i]) }

// section returns a profile that is given by its dimensions, centred on its box.
func (b *builder) section(e step.Entity) solid.Region {
	var d dimensions
	for i, v := 0, e.Arg(3); i < len(d.length) && v != (step.Value{}); i, v = i+1, v.Next() {
		d.length[i], d.angle[i] = b.length(v), b.angle(v)
	}
	size := &d.length
	switch e.Type() {
	case "IFCRECTANGLEPROFILEDEF":
		x, y := size[0]/2, size[1]/2
		return solid.Region{{{X: -x, Y: -y}, {X: x, Y: -y}, {X: x, Y: y}, {X: -x, Y: y}}}
	case "IFCROUNDEDRECTANGLEPROFILEDEF":
		return solid.Region{rectangle(size[0]/2, size[1]/2, size[2])}
	case "IFCRECTANGLEHOLLOWPROFILEDEF":
		x, y, wall := size[0]/2, size[1]/2, size[2]
		if wall >= min(x, y) {
			return solid.Region{rectangle(x, y, size[4])}
		}
		return solid.Region{rectangle(x, y, size[4]), rectangle(x-wall, y-wall, size[3])}
	case "IFCCIRCLEPROFILEDEF":
		return ring(size[0], 0)
	case "IFCCIRCLEHOLLOWPROFILEDEF":
		return ring(size[0], size[0]-size[1])
	case "IFCELLIPSEPROFILEDEF":
		return solid.Region{solid.Oval(size[0], size[1])}
	case "IFCTRAPEZIUMPROFILEDEF":
		bottom, top, y, offset := size[0], size[1], size[2]/2, size[3]
		left := -(min(offset, 0) + max(bottom, offset+top)) / 2
		return outline([]corner{{left, -y, 0}, {left + bottom, -y, 0}, {left + offset + top, y, 0}, {left + offset, y, 0}})
	case "IFCISHAPEPROFILEDEF":
		both := flange{width: size[0], thickness: size[3], fillet: size[4], edge: size[5], slope: d.slope(6)}
		return iSection(size[1], size[2], both, both)
	case "IFCASYMMETRICISHAPEPROFILEDEF":
		bottom := flange{width: size[0], thickness: size[3], fillet: size[4]}
		top := flange{width: size[5], thickness: cmp.Or(size[6], size[3]), fillet: size[7]}
		if !strings.HasPrefix(b.model.Schema, "IFC2") {
			bottom.edge, bottom.slope, top.edge, top.slope = size[8], d.slope(9), size[10], d.slope(11)
		}
		return iSection(size[1], size[2], bottom, top)
	case "IFCLSHAPEPROFILEDEF":
		return lSection(&d)
	case "IFCTSHAPEPROFILEDEF":
		return tSection(&d)
	case "IFCUSHAPEPROFILEDEF":
		return uSection(&d)
	case "IFCCSHAPEPROFILEDEF":
		return cSection(&d)
	case "IFCZSHAPEPROFILEDEF":
		return zSection(&d)
	default:
		b.unsupported(e, "a profile")
		return nil
	}
}

func rectangle(x, y, radius float64) geom.Polygon {
	return outline([]corner{{-x, -y, radius}, {x, -y, radius}, {x, y, radius}, {-x, y, radius}})[0]
}

// outline rounds the corners. Two roundings on one edge share it by their radii.
func outline(corners []corner) solid.Region {
	var path []geom.Vec
	at := func(c corner) geom.Vec { return geom.Vec{X: c.x, Y: c.y} }
	for i, c := range corners {
		before, after := corners[(i+len(corners)-1)%len(corners)], corners[(i+1)%len(corners)]
		room := func(other corner) float64 {
			return at(other).Sub(at(c)).Length() * c.radius / (c.radius + other.radius)
		}
		path = append(path, solid.Fillet(at(before), at(c), at(after), c.radius, min(room(before), room(after)))...)
	}
	return solid.Region{flatten(path)}
}

// mirrored completes half an outline with its image, each axis scaled by ±1.
func mirrored(half []corner, x, y float64) []corner {
	image := make([]corner, len(half))
	for i, c := range half {
		image[i] = corner{c.x * x, c.y * y, c.radius}
	}
	if x*y < 0 {
		slices.Reverse(image)
	}
	return append(half, image...)
}

// A flange has its stated thickness halfway along its outstand.
type flange struct{ width, thickness, fillet, edge, slope float64 }

// corners runs from the tip of a bottom flange to its root, right of the web.
func (f flange) corners(depth, web float64) []corner {
	x, y, rise := f.width/2, -depth/2, (f.width-web)/4*f.slope
	return []corner{{x, y, 0}, {x, y + f.thickness - rise, f.edge}, {web / 2, y + f.thickness + rise, f.fillet}}
}

func iSection(depth, web float64, bottom, top flange) solid.Region {
	upper := mirrored(top.corners(depth, web), 1, -1)[3:]
	return outline(mirrored(append(bottom.corners(depth, web), upper...), -1, 1))
}

func tSection(d *dimensions) solid.Region {
	depth, web := d.length[0], d.length[2]
	top := flange{width: d.length[1], thickness: d.length[3], fillet: d.length[4], edge: d.length[5], slope: d.slope(8)}
	taper := (depth - top.thickness) / 2 * d.slope(7)
	upper := mirrored(top.corners(depth, web+2*taper), 1, -1)[3:]
	return outline(mirrored(append([]corner{{web/2 - taper, -depth / 2, d.length[6]}}, upper...), -1, 1))
}

func lSection(d *dimensions) solid.Region {
	y, x := d.length[0]/2, cmp.Or(d.length[1], d.length[0])/2
	thickness, fillet, edge, slope := d.length[2], d.length[3], d.length[4], d.slope(5)
	// A sloped leg has its stated thickness halfway along.
	tipY, tipX := thickness-y-x*slope, thickness-x-y*slope
	rootX := (tipX + slope*(y-tipY-slope*x)) / (1 - slope*slope)
	rootY := tipY + slope*(x-rootX)
	return outline([]corner{{-x, -y, 0}, {x, -y, 0}, {x, tipY, edge}, {rootX, rootY, fillet}, {tipX, y, edge}, {-x, y, 0}})
}

func uSection(d *dimensions) solid.Region {
	y, x, web, thickness, slope := d.length[0]/2, d.length[1]/2, d.length[2], d.length[3], d.slope(6)
	return outline(mirrored([]corner{
		{-x, -y, 0}, {x, -y, 0}, {x, thickness - y - x*slope, d.length[5]}, {web - x, thickness - y + (x-web)*slope, d.length[4]},
	}, 1, -1))
}

func cSection(d *dimensions) solid.Region {
	y, x, wall, girth, inner := d.length[0]/2, d.length[1]/2, d.length[2], d.length[3], d.length[4]
	outer := 0.0
	if inner > 0 {
		outer = inner + wall
	}
	return outline(mirrored([]corner{
		{-x, -y, outer}, {x, -y, outer}, {x, girth - y, 0}, {x - wall, girth - y, 0}, {x - wall, wall - y, inner}, {wall - x, wall - y, inner},
	}, 1, -1))
}

func zSection(d *dimensions) solid.Region {
	y, web, thickness := d.length[0]/2, d.length[2]/2, d.length[3]
	tip := d.length[1] - web
	return outline(mirrored([]corner{
		{-web, -y, 0}, {tip, -y, 0}, {tip, thickness - y, d.length[5]}, {web, thickness - y, d.length[4]},
	}, -1, -1))
}
