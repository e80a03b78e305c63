// Package dxf reads and writes AutoCAD's Drawing Exchange Format.
//
// Reading flattens a drawing's model space, with its blocks expanded, into
// polylines and labels as seen from above. They stay in the drawing's own
// units, because the unit that a file declares is often wrong. What could not
// be drawn is counted by kind, never dropped in silence.
package dxf

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// Limits on what is read.
const (
	MaxBytes  = 200 << 20
	MaxPoints = 5_000_000
)

// ErrTooLarge is wrapped by the error for a drawing that is past a limit.
var ErrTooLarge = errors.New("export one plan at a time, without its 3D detail")

// Linework is a flattened drawing.
type Linework struct {
	// Unit is the length that the file declares for one of its units, or 0.
	// It is a hint to show a person, and no more.
	Unit     geom.Metres
	UnitName string

	Layers   []SourceLayer // those with something on them, by name
	Strokes  []Stroke
	Captions []Caption
	Min, Max geom.Point // around what is on the layers that are shown
	Skipped  []string   // such as "2 × OLE2FRAME"
}

// A SourceLayer is a layer of the drawing that was read.
type SourceLayer struct {
	Name   string
	Hidden bool // off or frozen
}

// A Stroke is a polyline. A closed one ends at its first point.
type Stroke struct {
	Layer  string
	Points []geom.Point
	Dashed bool
}

// A Caption is one line of text.
type Caption struct {
	Layer  string
	Text   string
	At     geom.Point // on its baseline
	Height float64    // of its capitals
	Angle  float64    // radians anticlockwise
	Anchor float64    // where At is along it: 0 at its start, 0.5 its middle, 1 its end
}

// Read reads a DXF file of any version, as text or binary.
func Read(data []byte) (*Linework, error) {
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("the drawing is past the limit of %d MB; %w", MaxBytes>>20, ErrTooLarge)
	}
	source, err := parseSource(data)
	if err != nil {
		return nil, err
	}
	f := &flattener{source: source, skipped: map[string]int{}, used: map[string]SourceLayer{}}
	all := slices.DeleteFunc(source.entities, func(e entity) bool { return e.kind == "VIEWPORT" })
	inModel := slices.DeleteFunc(slices.Clone(all), func(e entity) bool { return e.number(67, 0) == 1 })
	if len(inModel) == 0 {
		inModel = all // some programs draw only on the sheet
	} else if onPaper := len(all) - len(inModel); onPaper > 0 {
		f.skipped["object in paper space"] = onPaper
	}
	f.drawAll(inModel, pen{placement: geom.Identity(), layer: "0"})
	if f.err != nil {
		return nil, f.err
	}
	return f.finish()
}

func (f *flattener) finish() (*Linework, error) {
	out := &f.out
	out.Unit, out.UnitName = declaredUnit(f.source.header["$INSUNITS"])
	for _, kind := range slices.Sorted(maps.Keys(f.skipped)) {
		out.Skipped = append(out.Skipped, fmt.Sprintf("%d × %s", f.skipped[kind], kind))
	}
	if len(out.Strokes)+len(out.Captions) == 0 {
		return nil, errors.New("the drawing has no lines or text" + ifAny("; it has only ", out.Skipped))
	}
	out.Layers = slices.SortedFunc(maps.Values(f.used), func(a, b SourceLayer) int { return cmp.Compare(a.Name, b.Name) })
	box := f.shown
	if !f.anyShown {
		box = f.hidden
	}
	out.Min, out.Max = box.Min.Plan(), box.Max.Plan()
	return out, nil
}

func ifAny(lead string, items []string) string {
	if len(items) == 0 {
		return ""
	}
	return lead + strings.Join(items[:min(len(items), 5)], ", ")
}

func declaredUnit(code string) (geom.Metres, string) {
	switch code {
	case "1":
		return 0.0254, "inches"
	case "2":
		return 0.3048, "feet"
	case "4":
		return 0.001, "millimetres"
	case "5":
		return 0.01, "centimetres"
	case "6":
		return 1, "metres"
	case "7":
		return 1000, "kilometres"
	case "10":
		return 0.9144, "yards"
	case "14":
		return 0.1, "decimetres"
	case "21":
		return 1200.0 / 3937, "US survey feet"
	default:
		return 0, ""
	}
}

// A flattener draws entities into linework. It keeps its first error.
type flattener struct {
	source  *source
	out     Linework
	skipped map[string]int
	used    map[string]SourceLayer

	shown, hidden       geom.Box
	anyShown, anyHidden bool

	open  []string // the blocks being expanded
	spent int      // points drawn and entities visited
	err   error
}

// A pen is what an entity inherits from the insert that it is in.
type pen struct {
	placement geom.Transform
	layer     string
	frozen    bool // the insert's layer hides all of it
	dashed    bool
}

func (f *flattener) spend(amount int) bool {
	f.spent += amount
	if f.spent > MaxPoints && f.err == nil {
		f.err = fmt.Errorf("with its blocks expanded the drawing has more than %d points; %w", MaxPoints, ErrTooLarge)
	}
	return f.err == nil
}

// note records that something is at p, and reports whether p is a real place.
func (f *flattener) note(layer string, p geom.Vec) bool {
	if !(math.Abs(p.X)+math.Abs(p.Y) < 1e15) {
		f.skipped["object with impossible coordinates"]++
		return false
	}
	used, known := f.used[layer]
	if !known {
		used = SourceLayer{Name: layer, Hidden: f.source.layers[strings.ToUpper(layer)].hidden}
		f.used[layer] = used
	}
	box, started := &f.shown, &f.anyShown
	if used.Hidden {
		box, started = &f.hidden, &f.anyHidden
	}
	if !*started {
		*box, *started = geom.EmptyBox(), true
	}
	*box = box.Extend(p)
	return true
}

func (f *flattener) stroke(p pen, points ...geom.Vec) {
	if len(points) < 2 || !f.spend(len(points)) {
		return
	}
	flat := make([]geom.Point, len(points))
	for i, point := range points {
		if point = p.placement.Apply(point); !f.note(p.layer, point) {
			return
		}
		flat[i] = point.Plan()
	}
	f.out.Strokes = append(f.out.Strokes, Stroke{Layer: p.layer, Points: flat, Dashed: p.dashed})
}
