package decision

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/picture"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
)

// perspective adds a 3D view of the work as it was found, and one as it is decided.
func (p *paper) perspective(d Decision, option Option) error {
	const (
		around = 4.0 // metres
		scale  = 2   // about 370 pixels to the inch
	)
	box := extentOf(d, option)
	if box.IsEmpty() || d.Element.GUID == "" {
		return nil
	}
	sources, _, err := buildings(p.call, d)
	if err != nil {
		return err
	}
	direction := geom.Vec{X: 0.45, Y: 0.8, Z: 0.4}.Unit()
	if size := box.Size(); size.Y > size.X {
		direction.X, direction.Y = direction.Y, direction.X
	}
	found := picture.Shot{Direction: direction, FieldOfView: 40, Position: box.Centre().Sub(direction.Scale(max(4.5, 1.25*box.Size().Length())))}
	decided := found
	for _, model := range sources {
		for _, element := range model.Elements {
			switch {
			case element.GUID == d.Element.GUID:
				found.Subjects = append(found.Subjects, picture.Subject{Parts: element.Parts, Colour: picture.Red})
			case slices.Contains(d.elementGUIDs(), element.GUID):
				hit := picture.Subject{Parts: element.Parts, Colour: picture.Blue}
				found.Subjects, decided.Subjects = append(found.Subjects, hit), append(decided.Subjects, hit)
			case element.Box.Meets(box.Grow(around)):
				found.Context = append(found.Context, element.Parts)
			}
		}
	}
	views := []pdf.View{{Pixels: found.Draw(scale), Caption: "As found, seen from below. The run is red, and what it meets is blue."}}
	if report := option.Assessment.Report; report != nil && len(report.Pieces) > 0 {
		decided.Context = found.Context
		for _, piece := range report.Pieces {
			decided.Subjects = append(decided.Subjects, picture.Subject{Parts: []geom.Instance{piece.Instance()}, Colour: picture.Green})
		}
		views = append(views, pdf.View{Pixels: decided.Draw(scale), Caption: "As decided. The run is green."})
	}
	p.Views(views...)
	return nil
}
