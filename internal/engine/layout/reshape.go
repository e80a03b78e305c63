package layout

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// Reshape gives the room a new outline. Doors and windows keep their walls,
// sliding along them if they must, and sockets follow the walls that they are
// on. What has no place left is dropped. The pieces stay where they are.
func (r *Room) Reshape(outline plane.Polygon) {
	old := r.Shell()
	r.Outline = outline
	shell := r.Shell()
	refit := func(openings []Opening) []Opening {
		var kept []Opening
		for _, opening := range openings {
			if wall, found := shell.Wall(opening.Wall); found && opening.Width <= wall.Length() {
				opening.Offset = min(opening.Offset, (wall.Length() - opening.Width).Tidy())
				kept = append(kept, opening)
			}
		}
		return kept
	}
	r.Doors, r.Windows = refit(r.Doors), refit(r.Windows)
	var sockets []Point
	for _, socket := range r.Sockets {
		was, gap := old.NearestWall(plane.Around(socket, 0, 0))
		if wall, found := shell.Wall(was.Name); found && gap < 1 {
			sockets = append(sockets, wall.Nearest(socket).Tidy())
		} else if outline.Contains(socket) {
			sockets = append(sockets, socket)
		}
	}
	r.Sockets = sockets
	r.Columns = slices.DeleteFunc(slices.Clone(r.Columns), func(column Rect) bool { return !outline.Overlaps(column) })
}
