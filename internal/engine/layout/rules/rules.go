// Package rules judges a room. Each rule is one entry of All and one small
// function; its thresholds are in Thresholds, from which the verdict, the
// search for a fix and the manual all read. What cannot be checked is reported
// as unchecked, never as a pass. A pass is a planning aid and no certificate.
package rules

import (
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
)

// A Severity says what a broken rule costs. A change that makes a new error is refused.
type Severity string

const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Points returns what one problem takes off a score of 100.
func (s Severity) Points() int {
	if s == Error {
		return 11
	}
	return 5
}

// A Rule is one way for a room to be wrong.
type Rule struct {
	Name     string
	Goals    []layout.Goal // that it applies under; none for all
	Severity Severity      // under the general goal
	Broken   string        // when it is broken; {name} stands for a threshold

	strict   bool // an error under the accessibility goal
	placing  bool // depends only on where the piece itself is put
	needs    need
	subjects layout.Trait
	each     func(*Judge, *layout.Item) (Finding, bool) // judges one subject
	whole    func(*Judge)                               // judges the room, in place of each
}

// The names of the rules that reports and searches treat in a way of their own.
const (
	DoesntFitRule     = "doesnt_fit"
	WetZoneRule       = "wet_zone"
	PerPersonRule     = "per_person"
	WalkwayRule       = "walkway"
	TurningCircleRule = "turning_circle"
	OutletRule        = "outlet"
	LightingRule      = "lighting"
	ProportionRule    = "proportion"
	GlareRule         = "glare"
	ReachRangeRule    = "reach_range"
)

// A need is something that a rule cannot be checked without.
type need string

const (
	aDoor   need = "the room has no door"
	aSocket need = "the room has no sockets"
	aBrief  need = "the brief does not say how many people do what"
)

// The pieces that somebody has to get to.
const (
	Visited = layout.Seat | layout.Bed | layout.Screen | layout.Tall | layout.Used
	Turned  = layout.Seat | layout.Bed | layout.Screen | layout.Used
)

const (
	sitters    = layout.Seat | layout.Chair | layout.Desk
	worktables = layout.Desk | layout.Table
	needsLight = layout.Seat | layout.Bed | layout.Screen | layout.Table
)

type goals = []layout.Goal

var allButTheater = goals{layout.General, layout.Office, layout.Bedroom, layout.Accessibility}

