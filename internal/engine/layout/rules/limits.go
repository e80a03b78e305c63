package rules

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
)

// A Limit is one threshold. Its value is stated in Thresholds and nowhere else.
type Limit int

const (
	Route Limit = iota
	Turning
	DoorLanding
	DoorWidth
	BedSide
	Pullout
	ServiceSpace
	SocketReach
	WetZone
	BathZone
	PipeRun
	Flex
	WindowClear
	BedWindow
	DeskGap
	Pairing
	BackGap
	EntryRange
	EntryAngle
	TalkNear
	TalkFar
	TalkAngle
	TableShort
	TableLong
	HugGap
	HugRoom
	ViewNear
	ViewFar
	ViewAngle
	DoorTraffic
	RugGap
	GlareRange
	GlareWindow
	GlareBeam
	DoorRange
	DoorAngle
	TriangleShort
	TriangleLong
	limitCount
)

// A Unit is what a threshold or a measurement counts.
type Unit string

const (
	Centimetres Unit = "cm"
	Degrees     Unit = "°"
	Percent     Unit = "%"
	Diagonals   Unit = "diagonals"
	Cosine      Unit = "cosine"
	Count       Unit = ""
)

// Spell writes a value with its unit.
func (u Unit) Spell(value float64) string {
	switch u {
	case Centimetres:
		return layout.Cm(value).String()
	case Cosine:
		return fmt.Sprintf("%.0f°", plane.Degrees(value))
	case Diagonals:
		return strconv.FormatFloat(float64(layout.Cm(value).Tidy()), 'f', -1, 64) + " diagonals"
	}
	return layout.Cm(value).Number() + string(u)
}

// A Threshold is a limit's name and its value under the home standard.
type Threshold struct {
	Name, Title string
	Unit        Unit
	Home        float64
	Wheelchair  float64 // under the accessibility goal, where that differs
}

// Thresholds describes every limit.
var Thresholds = [limitCount]Threshold{
	Route:         {"route", "Width of a walkway", Centimetres, 60, 90},
	Turning:       {"turning", "Turning circle", Centimetres, 150, 0},
	DoorLanding:   {"door_landing", "Least landing inside a door", Centimetres, 0, 150},
	DoorWidth:     {"door_width", "Clear width of a door", Centimetres, 80, 0},
	BedSide:       {"bed_side", "Clear floor beside a bed", Centimetres, 60, 90},
	Pullout:       {"pullout", "Room to pull out a chair", Centimetres, 75, 120},
	ServiceSpace:  {"service_space", "Working space in front of plant", Centimetres, 91.4, 0},
	SocketReach:   {"socket_reach", "Clear floor at a socket", Centimetres, 30, 0},
	WetZone:       {"wet_zone", "Socket to a sink, basin or toilet", Centimetres, 60, 0},
	BathZone:      {"bath_zone", "Socket to a bath or shower", Centimetres, 60, 0},
	PipeRun:       {"pipe_run", "Plumbed piece to a wall", Centimetres, 25, 0},
	Flex:          {"flex", "Powered piece to a socket", Centimetres, 150, 0},
	WindowClear:   {"window_clear", "Tall piece to a window", Centimetres, 40, 0},
	BedWindow:     {"bed_window", "Bed to a window", Centimetres, 60, 0},
	DeskGap:       {"desk_gap", "Gap between desks", Centimetres, 15, 0},
	Pairing:       {"pairing", "Piece to its docked spot", Centimetres, 60, 0},
	BackGap:       {"back_gap", "Back of a piece to its wall", Centimetres, 25, 0},
	EntryRange:    {"entry_range", "Seats that greet a door", Centimetres, 320, 0},
	EntryAngle:    {"entry_angle", "Seat turned from a door", Cosine, -0.7, 0},
	TalkNear:      {"talk_near", "Facing seats, nearest", Centimetres, 105, 0},
	TalkFar:       {"talk_far", "Facing seats, farthest", Centimetres, 305, 0},
	TalkAngle:     {"talk_angle", "Seats that count as facing", Cosine, 0.4, 0},
	TableShort:    {"table_short", "Coffee table to sofa, shortest", Percent, 45, 0},
	TableLong:     {"table_long", "Coffee table to sofa, longest", Percent, 72, 0},
	HugGap:        {"hug_gap", "Piece that hugs a wall", Centimetres, 20, 0},
	HugRoom:       {"hug_room", "Room large enough to float a piece", Centimetres, 350, 0},
	ViewNear:      {"view_near", "Seat to screen, nearest", Diagonals, 1.5, 0},
	ViewFar:       {"view_far", "Seat to screen, farthest", Diagonals, 2.5, 0},
	ViewAngle:     {"view_angle", "Seat off the screen's axis", Degrees, 40, 0},
	DoorTraffic:   {"door_traffic", "Path straight in from a door", Centimetres, 250, 0},
	RugGap:        {"rug_gap", "Seat to its rug", Centimetres, 10, 0},
	GlareRange:    {"glare_range", "Sunlit window to a screen", Centimetres, 520, 0},
	GlareWindow:   {"glare_window", "Screen facing a window", Cosine, 0.45, 0},
	GlareBeam:     {"glare_beam", "Screen facing the sun", Cosine, 0.55, 0},
	DoorRange:     {"door_range", "Sitters who mind a door", Centimetres, 500, 0},
	DoorAngle:     {"door_angle", "Sitter turned from a door", Cosine, -0.6, 0},
	TriangleShort: {"triangle_short", "Work triangle, shortest", Centimetres, 360, 0},
	TriangleLong:  {"triangle_long", "Work triangle, longest", Centimetres, 660, 0},
}

