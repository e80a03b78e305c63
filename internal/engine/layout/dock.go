package layout

// A Dock is a place where a piece belongs, beside or above its host.
type Dock struct {
	Host string
	Pose Pose
}

// The gaps between a docked piece and its host.
const (
	ChairGap       Cm = 6
	CoffeeTableGap Cm = 45
	LampGap        Cm = 15
	SconceGap      Cm = 10
)

// Hosts returns the traits of the pieces that this kind goes with, or none.
func (k *Kind) Hosts() Trait {
	switch k.Name {
	case "chair", "pendant":
		return Desk | Table
	case "coffee_table", "rug":
		return Sofa
	case "lamp":
		return Seat | Desk
	case "wall_sconce":
		return Bed
	}
	return 0
}

// AppendDocks appends every place where an item would be with its host. A
// blind's hosts are the windows.
func (s *Shell) AppendDocks(docks []Dock, it *Item, items []Item) []Dock {
	if it.Kind.Traits&Blind != 0 {
		for _, window := range s.Windows {
			docks = append(docks, Dock{window.ID, it.PoseOn(window)})
		}
		return docks
	}
	hosts := it.Kind.Hosts()
	if hosts == 0 {
		return docks
	}
	for i := range items {
		if host := &items[i]; host.Is(hosts) {
			docks = s.appendDocksAt(docks, it, host)
		}
	}
	return docks
}

// PoseOn returns the pose that hangs the item in the middle of a window.
func (it *Item) PoseOn(window Gap) Pose {
	return it.PoseAt(window.Middle().Step(window.Inward, it.Depth/2), RotationToward(window.Inward))
}

func (s *Shell) appendDocksAt(docks []Dock, it, host *Item) []Dock {
	front, side := host.Facing, host.Facing.Clockwise()
	add := func(ahead, across Cm, rotation int) {
		docks = append(docks, Dock{host.ID, it.PoseAt(host.Centre.Step(front, ahead).Step(side, across), rotation%360)})
	}
	switch it.Kind.Name {
	case "chair":
		if host.Is(Desk) {
			add(host.Depth/2+ChairGap+it.Depth/2, 0, host.Rotation+180)
			break
		}
		long, short, rotation := host.Width, host.Depth, host.Rotation
		if short > long {
			long, short, rotation, front, side = short, long, rotation+90, side, front
		}
		perSide := host.Places() / 2
		for seat := range perSide {
			across := (Cm(seat)+0.5)*long/Cm(perSide) - long/2
			add(short/2+ChairGap+it.Depth/2, across, rotation+180)
			add(-short/2-ChairGap-it.Depth/2, across, rotation)
		}
	case "pendant":
		add(0, 0, host.Rotation)
	case "coffee_table":
		add(host.Depth/2+CoffeeTableGap+it.Depth/2, 0, host.Rotation)
	case "rug":
		add(0, 0, host.Rotation)
		s.slideInside(it, &docks[len(docks)-1].Pose, front)
	case "lamp", "wall_sconce":
		gap := LampGap
		if it.Is(Overhead) {
			gap = SconceGap
		}
		back, across := it.Depth/2-host.Depth/2, host.Width/2+gap+it.Width/2
		add(back, across, host.Rotation)
		add(back, -across, host.Rotation)
	}
	return docks
}

// slideInside moves a pose the least way that puts it on the floor. Where the
// room's bounds are not its walls, it slides forward, then to either side.
func (s *Shell) slideInside(it *Item, pose *Pose, forward Point) {
	w, d := it.Footprint(pose.Rotation)
	pose.X = max(s.Bounds.X, min(pose.X, s.Bounds.Right()-w))
	pose.Y = max(s.Bounds.Y, min(pose.Y, s.Bounds.Bottom()-d))
	if s.Rectangular {
		return
	}
	side := forward.Clockwise()
	for distance := Cm(0); distance <= it.Depth; distance += Grid {
		for _, direction := range [3]Point{forward, side, side.Times(-1)} {
			corner := Point{X: pose.X, Y: pose.Y}.Step(direction, distance)
			if s.Outline.Holds(Rect{X: corner.X, Y: corner.Y, W: w, D: d}) {
				pose.X, pose.Y = corner.X, corner.Y
				return
			}
		}
	}
}