// All lists the rules, the gravest first.
var All = []Rule{
	{Name: DoesntFitRule, Severity: Error, whole: setAside,
		Broken: "a piece is set aside"},
	{Name: "out_of_bounds", Severity: Error, placing: true, subjects: layout.Present, each: outOfBounds,
		Broken: "a footprint leaves the floor or meets a column"},
	{Name: "overlap", Severity: Error, placing: true, subjects: layout.Solid | layout.Overhead, each: overlap, whole: heaps,
		Broken: "solid pieces overlap, or two overhead fixtures do; a heap is one problem"},
	{Name: "door_blocked", Severity: Error, placing: true, needs: aDoor, subjects: layout.Solid, each: doorBlocked,
		Broken: "a solid piece is on a door's landing: a square as wide as the door, and at least {door_landing}"},
	{Name: "plumbing", Severity: Error, placing: true, subjects: layout.Plumbed, each: plumbing,
		Broken: "a toilet, basin, sink, shower, bath, hob or water heater is over {pipe_run} from every wall"},
	{Name: WetZoneRule, Severity: Error, placing: true, needs: aSocket, subjects: layout.Wet, each: wetZone,
		Broken: "a socket is under {wet_zone} from a wet piece, or under {bath_zone} from a bath or shower"},
	{Name: PerPersonRule, Severity: Error, needs: aBrief, whole: perPerson,
		Broken: "there are fewer places than people; a warning for shared desks, too few chairs, or desks {desk_gap} or less apart"},
	{Name: WalkwayRule, Severity: Warning, strict: true, needs: aDoor, whole: walkway,
		Broken: "a square of {route} cannot slide from a door to touch a seat, bed, screen, tall piece or fixture, or furniture stops it between two doors"},
	{Name: TurningCircleRule, Goals: goals{layout.Accessibility}, Severity: Error, needs: aDoor, whole: turningCircle,
		Broken: "no free square of {turning} that the walkway reaches touches a seat, bed, screen or used piece"},
	{Name: "bed_clearance", Goals: goals{layout.Bedroom, layout.Accessibility}, Severity: Warning, strict: true, subjects: layout.Bed, each: bedClearance,
		Broken: "a double bed lacks {bed_side} on either long side, or a single bed on both"},
	{Name: "window_blocked", Severity: Warning, subjects: layout.Tall, each: windowBlocked,
		Broken: "a tall piece is within {window_clear} in front of a window"},
	{Name: OutletRule, Severity: Warning, needs: aSocket, subjects: layout.Powered, each: outlet,
		Broken: "a powered piece's edge is over {flex} from every socket"},
	{Name: LightingRule, Severity: Warning, subjects: needsLight, each: lighting,
		Broken: "a seat, bed, screen or table is beyond every light's reach, or a desk or table has no task light"},
	{Name: "pairing", Severity: Warning, subjects: layout.Chair | layout.CoffeeTable | layout.Rug | layout.Light, each: pairing,
		Broken: "a chair, coffee table, rug, lamp, sconce or pendant is {pairing} or more from its docked spot"},
	{Name: "back_to_wall", Severity: Warning, subjects: layout.Backed, each: backToWall,
		Broken: "the back of a wardrobe, bookshelf, TV unit, bed or cabinet is over {back_gap} from the wall behind"},
	{Name: "entry_view", Severity: Warning, needs: aDoor, subjects: layout.Seat, each: entryView,
		Broken: "a seat within {entry_range} of a door is turned over {entry_angle} from it"},
	{Name: "dining_pullout", Goals: allButTheater, Severity: Warning, subjects: worktables | layout.Serviced, each: pullout,
		Broken: "a table lacks {pullout} all round or a desk in front, chairs aside; plant lacks {service_space} in front"},
	{Name: "conversation", Goals: goals{layout.General, layout.Theater}, Severity: Warning, subjects: layout.Seat, each: conversation,
		Broken: "seats that face each other, within {talk_angle}, are under {talk_near} or over {talk_far} apart"},
	{Name: ProportionRule, Goals: goals{layout.General, layout.Theater}, Severity: Warning, subjects: layout.CoffeeTable, each: proportion,
		Broken: "a coffee table is outside {table_short} to {table_long} of its sofa's length"},
	{Name: "wall_hug", Goals: goals{layout.General}, Severity: Warning, whole: wallHug,
		Broken: "four or more solid pieces are all under {hug_gap} from a wall, in a room over {hug_room} each way"},
	{Name: "viewing_distance", Goals: goals{layout.Theater}, Severity: Warning, subjects: layout.Seat, each: viewingDistance,
		Broken: "a seat is outside {view_near} to {view_far} from the TV, taken as 16:9 on the unit's width"},
	{Name: "viewing_angle", Goals: goals{layout.Theater}, Severity: Warning, subjects: layout.Seat, each: viewingAngle,
		Broken: "a seat is over {view_angle} off the screen's axis"},
	{Name: "traffic_crosses", Goals: goals{layout.Theater}, Severity: Warning, needs: aDoor, subjects: layout.Seat, each: trafficCrosses,
		Broken: "the first {door_traffic} straight in from a door cross a seat's sightline"},
	{Name: "rug_anchor", Goals: goals{layout.Theater}, Severity: Warning, subjects: layout.Rug, each: rugAnchor,
		Broken: "no seat is within {rug_gap} of a rug"},
	{Name: GlareRule, Goals: goals{layout.Theater, layout.Office}, Severity: Warning, subjects: layout.Screen, each: glare,
		Broken: "a sunlit window with no blind is under {glare_range} from a screen that faces it within {glare_window}, or the sun within {glare_beam}"},
	{Name: "back_to_door", Goals: goals{layout.Office, layout.Bedroom}, Severity: Warning, needs: aDoor, subjects: sitters, each: backToDoor,
		Broken: "someone at a seat, chair or desk under {door_range} from a door is turned over {door_angle} from it"},
	{Name: "bed_under_window", Goals: goals{layout.Bedroom}, Severity: Warning, subjects: layout.Bed, each: bedUnderWindow,
		Broken: "a bed is within {bed_window} in front of a window"},
	{Name: ReachRangeRule, Goals: goals{layout.Accessibility}, Severity: Warning, needs: aSocket, subjects: layout.Solid, each: reachRange,
		Broken: "a solid piece is within {socket_reach} of a socket along both axes"},
}

// AppliesTo reports whether the rule is checked under a goal.
func (r *Rule) AppliesTo(goal layout.Goal) bool {
	return len(r.Goals) == 0 || slices.Contains(r.Goals, goal)
}

// SeverityUnder returns what breaking the rule costs under a goal.
func (r *Rule) SeverityUnder(goal layout.Goal) Severity {
	if r.strict && goal == layout.Accessibility {
		return Error
	}
	return r.Severity
}

// Explain says when the rule is broken, with the thresholds in force.
func (r *Rule) Explain(limits *Limits) string {
	text := r.Broken
	if limits.Values[DoorLanding] == 0 {
		text = strings.TrimSuffix(text, ", and at least {door_landing}")
	}
	for limit, threshold := range Thresholds {
		text = strings.ReplaceAll(text, "{"+threshold.Name+"}", limits.Spell(Limit(limit)))
	}
	return text
}
