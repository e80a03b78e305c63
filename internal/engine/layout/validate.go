package layout

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// What a plan may hold. The limits keep every search within a second or so.
const (
	MaxSide    Cm = 6000
	MinSide    Cm = 60
	MaxCorners    = 100
	MaxPieces     = 150
	MaxFixed      = 100 // each of doors, windows, sockets and columns
	MaxRooms      = 12
	MaxPeople     = 60
	MaxName       = 80
)

// Validate returns the first thing that makes the plan impossible to judge or draw.
func (p Plan) Validate() error {
	if len(p.Rooms) == 0 || len(p.Rooms) > MaxRooms {
		return fmt.Errorf("A plan has 1 to %d rooms, and this one has %d.", MaxRooms, len(p.Rooms))
	}
	seen := map[string]bool{}
	for i := range p.Rooms {
		room := &p.Rooms[i]
		if seen[room.ID] {
			return fmt.Errorf("Two rooms have the id %q.", room.ID)
		}
		seen[room.ID] = true
		if err := room.Validate(); err != nil {
			return err
		}
	}
	return checkNames(p.Name)
}

// Validate returns the first thing that makes the room impossible to judge or
// draw. A piece in a bad place is no such thing: that is for the rules.
func (r *Room) Validate() error {
	if err := r.validateOutline(); err != nil {
		return err
	}
	for _, check := range []func() error{r.validateFixed, r.validateSettings, r.validatePieces} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (r *Room) validateOutline() error {
	bounds := r.Bounds()
	switch {
	case len(r.Outline) < 3 || len(r.Outline) > MaxCorners:
		return fmt.Errorf("An outline has 3 to %d corners that are not in a line, and this one has %d.", MaxCorners, len(r.Outline))
	case !within(bounds.W, MinSide, MaxSide) || !within(bounds.D, MinSide, MaxSide):
		return fmt.Errorf("A room measures %v to %v each way, and this one is %v by %v.", MinSide, MaxSide, bounds.W, bounds.D)
	case !near(Point{X: bounds.X, Y: bounds.Y}) || !near(r.Origin):
		return fmt.Errorf("The room lies more than %v from the origin.", 2*MaxSide)
	}
	if first, second, found := r.Outline.Crossing(); found {
		return fmt.Errorf("The outline crosses itself: the sides from corners %d and %d meet.", first+1, second+1)
	}
	if r.Outline.SquareMetres() <= 0 {
		return errors.New("The outline must run clockwise and enclose some floor.")
	}
	return nil
}

func (r *Room) validateFixed() error {
	if max(len(r.Doors), len(r.Windows), len(r.Sockets), len(r.Columns)) > MaxFixed {
		return fmt.Errorf("A room has at most %d each of doors, windows, sockets and columns.", MaxFixed)
	}
	shell := r.Shell()
	for i, opening := range slices.Concat(r.Doors, r.Windows) {
		name := fmt.Sprintf("Door %d", i+1)
		if i >= len(r.Doors) {
			name = fmt.Sprintf("Window %d", i-len(r.Doors)+1)
		}
		if err := shell.validateOpening(name, opening); err != nil {
			return err
		}
	}
	for i, socket := range r.Sockets {
		if !shell.Bounds.Grown(1).Holds(Rect{X: socket.X, Y: socket.Y}) {
			return fmt.Errorf("Socket %d, at %s, %s, is outside the room.", i+1, socket.X.Number(), socket.Y.Number())
		}
	}
	for i, column := range r.Columns {
		if !within(column.W, 1, MaxSide) || !within(column.D, 1, MaxSide) || !r.Outline.Overlaps(column) {
			return fmt.Errorf("Column %d needs a width and a depth, and must stand in the room.", i+1)
		}
	}
	return nil
}

func (s *Shell) validateOpening(name string, o Opening) error {
	const narrowest, widest = 20, MaxSide
	wall, found := s.Wall(o.Wall)
	switch {
	case !found:
		names := make([]string, len(s.Walls))
		for i, wall := range s.Walls {
			names[i] = wall.Name
		}
		return fmt.Errorf("%s is on a wall that this room lacks. Its walls are %s.", name, strings.Join(names, ", "))
	case !within(o.Width, narrowest, widest):
		return fmt.Errorf("%s is %v wide; the least is %v.", name, o.Width, Cm(narrowest))
	case !within(o.Offset, 0, wall.Length()-o.Width+10*plane.Slack):
		return fmt.Errorf("%s runs from %v to %v along the %s wall, which is %v long.", name, o.Offset, o.Offset+o.Width, wall.Name, wall.Length())
	case !slices.Contains([]string{"", "in", "out", "slide"}, o.Swing) || !slices.Contains([]string{"", "start", "end"}, o.Hinge):
		return fmt.Errorf("%s must swing in, out or slide, and hinge at the start or the end.", name)
	}
	return nil
}

func (r *Room) validateSettings() error {
	sun := r.Sun
	switch {
	case !slices.Contains(Goals, r.Goal) || !slices.Contains(Standards, r.Standard):
		return errors.New("The room's goal or standard is unknown.")
	case !within(r.Height, 100, 3000):
		return fmt.Errorf("The ceiling is %v high; it must be 100 to 3000 cm.", r.Height)
	case !within(r.Brief.People, 0, MaxPeople) || len(r.Brief.Who) > MaxPeople:
		return fmt.Errorf("A brief is for at most %d people.", MaxPeople)
	case !within(sun.Hour, 0, 24) || !within(sun.Day, 1, 366) || !within(sun.Latitude, -90, 90) || !within(sun.North, -360, 360):
		return errors.New("The sun needs an hour of 0 to 24, a day of 1 to 366, a latitude of -90 to 90 and a north within a turn.")
	}
	for _, activity := range r.Brief.Activities {
		if !slices.Contains(Activities, activity) {
			return fmt.Errorf("A brief's activities are %s.", strings.Join(Activities, ", "))
		}
	}
	return checkNames(append([]string{r.ID, r.Name}, r.Brief.Who...)...)
}

func (r *Room) validatePieces() error {
	if len(r.Pieces) > MaxPieces {
		return fmt.Errorf("A room holds at most %d pieces.", MaxPieces)
	}
	seen := map[string]bool{}
	for _, piece := range r.Pieces {
		if piece.ID == "" || seen[piece.ID] {
			return fmt.Errorf("Each piece needs an id of its own, and %q is not one.", piece.ID)
		}
		seen[piece.ID] = true
		if err := piece.Validate(); err != nil {
			return err
		}
	}
	for _, removal := range r.Removed {
		if err := removal.Piece.Validate(); err != nil || removal.Points < 0 {
			return errors.New("The record of removed pieces is damaged.")
		}
	}
	return nil
}

// Validate returns what is wrong with the piece's kind, size or pose.
func (p Piece) Validate() error {
	const largest Cm = 1500
	if KindOf(p.Kind) == nil {
		return fmt.Errorf("The catalogue has no %q.", p.Kind)
	}
	for _, size := range []Cm{p.Width, p.Depth, p.Height} {
		if size != 0 && !within(size, 1, largest) {
			return fmt.Errorf("A %s cannot measure %v: sizes are 1 cm to %v.", p.Kind, size, largest)
		}
	}
	if !slices.Contains(Rotations[:], p.Rotation) {
		return fmt.Errorf("A piece turns by 0, 90, 180 or 270 degrees, not %d.", p.Rotation)
	}
	if !near(Point{X: p.X, Y: p.Y}) {
		return fmt.Errorf("The %s is nowhere near the room.", p.Kind)
	}
	return checkNames(p.ID, p.Label)
}

func checkNames(names ...string) error {
	for _, name := range names {
		if utf8.RuneCountInString(name) > MaxName {
			return fmt.Errorf("A name has at most %d characters.", MaxName)
		}
	}
	return nil
}

// within is false for NaN too.
func within[T Cm | float64 | int](value, low, high T) bool { return value >= low && value <= high }

func near(p Point) bool { return p.X.Abs() <= 2*MaxSide && p.Y.Abs() <= 2*MaxSide }
