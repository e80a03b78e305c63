package draw_test

import (
	"math"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/draw"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/scene"
)

func TestEverySymbolStaysInItsFootprint(t *testing.T) {
	for _, kind := range layout.Catalogue {
		room := layout.NewRoom("Test", 500, 500)
		room.Put(layout.Piece{Kind: kind.Name, Pose: layout.Pose{X: 100, Y: 100, Rotation: 90}})
		shapes := draw.Furniture(&room)
		if len(shapes) == 0 {
			t.Errorf("%s has no symbol", kind.Name)
		}
		for _, shape := range shapes {
			if box := room.Items()[0].Box; !box.Grown(0.1).Holds(plane.Bounds(shape.Points...)) {
				t.Errorf("%s draws outside %v: %s", kind.Name, box, shape.Path())
			}
		}
	}
}

func TestWallsCloseTheRoomExceptAtItsOpenings(t *testing.T) {
	room := scene.All[0].Build()
	var area float64
	for _, shape := range draw.Shell(&room) {
		if shape.Role == draw.Wall {
			area += math.Abs(plane.Polygon(shape.Points).SquareMetres())
		}
	}
	if want := (444*384 - 420*360 - 12*(90+150+120)) / 1e4; math.Abs(area-want) > 1e-6 {
		t.Errorf("%v m² of wall, want %v", area, want)
	}
}

func TestDimensionsChainThroughTheOpenings(t *testing.T) {
	room := scene.All[0].Build()
	_, labels := draw.Dimensions(&room, 25, layout.Cm.Number)
	var figures []string
	for _, label := range labels {
		figures = append(figures, label.Text)
	}
	if got := strings.Join(figures, " "); got != "120 150 150 420 60 120 180 360 420 30 90 240 360" {
		t.Errorf("got %s", got)
	}
}
