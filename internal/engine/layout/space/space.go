// Package space opens a space of a building model as a room, with the doors,
// windows, columns and sockets that any of the project's models put there.
package space

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/drawing"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// Title names a space by its number and its long name.
func Title(space *building.Element) string {
	title := strings.TrimSpace(space.Name + " " + space.LongName)
	if space.Name == space.LongName {
		title = space.Name
	}
	return cmp.Or(phrase.Clip(title, layout.MaxName), "Space")
}

// Room makes a room of a space, turned so that its main walls are square to the
// page. The notes say what was assumed or left out.
func Room(space *building.Element, models []*building.Model) (room layout.Room, notes []string, err error) {
	outlines := cut(space)
	if len(outlines) == 0 {
		return room, nil, errors.New("The model gives this space no shape.")
	}
	f := frameOf(outlines[0])
	room = layout.NewRoom(Title(space), 0, 0)
	room.Outline, room.Sun.North = squared(f.polygon(outlines[0])), math.Round(f.degrees*10)/10
	if height := layout.Cm(space.Box.Size().Z * 100); height >= 100 {
		room.Height = min(height.Round(1), 3000)
	}
	if err := room.Validate(); err != nil {
		return room, nil, err
	}
	for _, other := range outlines[1:] {
		if box := tidy(plane.Bounds(f.polygon(other)...)); room.Outline.Holds(box) {
			addColumn(&room, box)
		} else {
			notes = append(notes, fmt.Sprintf("The space is in several parts; one of %.1f m² was left out.", other.Area()))
		}
	}
	reach := space.Box.Grow(0.8)
	for _, model := range models {
		for i := range model.Elements {
			if e := &model.Elements[i]; len(e.Parts) > 0 && e.Box.Meets(reach) {
				f.fit(&room, space.Box, e)
			}
		}
	}
	for _, list := range []*[]layout.Opening{&room.Doors, &room.Windows} {
		*list = (*list)[:min(len(*list), layout.MaxFixed)]
	}
	if len(room.Doors) > 0 {
		notes = append(notes, "Doors are as wide as their frames and are taken to swing in. Check both.")
	} else {
		notes = append(notes, "The models put no door in this space's walls. Add one where people come in, or walkways go unchecked.")
	}
	return room, notes, room.Validate()
}

// cut returns a space's outlines just above its floor, the largest first. A
// space that is only a footprint has no inside to cut, so it is seen from above.
func cut(space *building.Element) []geom.Polygon {
	if len(space.Parts) == 0 {
		return nil
	}
	floor, height := geom.Metres(space.Box.Min.Z), geom.Metres(space.Box.Size().Z)
	band := drawing.Band{Bottom: floor - 1, Cut: floor + min(0.5, height/2), Top: floor + height + 2}
	plan := drawing.Plan([]*building.Model{{Spaces: []building.Element{*space}}}, band, drawing.Rect{})
	if len(plan.Shapes) == 0 || len(plan.Shapes[0].Outlines) == 0 {
		band.Cut = floor + height + 1
		plan = drawing.Plan([]*building.Model{{Elements: []building.Element{*space}}}, band, drawing.Rect{})
	}
	if len(plan.Shapes) == 0 {
		return nil
	}
	outlines := plan.Shapes[0].Outlines
	slices.SortFunc(outlines, func(a, b geom.Polygon) int { return cmp.Compare(b.Area(), a.Area()) })
	return outlines
}

// A frame takes the model's metres, with Y north, to the room's centimetres.
type frame struct {
	origin  geom.Point
	degrees float64
	corner  layout.Point
}

func frameOf(outline geom.Polygon) frame {
	f := frame{origin: outline[0]}
	flat := f.polygon(outline).Simplified(0.5)
	// The bearing that the most wall runs along, or square to, becomes the page's.
	var most layout.Cm
	for i := range flat {
		along := flat.Edge(i).Direction()
		var length layout.Cm
		for k := range flat {
			if cosine := flat.Edge(k).Direction().Dot(along).Abs(); cosine > 0.9999 || cosine < 0.014 {
				length += flat.Edge(k).Length()
			}
		}
		length += flat.Edge(i).Length() / 1000
		if length > most {
			most = length
			f.degrees = -math.Remainder(math.Atan2(float64(along.Y), float64(along.X))*180/math.Pi, 90)
		}
	}
	bounds := plane.Bounds(f.polygon(outline)...)
	f.corner = plane.Pt(bounds.X, bounds.Y)
	return f
}

func (f frame) point(p geom.Point) layout.Point {
	return plane.Pt(layout.Cm(p.X-f.origin.X)*100, layout.Cm(f.origin.Y-p.Y)*100).Turned(f.degrees).Sub(f.corner)
}

func (f frame) polygon(p geom.Polygon) plane.Polygon {
	out := make(plane.Polygon, len(p))
	for i, corner := range p {
		out[i] = f.point(corner)
	}
	return out
}

// squared drops the corners that do not matter and makes nearly square walls exactly so.
func squared(outline plane.Polygon) plane.Polygon {
	tolerance := layout.Cm(0.5)
	for outline = outline.Simplified(tolerance); len(outline) > layout.MaxCorners; outline = outline.Simplified(tolerance) {
		tolerance *= 1.5
	}
	var xs, ys []layout.Cm
	snap := func(seen *[]layout.Cm, c layout.Cm) layout.Cm {
		if at := slices.IndexFunc(*seen, func(known layout.Cm) bool { return (known - c).Abs() < 0.6 }); at >= 0 {
			return (*seen)[at]
		}
		*seen = append(*seen, c.Round(0.1))
		return c.Round(0.1)
	}
	for i, corner := range outline {
		outline[i] = plane.Pt(snap(&xs, corner.X), snap(&ys, corner.Y))
	}
	return outline.Simplified(plane.Slack)
}

func tidy(r layout.Rect) layout.Rect {
	return layout.Rect{X: r.X.Round(0.1), Y: r.Y.Round(0.1), W: r.W.Round(0.1), D: r.D.Round(0.1)}
}
