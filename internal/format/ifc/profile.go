package ifc

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/solid"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// profile returns the normalised regions of a profile: one, unless it is composite.
func (b *builder) profile(v step.Value) []solid.Region {
	e := b.need(v)
	if !b.enter(e) {
		return nil
	}
	defer b.leave()
	switch e.Type() {
	case "IFCARBITRARYCLOSEDPROFILEDEF", "IFCARBITRARYPROFILEDEFWITHVOIDS":
		region := solid.Region{flatten(b.curve(e.Arg(2)))}
		for hole := range e.Arg(3).Items() {
			region = append(region, flatten(b.curve(hole)))
		}
		return b.checked(e, region)
	case "IFCCENTERLINEPROFILEDEF":
		return b.checked(e, b.centreLine(e))
	case "IFCDERIVEDPROFILEDEF", "IFCMIRROREDPROFILEDEF":
		operator := geom.Transform{X: geom.Vec{X: -1}, Y: geom.Vec{Y: 1}}
		if e.Type() == "IFCDERIVEDPROFILEDEF" {
			operator = b.operator(e.Arg(3))
		}
		var regions []solid.Region
		for _, region := range b.profile(e.Arg(2)) {
			regions = append(regions, b.checked(e, moved(region, operator))...)
		}
		return regions
	case "IFCCOMPOSITEPROFILEDEF":
		var regions []solid.Region
		for part := range e.Arg(2).Items() {
			regions = append(regions, b.profile(part)...)
		}
		if len(regions) == 0 {
			b.failf("%v has no area", e)
		}
		return regions
	default:
		return b.checked(e, moved(b.section(e), b.frame(e.Arg(2))))
	}
}

// checked normalises a region, and fails if it has no area.
func (b *builder) checked(e step.Entity, region solid.Region) []solid.Region {
	if region = region.Normalised(); len(region) == 0 {
		b.failf("%v has no area", e)
	}
	if b.fault != nil {
		return nil
	}
	return []solid.Region{region}
}

func flatten(path []geom.Vec) geom.Polygon {
	loop := make(geom.Polygon, len(path))
	for i, p := range path {
		loop[i] = p.Plan()
	}
	return loop
}

// moved transforms a region in place.
func moved(region solid.Region, by geom.Transform) solid.Region {
	for _, loop := range region {
		for i, p := range loop {
			loop[i] = by.Apply(geom.Vec{X: p.X, Y: p.Y}).Plan()
		}
	}
	return region
}

func (b *builder) centreLine(e step.Entity) solid.Region {
	path, half := b.curve(e.Arg(2)), b.length(e.Arg(3))/2
	left, right := solid.Offset(path, half), solid.Offset(path, -half)
	if len(path) > 3 && path[0] == path[len(path)-1] {
		if geom.PathLength(left) < geom.PathLength(right) {
			left, right = right, left
		}
		return solid.Region{flatten(left), flatten(right)}
	}
	slices.Reverse(left)
	return solid.Region{flatten(append(right, left...))}
}

// ring returns a disc, with a hole if inner is a usable radius.
func ring(radius, inner float64) solid.Region {
	region := solid.Region{solid.Oval(radius, radius)}
	if inner > 0 && inner < radius {
		// The same angles on both circles keep a thin wall from crossing itself.
		hole := slices.Clone(region[0])
		for i, p := range hole {
			hole[i] = geom.Point{X: p.X * inner / radius, Y: p.Y * inner / radius}
		}
		region = append(region, hole)
	}
	return region
}
