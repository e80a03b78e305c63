// Package picture draws a small perspective picture of a few elements, for the
// snapshot of an exported issue or a printed view. It needs no graphics card and no browser.
package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// The size of a snapshot, in pixels.
const (
	Width  = 640
	Height = 480
)

// The colours of subjects and lines.
var (
	Red   = color.RGBA{0xd9, 0x48, 0x3b, 0xff}
	Blue  = color.RGBA{0x4a, 0x82, 0xe0, 0xff}
	Green = color.RGBA{0x14, 0x8a, 0x48, 0xff}
	grey  = color.RGBA{0xee, 0xf0, 0xf3, 0xff}
	white = color.RGBA{0xff, 0xff, 0xff, 0xff}
)

// nearest is the distance from the camera within which nothing is drawn.
const nearest = 0.05

// A Shot is a camera, with Z up, and what it sees.
type Shot struct {
	Position, Direction geom.Vec
	FieldOfView         float64 // vertical, in degrees

	// Subjects hide each other, but Context never hides them.
	Subjects []Subject
	Context  [][]geom.Instance
	Lines    [][2]geom.Vec
}

// A Subject is an element that the picture is about.
type Subject struct {
	Parts  []geom.Instance
	Colour color.RGBA
}

// PNG returns the picture. The same shot gives the same bytes.
func (s Shot) PNG() []byte {
	var out bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	// Encoding fails only when its writer does, and a buffer does not.
	_ = encoder.Encode(&out, s.Draw(1))
	return out.Bytes()
}

type canvas struct {
	*image.RGBA
	closeness     []float64 // one over the distance of what each pixel shows
	toCamera      geom.Transform
	focal         float64
	width, height float64
}

// Draw returns the picture at a multiple of a snapshot's size.
func (s Shot) Draw(scale int) *image.RGBA {
	width, height := scale*Width, scale*Height
	forward := s.Direction.Unit()
	right := forward.Cross(geom.Vec{Y: 1e-9, Z: 1}).Unit()
	c := canvas{
		RGBA:      image.NewRGBA(image.Rect(0, 0, width, height)),
		closeness: make([]float64, width*height),
		toCamera:  geom.Transform{X: right, Y: forward.Cross(right), Z: forward, Origin: s.Position}.Inverse(),
		focal:     float64(height) / 2 / math.Tan(s.FieldOfView*math.Pi/360),
		width:     float64(width),
		height:    float64(height),
	}
	for i := range c.Pix {
		c.Pix[i] = white.R
	}
	for _, parts := range s.Context {
		c.solid(parts, grey)
	}
	clear(c.closeness)
	for _, subject := range s.Subjects {
		c.solid(subject.Parts, subject.Colour)
	}
	for _, line := range s.Lines {
		c.line(c.toCamera.Apply(line[0]), c.toCamera.Apply(line[1]))
	}
	return c.RGBA
}

func (c *canvas) solid(parts []geom.Instance, colour color.RGBA) {
	light := geom.Vec{X: -0.35, Y: -0.85, Z: -0.4}
	for _, part := range parts {
		vertices := geom.Instance{Mesh: part.Mesh, Placement: c.toCamera.After(part.Placement)}.Vertices()
		for _, t := range part.Mesh.Triangles {
			corners := [3]geom.Vec{vertices[t[0]], vertices[t[1]], vertices[t[2]]}
			normal := corners[1].Sub(corners[0]).Cross(corners[2].Sub(corners[0])).Unit()
			if normal.Dot(corners[0]) > 0 {
				normal = normal.Scale(-1)
			}
			shade := 0.8 + 0.2*normal.Dot(light)
			lit := color.RGBA{uint8(float64(colour.R) * shade), uint8(float64(colour.G) * shade), uint8(float64(colour.B) * shade), 0xff}
			face := inFront(corners)
			for i := 2; i < len(face); i++ {
				c.fill(c.project(face[0]), c.project(face[i-1]), c.project(face[i]), lit)
			}
		}
	}
}

// inFront cuts off what lies behind the camera.
func inFront(corners [3]geom.Vec) []geom.Vec {
	face := make([]geom.Vec, 0, 4)
	for i, a := range corners {
		b := corners[(i+1)%3]
		if a.Z >= nearest {
			face = append(face, a)
		}
		if (a.Z >= nearest) != (b.Z >= nearest) {
			face = append(face, atNearest(a, b))
		}
	}
	return face
}

// atNearest returns where the line through a and b passes the least distance that is drawn.
func atNearest(a, b geom.Vec) geom.Vec { return a.Lerp(b, (nearest-a.Z)/(b.Z-a.Z)) }

// project returns a pixel's position, and its closeness as Z.
func (c *canvas) project(p geom.Vec) geom.Vec {
	return geom.Vec{X: c.width/2 + c.focal*p.X/p.Z, Y: c.height/2 + c.focal*p.Y/p.Z, Z: 1 / p.Z}
}

// fill goes row by row between the triangle's edges, along which closeness is linear.
func (c *canvas) fill(p, q, r geom.Vec, colour color.RGBA) {
	for y := math.Ceil(max(0, min(p.Y, q.Y, r.Y))); y < min(c.height, max(p.Y, q.Y, r.Y)); y++ {
		ends := make([]geom.Vec, 0, 3)
		for _, edge := range [3][2]geom.Vec{{p, q}, {q, r}, {r, p}} {
			if a, b := edge[0], edge[1]; (a.Y > y) != (b.Y > y) {
				ends = append(ends, a.Lerp(b, (y-a.Y)/(b.Y-a.Y)))
			}
		}
		if len(ends) < 2 {
			continue
		}
		left, right := ends[0], ends[1]
		if left.X > right.X {
			left, right = right, left
		}
		slope := (right.Z - left.Z) / (right.X - left.X)
		for x, end := math.Ceil(max(0, left.X)), min(c.width, right.X); x < end; x++ {
			if at, closeness := int(y*c.width+x), left.Z+slope*(x-left.X); closeness > c.closeness[at] {
				c.closeness[at] = closeness
				c.SetRGBA(int(x), int(y), colour)
			}
		}
	}
}

// line draws a stroke four pixels wide, in front of everything.
func (c *canvas) line(from, to geom.Vec) {
	switch {
	case from.Z < nearest && to.Z < nearest:
		return
	case from.Z < nearest:
		from = atNearest(from, to)
	case to.Z < nearest:
		to = atNearest(from, to)
	}
	from, to = c.project(from), c.project(to)
	from.Z, to.Z = math.MaxFloat32, math.MaxFloat32
	along := to.Sub(from).Unit().Scale(2)
	across := geom.Vec{X: -along.Y, Y: along.X}
	from, to = from.Sub(along), to.Add(along)
	c.fill(from.Add(across), from.Sub(across), to.Sub(across), Green)
	c.fill(from.Add(across), to.Sub(across), to.Add(across), Green)
}
