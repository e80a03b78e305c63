package layout

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// Days of the year on which the sun's path is at its middle and its extremes.
const (
	Equinox          = 80
	JuneSolstice     = 172
	AutumnEquinox    = 266
	DecemberSolstice = 355
)

// The heights between which every window is taken to be glazed.
const (
	Sill Cm = 90
	Head Cm = 210
)

// Sun says when and where a room is lit.
type Sun struct {
	Hour     float64 `json:"hour"` // solar time: the sun is highest at 12
	Day      int     `json:"day"`  // of the year
	Latitude float64 `json:"latitude"`
	North    float64 `json:"north"` // degrees clockwise from the top of the plan
}

// Position returns the sun's height above the horizon and its bearing clockwise
// from true north, in degrees. The declination is Cooper's, good to a degree.
func (s Sun) Position() (altitude, azimuth float64) {
	const radian = math.Pi / 180
	sinDec, cosDec := math.Sincos(23.45 * radian * math.Sin(2*math.Pi*float64(284+s.Day)/365))
	sinLat, cosLat := math.Sincos(s.Latitude * radian)
	sinHour, cosHour := math.Sincos((s.Hour - 12) * 15 * radian)
	up := sinLat*sinDec + cosLat*cosDec*cosHour
	east, north := -cosDec*sinHour, cosLat*sinDec-sinLat*cosDec*cosHour
	return math.Asin(min(1, up)) / radian, math.Mod(math.Atan2(east, north)/radian+360, 360)
}

// A Beam is the sunlight that one window lets in.
type Beam struct {
	Window Gap
	Along  Point         // the way that the light travels, on plan
	Patch  plane.Polygon // where it would land on an open floor
}

// Beams returns the light through each window that the sun can see.
func (s Sun) Beams(shell *Shell) []Beam {
	const grazing = 0.05
	altitude, azimuth := s.Position()
	if altitude <= 0 {
		return nil
	}
	along := Point{Y: 1}.Turned(azimuth + s.North)
	run := Cm(1 / math.Tan(altitude*math.Pi/180))
	farthest := shell.Bounds.W + shell.Bounds.D
	near, far := min(Sill*run, farthest), min(Head*run, farthest)
	var beams []Beam
	for _, window := range shell.Windows {
		if along.Dot(window.Inward) > grazing {
			start := plane.Segment{A: window.A.Step(along, near), B: window.B.Step(along, near)}
			beams = append(beams, Beam{window, along, start.Sweep(along, far-near)})
		}
	}
	return beams
}

// ShadedBy reports whether an item is a blind that hangs at the window and is wide enough for it.
func (g Gap) ShadedBy(it *Item) bool {
	const within = 20
	return it.Is(Blind) && it.Centre.DistanceTo(g.Middle()) <= within+(it.Width-g.Width)/2 && it.Rotation%180 == RotationToward(g.Inward)%180
}

// Shaded reports whether any of the items is the window's blind.
func (g Gap) Shaded(items []Item) bool {
	for i := range items {
		if g.ShadedBy(&items[i]) {
			return true
		}
	}
	return false
}
