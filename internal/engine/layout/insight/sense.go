package insight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// Feel is what someone standing in the room would notice.
type Feel struct {
	FocalPoint  string     `json:"focal_point,omitempty"`
	FacingIt    []string   `json:"facing_it,omitempty"`
	Groups      [][]string `json:"groups,omitempty"`
	Touching    []string   `json:"touching,omitempty"`
	DeadCorners []string   `json:"dead_corners,omitempty"`
	FloorUsed   int        `json:"floor_used_percent"`
	FloorLit    int        `json:"floor_lit_percent"`
	Daylight    string     `json:"daylight"`
}

// Sense describes how a room feels.
func Sense(room *layout.Room) Feel {
	shell, items := room.Shell(), room.Items()
	solids := slices.DeleteFunc(slices.Clone(items), func(it layout.Item) bool { return !it.Is(layout.Solid) })
	feel := Feel{
		Groups:      groups(solids),
		Touching:    touching(shell, solids),
		DeadCorners: deadCorners(shell, solids),
		Daylight:    Daylight(room),
	}
	if id, point, found := focalPoint(shell, items); found {
		feel.FocalPoint = id
		for _, it := range solids {
			if it.Is(layout.Seat|layout.Chair|layout.Bed) && plane.Cosine(it.Centre, it.Facing, point) > 0.5 {
				feel.FacingIt = append(feel.FacingIt, it.ID)
			}
		}
	}
	const samples = 40
	floor, used, lit := 0, 0, 0
	for i := range samples * samples {
		across, down := (layout.Cm(i%samples)+0.5)/samples, (layout.Cm(i/samples)+0.5)/samples
		p := plane.Pt(shell.Bounds.X+across*shell.Bounds.W, shell.Bounds.Y+down*shell.Bounds.D)
		if !shell.Outline.Contains(p) {
			continue
		}
		floor++
		if slices.ContainsFunc(solids, func(it layout.Item) bool { return it.Box.DistanceTo(p) == 0 }) {
			used++
		}
		if rules.Lit(items, p, layout.Light) {
			lit++
		}
	}
	feel.FloorUsed, feel.FloorLit = 100*used/max(1, floor), 100*lit/max(1, floor)
	return feel
}

func focalPoint(shell *layout.Shell, items []layout.Item) (string, layout.Point, bool) {
	for _, traits := range []layout.Trait{layout.Television, layout.Bed, layout.Table, layout.CoffeeTable, layout.Desk} {
		if it := layout.Nearest(items, traits, shell.Bounds.Centre()); it != nil {
			return it.ID, it.Centre, true
		}
	}
	if len(shell.Windows) == 0 {
		return "", layout.Point{}, false
	}
	widest := slices.MaxFunc(shell.Windows, func(a, b layout.Gap) int { return cmp.Compare(a.Width, b.Width) })
	return widest.ID, widest.Middle(), true
}

// groups returns the sets of pieces that stand within arm's reach of each other.
func groups(solids []layout.Item) [][]string {
	const reach = 60
	var all [][]string
	for left := slices.Clone(solids); len(left) > 0; {
		group := []layout.Item{left[0]}
		left = left[1:]
		var ids []string
		for i := 0; i < len(group); i++ {
			ids = append(ids, group[i].ID)
			left = slices.DeleteFunc(left, func(it layout.Item) bool {
				near := it.Box.GapTo(group[i].Box) < reach
				if near {
					group = append(group, it)
				}
				return near
			})
		}
		if len(ids) > 1 {
			all = append(all, ids)
		}
	}
	return all
}

func touching(shell *layout.Shell, solids []layout.Item) []string {
	const contact = 3
	var pairs []string
	for i, it := range solids {
		var others []string
		for _, wall := range shell.Walls {
			if wall.GapTo(it.Box) < contact {
				others = append(others, wall.Name+" wall")
			}
		}
		for _, other := range solids[i+1:] {
			if other.Box.GapTo(it.Box) < contact {
				others = append(others, other.ID)
			}
		}
		if others != nil {
			pairs = append(pairs, it.ID+": "+strings.Join(others, ", "))
		}
	}
	return pairs
}

// deadCorners returns the inside corners that hold neither a piece nor a door.
func deadCorners(shell *layout.Shell, solids []layout.Item) []string {
	const nook = 100
	var corners []string
	for i, wall := range shell.Walls {
		previous, corner := shell.Walls[(i+len(shell.Walls)-1)%len(shell.Walls)], shell.Outline[i]
		inside := previous.Inward.Cross(wall.Inward) > 0.5
		furnished := slices.ContainsFunc(solids, func(it layout.Item) bool { return it.Box.DistanceTo(corner) < nook })
		entered := slices.ContainsFunc(shell.Doors, func(door layout.Gap) bool { return door.Nearest(corner).DistanceTo(corner) < nook })
		if inside && !furnished && !entered {
			corners = append(corners, fmt.Sprintf("%s and %s walls, at %s, %s", previous.Name, wall.Name, corner.X.Number(), corner.Y.Number()))
		}
	}
	return corners
}

// Daylight says where the sun is and which windows it comes through.
func Daylight(room *layout.Room) string {
	altitude, azimuth := room.Sun.Position()
	minutes := int(room.Sun.Hour*60 + 0.5)
	clock := fmt.Sprintf("At %d:%02d", minutes/60, minutes%60)
	if altitude <= 0 {
		return clock + " the sun is down."
	}
	var windows []string
	items := room.Items()
	for _, beam := range room.Sun.Beams(room.Shell()) {
		if !beam.Window.Shaded(items) {
			windows = append(windows, beam.Window.ID)
		}
	}
	where := "comes through no open window"
	if windows != nil {
		where = "comes through " + phrase.List(windows)
	}
	return fmt.Sprintf("%s the sun is %.0f° up, on a bearing of %.0f°, and %s.", clock, altitude, azimuth, where)
}

// Overview gives a room's size and its openings, as the start of a sentence.
func Overview(room *layout.Room) string {
	shell := room.Shell()
	shape := ""
	if !shell.Rectangular {
		shape = fmt.Sprintf(" overall, with %d walls", len(shell.Walls))
	}
	return fmt.Sprintf("%s is %s by %v%s, %.1f m², with %s and %s", room.Name, shell.Bounds.W.Number(), shell.Bounds.D, shape,
		room.Outline.SquareMetres(), phrase.Count(len(shell.Doors), "door"), phrase.Count(len(shell.Windows), "window"))
}

// Describe says in a sentence what a drawing of the room shows.
func Describe(room *layout.Room) string {
	var contents []string
	for _, kind := range layout.Catalogue {
		count := 0
		for _, piece := range room.Pieces {
			if piece.Kind == kind.Name && !piece.Aside {
				count++
			}
		}
		switch {
		case count == 1:
			contents = append(contents, kind.Title)
		case count > 1:
			contents = append(contents, fmt.Sprintf("%s (%d)", kind.Title, count))
		}
	}
	holds := "it is empty"
	if contents != nil {
		holds = "it holds " + strings.ToLower(phrase.List(contents))
	}
	return Overview(room) + "; " + holds + "."
}
