package ifc

import (
	"context"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/solid"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

const (
	// maxNesting bounds how deeply shapes, curves and placements are defined
	// in terms of others.
	maxNesting = 256
	// maxSteps bounds the nested records that one shape visits. A few records
	// that each use the next twice would otherwise stand for billions.
	maxSteps = 200_000
	// maxCorners bounds the points of one curve, and the vertices of one sweep.
	maxCorners = 2_000_000
)

// A builder is one goroutine's state for making elements. Like a
// bufio.Writer it keeps its first fault and carries on harmlessly, so that
// reading attributes needs no error handling of its own.
type builder struct {
	*reader
	ctx   context.Context
	fault error

	trail []uint32 // the ids of the nested records being read
	steps int

	mesher     solid.Mesher
	corners    cornerTable
	loops      []int32
	ends       []int
	ids        []uint32
	numbers    []float64
	placements map[uint32]geom.Transform

	properties     []building.Property
	typeProperties map[uint32][]building.Property
	texts          map[string]string
	factors        map[uint32]float64
}

func (r *reader) newBuilder(ctx context.Context) *builder {
	return &builder{
		reader: r, ctx: ctx,
		placements:     map[uint32]geom.Transform{},
		typeProperties: map[uint32][]building.Property{},
		texts:          map[string]string{},
		factors:        map[uint32]float64{},
	}
}

// fail keeps the first fault, unless a later one refuses the whole file.
func (b *builder) fail(err error) {
	if b.fault == nil || isRefusal(err) && !isRefusal(b.fault) {
		b.fault = err
	}
}

func (b *builder) failf(format string, args ...any) {
	if b.fault == nil {
		b.fault = fmt.Errorf(format, args...)
	}
}

// unsupported fails on a record of a type that has no place where it stands.
func (b *builder) unsupported(e step.Entity, as string) {
	if e.Exists() {
		b.failf("%v is not supported as %s", e, as)
	}
}

// need returns the record that v refers to, and fails if there is none.
func (b *builder) need(v step.Value) step.Entity {
	e := v.Entity()
	if !e.Exists() {
		if id, ok := v.Ref(); ok {
			b.missing(id)
		} else {
			b.failf("a record of its shape lacks a required attribute")
		}
	}
	return e
}

func (b *builder) missing(id uint32) { b.failf("it refers to #%d, which is not in the file", id) }

// enter guards the reading of a record that may contain others of its kind.
// If it returns true, leave must follow.
func (b *builder) enter(e step.Entity) bool {
	b.steps++
	switch {
	case !e.Exists() || b.steps > maxSteps+1 || b.fault != nil && isRefusal(b.fault):
	case slices.Contains(b.trail, e.ID()):
		b.fail(e.Errorf("%v refers to itself", e))
	case len(b.trail) >= maxNesting:
		b.fail(e.Errorf("%v is nested more than %d deep", e, maxNesting))
	case b.steps > maxSteps:
		b.fail(e.Errorf("%v belongs to a shape of more than %d pieces", e, maxSteps))
	default:
		b.trail = append(b.trail, e.ID())
		return true
	}
	return false
}

// spend counts work and memory, in vertices or their like, against an allowance
// that grows with the file. It reports whether any is left.
func (b *builder) spend(e step.Entity, amount int) bool {
	const base, perRecord = 20_000_000, 100
	within := b.spent.Add(int64(amount)) <= base+perRecord*int64(b.file.Len())
	if !within && !isRefusal(b.fault) {
		b.fail(e.Errorf("by %v the shapes add up to far more than a file of this size should hold; split the model", e))
	}
	return within
}

func (b *builder) leave() { b.trail = b.trail[:len(b.trail)-1] }

func (b *builder) length(v step.Value) float64 { return v.Float() * b.units.length }

func (b *builder) angle(v step.Value) float64 { return v.Float() * b.units.angle }

// triple reads a list of two or three numbers.
func (b *builder) triple(list step.Value) (geom.Vec, bool) {
	var room [3]float64
	numbers, ok := list.AppendFloats(room[:0])
	v := geom.Vec{X: room[0], Y: room[1], Z: room[2]}
	// No building is a million kilometres away, and a NaN fails this too.
	return v, ok && len(numbers) >= 2 && v.Dot(v) < 1e24
}

// point reads a reference to a point, in metres.
func (b *builder) point(v step.Value) geom.Vec { return b.pointOf(b.need(v)) }

func (b *builder) pointOf(e step.Entity) geom.Vec {
	p, ok := b.triple(e.Arg(0))
	if !ok {
		b.unsupported(e, "a point")
		return geom.Vec{}
	}
	return p.Scale(b.units.length)
}

// direction reads a reference to a direction as a unit vector.
func (b *builder) direction(v step.Value, otherwise geom.Vec) geom.Vec {
	if !v.Given() {
		return otherwise
	}
	d, ok := b.triple(b.need(v).Arg(0))
	if !ok || d.Dot(d) == 0 {
		return otherwise
	}
	return d.Unit()
}

// points reads a list of references to points.
func (b *builder) points(list step.Value) []geom.Vec {
	points := make([]geom.Vec, 0, 8)
	for item := range list.Items() {
		points = append(points, b.point(item))
	}
	return points
}

// pointList reads the coordinates of a 2D or 3D point list.
func (b *builder) pointList(v step.Value) []geom.Vec {
	var points []geom.Vec
	list := b.need(v)
	for item := range list.Arg(0).Items() {
		p, ok := b.triple(item)
		if !ok {
			b.unsupported(list, "a list of points")
			return nil
		}
		points = append(points, p.Scale(b.units.length))
	}
	return points
}