// A Citation is a figure that a published standard sets.
type Citation struct {
	Standard layout.Standard
	Limit    Limit
	Value    layout.Cm
	Inches   float64 // the figure as first written, used for rooms drawn in inches
	Source   string
}

const unconfirmed = " (figure not confirmed)"

// HomeSource is the source of every threshold that no standard or project sets.
const HomeSource = "Home comfort guidance"

// Citations lists what each standard changes. A117.1 takes the ADA's figures for the rest.
var Citations = []Citation{
	{layout.ADA, Route, 91.5, 36, "ADA 2010 §403.5.1"},
	{layout.ADA, Turning, 152.5, 60, "ADA 2010 §304.3.1"},
	{layout.ADA, DoorLanding, 152.5, 60, "ADA 2010 §404.2.4.1, depth for a front approach"},
	{layout.ADA, DoorWidth, 81.5, 32, "ADA 2010 §404.2.3"},
	{layout.ADA, BedSide, 91.5, 36, "ADA 2010 §806.2.3, reached by a route of §403.5.1"},
	{layout.ADA, BathZone, 90, 36, "NEC 406.9(C)" + unconfirmed},
	{layout.A117, Turning, 170, 67, "ICC A117.1-2017, new buildings"},
	{layout.PartM2, Route, 90, 0, "Approved Document M vol. 1, M4(2) corridor" + unconfirmed},
	{layout.PartM2, Turning, 120, 0, "Approved Document M vol. 1, M4(2) space at kitchen units; it sets no circle"},
	{layout.PartM2, DoorLanding, 90, 0, "Approved Document M vol. 1, M4(2) corridor" + unconfirmed},
	{layout.PartM2, DoorWidth, 75, 0, "Approved Document M vol. 1, M4(2), head-on" + unconfirmed},
	{layout.PartM2, BedSide, 75, 0, "Approved Document M vol. 1, M4(2) bedrooms"},
	{layout.PartM2, BathZone, 250, 0, "BS 7671, 701.512.3"},
	{layout.PartM3, Route, 105, 0, "Approved Document M vol. 1, M4(3) corridor" + unconfirmed},
	{layout.PartM3, Turning, 150, 0, "Approved Document M vol. 1, M4(3)"},
	{layout.PartM3, DoorLanding, 150, 0, "Approved Document M vol. 1, M4(3) entrance"},
	{layout.PartM3, DoorWidth, 85, 0, "Approved Document M vol. 1, M4(3)" + unconfirmed},
	{layout.PartM3, BedSide, 100, 0, "Approved Document M vol. 1, M4(3) bedrooms"},
	{layout.PartM3, BathZone, 250, 0, "BS 7671, 701.512.3"},
}

// StandardTitle names a standard for people.
func StandardTitle(standard layout.Standard) string {
	return map[layout.Standard]string{
		layout.HomeStandard: "Home comfort", layout.ADA: "ADA 2010", layout.A117: "ICC A117.1-2017",
		layout.PartM2: "Part M4(2)", layout.PartM3: "Part M4(3)",
	}[standard]
}

// An Override is a project's own value for a threshold.
type Override struct {
	Name   string  `json:"name"`
	Value  float64 `json:"value"`
	Source string  `json:"source"`
}

// Validate returns what is wrong with the override's name or value.
func (o Override) Validate() error {
	at := slices.IndexFunc(Thresholds[:], func(t Threshold) bool { return t.Name == o.Name })
	if at < 0 {
		return fmt.Errorf("There is no threshold called %q.", o.Name)
	}
	low, high := 1.0, 1000.0
	if Thresholds[at].Unit == Cosine {
		low, high = -1, 1
	}
	if !(o.Value >= low && o.Value <= high) {
		return fmt.Errorf("The threshold %s must be %g to %g.", o.Name, low, high)
	}
	return nil
}

// Limits holds the value in force for every threshold, and where it comes from.
type Limits struct {
	Values  [limitCount]float64
	Sources [limitCount]string
}

// LimitsFor settles the thresholds of a room: the home figures, then its
// standard's, then the project's own.
func LimitsFor(room *layout.Room, overrides []Override) *Limits {
	l := &Limits{}
	for limit, threshold := range Thresholds {
		l.Values[limit], l.Sources[limit] = threshold.Home, HomeSource
		if room.Goal == layout.Accessibility && threshold.Wheelchair != 0 {
			l.Values[limit] = threshold.Wheelchair
		}
	}
	l.Sources[ServiceSpace] = "NEC 110.26, 0 to 150 V"
	for _, cited := range Citations {
		applies := cited.Standard == room.Standard || cited.Standard == layout.ADA && room.Standard == layout.A117
		if !applies {
			continue
		}
		l.Values[cited.Limit], l.Sources[cited.Limit] = float64(cited.Value), cited.Source
		if room.Imperial && cited.Inches != 0 {
			l.Values[cited.Limit] = float64((layout.Cm(cited.Inches) * plane.Inch).Tidy())
		}
	}
	for _, override := range overrides {
		for limit, threshold := range Thresholds {
			if threshold.Name == override.Name {
				l.Values[limit], l.Sources[limit] = override.Value, "Project: "+override.Source
			}
		}
	}
	l.Values[Turning] = max(l.Values[Turning], l.Values[Route])
	return l
}

// Cm returns a threshold that is a length.
func (l *Limits) Cm(limit Limit) layout.Cm { return layout.Cm(l.Values[limit]) }

// Spell writes a threshold with its unit.
func (l *Limits) Spell(limit Limit) string { return Thresholds[limit].Unit.Spell(l.Values[limit]) }
