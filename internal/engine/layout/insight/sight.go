package insight

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// A Sight is something that can be seen from a seat, or that is hidden.
type Sight struct {
	Thing    string    `json:"thing"`
	Distance layout.Cm `json:"distance_cm"`
	HiddenBy string    `json:"hidden_by,omitempty"`
}

// LookFrom lists the screens, seats, doors and windows in front of someone whose
// eyes are at a height above a piece, and what hides each.
func LookFrom(room *layout.Room, seat string, eye layout.Cm) []Sight {
	const fieldOfView = 0.34 // the cosine of 70° to either side
	items, shell := room.Items(), room.Shell()
	from := &items[room.Index(seat)]
	var sights []Sight
	look := func(id string, point layout.Point, height layout.Cm) {
		if id == seat || plane.Cosine(from.Centre, from.Gaze(), point) < fieldOfView {
			return
		}
		line := plane.Segment{A: from.Centre, B: point.Step(from.Centre.Sub(point).Unit(), 1)}
		sight := Sight{Thing: id, Distance: from.Centre.DistanceTo(point).Round(1)}
		at := func(p layout.Point) layout.Cm { return eye + (height-eye)*from.Centre.DistanceTo(p)/sight.Distance }
		for _, it := range items {
			if part, cut := line.Within(it.Box); cut && it.Is(layout.Solid) && it.ID != id && it.ID != seat && it.Height > min(at(part.A), at(part.B)) {
				sight.HiddenBy = it.ID
			}
		}
		if slices.ContainsFunc(shell.Walls, func(w layout.Wall) bool { return w.Crosses(line) }) || slices.ContainsFunc(shell.Columns, line.Cuts) {
			sight.HiddenBy = "a wall or column"
		}
		sights = append(sights, sight)
	}
	for _, it := range items {
		if it.Is(layout.Television | layout.Seat) {
			look(it.ID, it.Centre, 95)
		}
	}
	for _, gap := range slices.Concat(shell.Doors, shell.Windows) {
		look(gap.ID, gap.Middle(), (layout.Sill+layout.Head)/2)
	}
	return sights
}
