package layout_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/scene"
)

func TestTheSunStandsWhereGeometrySays(t *testing.T) {
	for name, tc := range map[string]struct {
		sun               layout.Sun
		altitude, azimuth float64
	}{
		"noon at an equinox is 90 less the latitude": {layout.Sun{Hour: 12, Day: layout.Equinox, Latitude: 42}, 48, 180},
		"midsummer adds the earth's tilt":            {layout.Sun{Hour: 12, Day: layout.JuneSolstice, Latitude: 51.5}, 61.95, 180},
		"it rises due east at an equinox":            {layout.Sun{Hour: 6, Day: layout.Equinox, Latitude: 42}, 0, 90},
		"in Sydney the noon sun is north":            {layout.Sun{Hour: 12, Day: layout.JuneSolstice, Latitude: -34}, 32.55, 0},
	} {
		altitude, azimuth := tc.sun.Position()
		if math.Abs(altitude-tc.altitude) > 0.5 || math.Abs(math.Remainder(azimuth-tc.azimuth, 360)) > 0.5 {
			t.Errorf("%s: %.1f° up on %.1f°", name, altitude, azimuth)
		}
	}
}

func TestSunlightFollowsTheHourAndNorth(t *testing.T) {
	empty, _ := scene.Named("empty")
	room := empty.Build()
	for _, tc := range []struct {
		hour, north float64
		want        []string
	}{{9, 0, []string{"east"}}, {15, 0, nil}, {12, 180, []string{"north"}}, {3, 0, nil}} {
		room.Sun.Hour, room.Sun.North = tc.hour, tc.north
		var lit []string
		for _, beam := range room.Sun.Beams(room.Shell()) {
			lit = append(lit, beam.Window.Wall)
		}
		if !slices.Equal(lit, tc.want) {
			t.Errorf("at %v with north at %v°: %v", tc.hour, tc.north, lit)
		}
	}
}

func TestValidateNamesTheFault(t *testing.T) {
	for want, spoil := range map[string]func(*layout.Room){
		"crosses itself":       func(r *layout.Room) { r.Outline[0], r.Outline[1] = r.Outline[1], r.Outline[0] },
		"Its walls are north,": func(r *layout.Room) { r.Doors[0].Wall = "up" },
		"Window 2 runs from":   func(r *layout.Room) { r.Windows[1].Offset = 400 },
		"Socket 1":             func(r *layout.Room) { r.Sockets[0].X = 900 },
		"each way":             func(r *layout.Room) { r.Outline = layout.Rect{W: 1e6, D: 300}.Outline() },
		"catalogue has no":     func(r *layout.Room) { r.Pieces[0].Kind = "piano" },
		"not 45":               func(r *layout.Room) { r.Pieces[0].Rotation = 45 },
		"nowhere near":         func(r *layout.Room) { r.Pieces[0].X = layout.Cm(math.NaN()) },
	} {
		room := scene.All[0].Build()
		spoil(&room)
		if err := room.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	for _, sample := range scene.All {
		if room := sample.Build(); room.Validate() != nil {
			t.Errorf("%s: %v", sample.Name, room.Validate())
		}
	}
}

func TestAnOutlineIsTidiedWhicheverWayItWasDrawn(t *testing.T) {
	drawn := plane.Polygon{{X: 300, Y: 200}, {X: 300}, {X: 150}, {}, {}, {Y: 200}, {X: 300, Y: 200}}
	if got, want := drawn.Simplified(plane.Slack), (layout.Rect{W: 300, D: 200}).Outline(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestFeetAndInches(t *testing.T) {
	for length, want := range map[layout.Cm]string{420: `13'-9 1/2"`, 152.4: `5'-0"`, 30.3: `1'-0"`, 0: `0'-0"`} {
		if got := length.FeetAndInches(); got != want {
			t.Errorf("%v is %s, want %s", length, got, want)
		}
	}
}
