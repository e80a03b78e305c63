// Package revision tells what differs between two issues of a model. Its
// fingerprints describe surfaces, not triangles, so exporting the same design
// again changes none of them.
package revision

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A survey measures a surface in ways that do not depend on how it is divided.
type survey struct {
	origin geom.Vec
	box    geom.Box
	area   float64
	moment geom.Vec // of area, about origin
	spread float64  // the polar second moment of area, about origin
}

func (s *survey) add(a, b, c geom.Vec) {
	area := b.Sub(a).Cross(c.Sub(a)).Length() / 2
	if area < 1e-14 {
		return
	}
	s.box = s.box.Extend(a).Extend(b).Extend(c)
	a, b, c = a.Sub(s.origin), b.Sub(s.origin), c.Sub(s.origin)
	sum := a.Add(b).Add(c)
	s.area += area
	s.moment = s.moment.Add(sum.Scale(area / 3))
	s.spread += area * (a.Dot(a) + b.Dot(b) + c.Dot(c) + sum.Dot(sum)) / 12
}

// surveyWithin measures the part of e's surface that lies in box.
func surveyWithin(e *building.Element, box geom.Box, origin geom.Vec) survey {
	s := survey{origin: origin, box: geom.EmptyBox()}
	var vertices []geom.Vec
	for _, part := range e.Parts {
		vertices = vertices[:0]
		for _, vertex := range part.Mesh.Vertices {
			vertices = append(vertices, part.Placement.Apply(vertex))
		}
		for _, t := range part.Mesh.Triangles {
			a, b, c := vertices[t[0]], vertices[t[1]], vertices[t[2]]
			switch bounds := (geom.Box{Min: a, Max: a}).Extend(b).Extend(c); {
			case bounds.Union(box) == box:
				s.add(a, b, c)
			case bounds.Meets(box):
				face := clip([]geom.Vec{a, b, c}, box)
				for i := 2; i < len(face); i++ {
					s.add(face[0], face[i-1], face[i])
				}
			}
		}
	}
	return s
}

func surveyWhole(e *building.Element) survey { return surveyWithin(e, e.Box.Grow(1), e.Box.Min) }

func clip(face []geom.Vec, box geom.Box) []geom.Vec {
	margins := func(p geom.Vec) [6]float64 {
		low, high := p.Sub(box.Min), box.Max.Sub(p)
		return [6]float64{low.X, low.Y, low.Z, high.X, high.Y, high.Z}
	}
	for side := range 6 {
		var kept []geom.Vec
		for i, a := range face {
			b := face[(i+1)%len(face)]
			inA, inB := margins(a)[side], margins(b)[side]
			if inA >= 0 {
				kept = append(kept, a)
			}
			if (inA >= 0) != (inB >= 0) {
				kept = append(kept, a.Add(b.Sub(a).Scale(inA/(inA-inB))))
			}
		}
		face = kept
	}
	return face
}

// digest rounds lengths to a millimetre and areas to a square centimetre. The
// rounding is offset, so that round figures never sit on a boundary.
func (s survey) digest() string {
	var data []byte
	put := func(step float64, values ...float64) {
		for _, value := range values {
			data = binary.BigEndian.AppendUint64(data, math.Float64bits(math.Floor(value/step+0.371)))
		}
	}
	put(1e-3, s.box.Min.X, s.box.Min.Y, s.box.Min.Z, s.box.Max.X, s.box.Max.Y, s.box.Max.Z)
	put(1e-4, s.area)
	put(1e-3, s.moment.X, s.moment.Y, s.moment.Z, s.spread)
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8])
}

// Fingerprint changes when e's shape or place does.
func Fingerprint(e *building.Element) string {
	if len(e.Parts) == 0 {
		return survey{}.digest()
	}
	return surveyWhole(e).digest()
}

// FingerprintWithin changes when the surfaces of elements inside box do. A slab
// that gains a hole somewhere else leaves it alone, as do names and GUIDs.
func FingerprintWithin(elements []*building.Element, box geom.Box) string {
	// Faces often lie exactly on a box that was made from an element's bounds.
	box = box.Grow(1.7e-4)
	var digests []string
	for _, e := range elements {
		if !e.Box.Meets(box) {
			continue
		}
		if s := surveyWithin(e, box, box.Centre()); s.area > 0 {
			digests = append(digests, s.digest())
		}
	}
	slices.Sort(digests)
	hash := sha256.New()
	for _, digest := range digests {
		hash.Write([]byte(digest))
	}
	return hex.EncodeToString(hash.Sum(nil)[:16])
}
