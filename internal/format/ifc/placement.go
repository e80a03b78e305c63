package ifc

import (
	"cmp"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/solid"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// placement returns an object placement in the world.
func (b *builder) placement(v step.Value) geom.Transform {
	if !v.Given() {
		return geom.Identity()
	}
	if len(b.trail) == 0 {
		b.steps = 0
	}
	e := b.need(v)
	if !b.enter(e) {
		return geom.Identity()
	}
	defer b.leave()
	switch e.Type() {
	case "IFCLOCALPLACEMENT":
		parent := e.Arg(0)
		return b.parentPlacement(parent).After(b.frame(parent.Next()))
	case "IFCGRIDPLACEMENT":
		return b.gridPlacement(e)
	case "IFCLINEARPLACEMENT":
		if cartesian := e.Arg(2); cartesian.Entity().Type() == "IFCAXIS2PLACEMENT3D" {
			return b.parentPlacement(e.Arg(0)).After(b.frame(cartesian))
		}
	}
	b.unsupported(e, "a placement")
	return geom.Identity()
}

// parentPlacement remembers its answers, since many elements share a parent.
func (b *builder) parentPlacement(v step.Value) geom.Transform {
	id, ok := v.Ref()
	if !ok {
		return geom.Identity()
	}
	placement, known := b.placements[id]
	if !known {
		placement = b.placement(v)
		if b.fault == nil {
			b.placements[id] = placement
		}
	}
	return placement
}

// frame reads an axis placement in two or three dimensions.
func (b *builder) frame(v step.Value) geom.Transform {
	if !v.Given() {
		return geom.Identity()
	}
	e := b.need(v)
	location := e.Arg(0)
	x, z := geom.Vec{X: 1}, geom.Vec{Z: 1}
	switch second := location.Next(); e.Type() {
	case "IFCAXIS2PLACEMENT3D":
		z, x = b.direction(second, z), b.direction(second.Next(), x)
	case "IFCAXIS2PLACEMENT2D":
		x = b.direction(second, x)
	case "IFCAXIS1PLACEMENT":
		z = b.direction(second, z)
	default:
		b.unsupported(e, "a position")
		return geom.Identity()
	}
	return rightHanded(b.point(location), z, x)
}

// rightHanded returns the frame with a unit Z axis whose X is nearest to x.
func rightHanded(origin, z, x geom.Vec) geom.Transform {
	if x = x.Sub(z.Scale(x.Dot(z))); x.Dot(x) < 1e-16 {
		x, _ = solid.Across(z)
	}
	x = x.Unit()
	return geom.Transform{X: x, Y: z.Cross(x), Z: z, Origin: origin}
}

// operator reads a Cartesian transformation operator, which may scale and mirror.
func (b *builder) operator(v step.Value) geom.Transform {
	e := b.need(v)
	scale := cmp.Or(e.Arg(3).Float(), 1)
	x, y, z := geom.Vec{X: 1}, b.direction(e.Arg(1), geom.Vec{}), geom.Vec{Z: 1}
	var scaleY, scaleZ float64
	switch e.Type() {
	case "IFCCARTESIANTRANSFORMATIONOPERATOR3D", "IFCCARTESIANTRANSFORMATIONOPERATOR3DNONUNIFORM":
		// The schema's default for Y ignores X, so reversing X alone mirrors.
		y, z = cmp.Or(y, geom.Vec{Y: 1}), b.direction(e.Arg(4), z)
		scaleY, scaleZ = cmp.Or(e.Arg(5).Float(), scale), cmp.Or(e.Arg(6).Float(), scale)
	case "IFCCARTESIANTRANSFORMATIONOPERATOR2D", "IFCCARTESIANTRANSFORMATIONOPERATOR2DNONUNIFORM":
		x, scaleY, scaleZ = cmp.Or(y.Cross(z), x), cmp.Or(e.Arg(4).Float(), scale), 1
	default:
		b.unsupported(e, "a transformation")
		return geom.Identity()
	}
	t := rightHanded(b.point(e.Arg(2)), z, b.direction(e.Arg(0), x))
	if t.Y.Dot(y) < -1e-6 {
		scaleY = -scaleY
	}
	t.X, t.Y, t.Z = t.X.Scale(scale), t.Y.Scale(scaleY), t.Z.Scale(scaleZ)
	return t
}

// gridPlacement puts an object where two axes of a grid cross.
func (b *builder) gridPlacement(e step.Entity) geom.Transform {
	location := e.Arg(0)
	if location.Entity().Type() != "IFCVIRTUALGRIDINTERSECTION" {
		location = location.Next() // IFC4X3 puts the parent placement first
	}
	crossing := b.need(location)
	origin, x := b.gridCrossing(crossing), geom.Vec{X: 1}
	if towards := location.Next(); towards.Entity().Type() == "IFCVIRTUALGRIDINTERSECTION" {
		x = b.gridCrossing(towards.Entity()).Sub(origin)
	} else {
		x = b.direction(towards, x)
	}
	local := rightHanded(origin, geom.Vec{Z: 1}, x)
	if grid, ok := b.gridOfAxis[crossing.Arg(0).Item(0).Entity().ID()]; ok {
		return b.parentPlacement(grid.Arg(argPlacement)).After(local)
	}
	b.failf("%v is on an axis that belongs to no grid", e)
	return local
}

func (b *builder) gridCrossing(e step.Entity) geom.Vec {
	var axes [2][]geom.Vec
	for i := range axes {
		axis, offset := b.need(e.Arg(0).Item(i)), b.length(e.Arg(1).Item(i))
		if axis.Arg(2).IsFalse() {
			offset = -offset
		}
		axes[i] = solid.Offset(b.curve(axis.Arg(1)), offset)
	}
	p, ok := solid.Crossing(axes[0], axes[1])
	if !ok {
		b.failf("the grid axes of %v do not cross", e)
	}
	p.Z = b.length(e.Arg(1).Item(2))
	return p
}
