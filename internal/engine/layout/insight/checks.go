package insight

import (
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// Access is how a wheelchair user would get on in a room.
type Access struct {
	Verdict        string        `json:"verdict"`
	Passes         bool          `json:"passes"`
	Route          string        `json:"route"`
	Turning        string        `json:"turning"`
	Pieces         []PieceAccess `json:"pieces,omitempty"`
	NoTurnNeeded   []string      `json:"no_turn_needed,omitempty" doc:"The other pieces: nobody sits at, sleeps in or works at them."`
	BlockedSockets []string      `json:"blocked_sockets,omitempty"`
	NarrowDoors    []string      `json:"narrow_doors,omitempty"`
}

// PieceAccess says whether one piece can be got to and turned at.
type PieceAccess struct {
	Piece       string        `json:"piece"`
	Reached     bool          `json:"reached"`
	Turns       bool          `json:"turns"`
	RouteLength *layout.Cm    `json:"route_cm,omitempty"`
	TurnsAt     *layout.Point `json:"turns_at,omitempty"`
}

// CheckAccess gathers what the accessibility rules find, and checks the doors' widths too.
func CheckAccess(room *layout.Room, overrides []rules.Override) Access {
	j, items := rules.NewJudge(room, overrides), room.Items()
	cite := func(limit rules.Limit) string { return j.Limits.Spell(limit) + ", " + j.Limits.Sources[limit] }
	access := Access{Route: cite(rules.Route), Turning: cite(rules.Turning)}
	if len(room.Doors) == 0 {
		access.Verdict = "Not checked: the room has no door to start from."
		return access
	}
	for _, approach := range j.Approaches(items, rules.Turned) {
		entry := PieceAccess{Piece: approach.Piece, Reached: approach.Reached, Turns: approach.Turns}
		if approach.Reached {
			entry.RouteLength = new(approach.Route.Length.Round(1))
		}
		if approach.Turns {
			entry.TurnsAt = new(approach.Square.Centre().Tidy())
		}
		access.Pieces = append(access.Pieces, entry)
	}
	for i := range items {
		if !items[i].Is(rules.Turned) {
			access.NoTurnNeeded = append(access.NoTurnNeeded, items[i].ID)
		}
	}
	for n, socket := range room.Sockets {
		for i := range items {
			if it := &items[i]; it.Is(layout.Solid) && rules.SocketGap(it, socket) < j.Limits.Cm(rules.SocketReach)-plane.Slack {
				access.BlockedSockets = append(access.BlockedSockets, fmt.Sprintf("socket-%d, by %s", n+1, it.ID))
			}
		}
	}
	for _, door := range j.Shell.Doors {
		if door.Width < j.Limits.Cm(rules.DoorWidth)-plane.Slack {
			access.NarrowDoors = append(access.NarrowDoors, fmt.Sprintf("%s is %v wide, against %s", door.ID, door.Width, cite(rules.DoorWidth)))
		}
	}
	faults := len(slices.DeleteFunc(j.Findings(items), func(f rules.Finding) bool { return f.Severity != rules.Error }))
	access.Passes = faults+len(access.NarrowDoors) == 0
	title := rules.StandardTitle(room.Standard)
	access.Verdict = fmt.Sprintf("Falls short of the %s clearances: %s, %s.", title, phrase.Count(faults, "error"), phrase.Count(len(access.NarrowDoors), "narrow door"))
	if access.Passes {
		access.Verdict = fmt.Sprintf("Meets the %s clearances that are checked here. This is a planning aid, not a certificate.", title)
	}
	return access
}

// A Bedside is the space around one bed.
type Bedside struct {
	Bed      string    `json:"bed"`
	Passes   bool      `json:"passes"`
	Required layout.Cm `json:"required_cm"`
	On       string    `json:"on"`
	Sides    []Side    `json:"sides"`
}

// A Side is the clear floor on one side of a bed.
type Side struct {
	Side  string    `json:"side"`
	Clear layout.Cm `json:"clear_cm"`
	To    string    `json:"to"`
}

// CheckBedsides measures beside every bed, as the rule bed_clearance does.
func CheckBedsides(room *layout.Room, overrides []rules.Override) []Bedside {
	j, items := rules.NewJudge(room, overrides), room.Items()
	var beds []Bedside
	for i := range items {
		bed := &items[i]
		if !bed.Is(layout.Bed) {
			continue
		}
		sides := j.BedSides(items, bed)
		entry := Bedside{Bed: bed.ID, Required: j.Limits.Cm(rules.BedSide), On: "one side"}
		entry.Passes = sides[0].Clear >= entry.Required-plane.Slack
		if bed.Places() > 1 {
			entry.On = "both sides"
		}
		for _, side := range sides {
			if side.By == "" {
				side.By = "the wall"
			}
			entry.Sides = append(entry.Sides, Side{plane.Compass(side.Direction), side.Clear.Round(0.1), side.By})
		}
		beds = append(beds, entry)
	}
	return beds
}

// A Triangle is the walk between the sink, the hob and the fridge.
type Triangle struct {
	Verdict string         `json:"verdict"`
	Passes  bool           `json:"passes"`
	Total   layout.Cm      `json:"total_cm,omitempty"`
	Legs    []Leg          `json:"legs,omitempty"`
	Corners []layout.Point `json:"-"`
}

// A Leg is one side of the work triangle.
type Leg struct {
	Between string    `json:"between"`
	Length  layout.Cm `json:"length_cm"`
	Note    string    `json:"note,omitempty"`
}

// CheckTriangle measures the work triangle between the pieces' centres. A total
// can hide a bad leg, so each leg is also held against the NKBA's guidance.
func CheckTriangle(room *layout.Room, overrides []rules.Override) Triangle {
	const shortLeg, longLeg, mayCut = 48 * plane.Inch, 108 * plane.Inch, 12 * plane.Inch
	items, limits := room.Items(), rules.LimitsFor(room, overrides)
	var corners []layout.Item
	var missing []string
	for _, kind := range []string{"sink", "hob", "fridge"} {
		if at := slices.IndexFunc(items, func(it layout.Item) bool { return it.Kind.Name == kind && it.Is(layout.Present) }); at >= 0 {
			corners = append(corners, items[at])
		} else {
			missing = append(missing, "a "+kind)
		}
	}
	if missing != nil {
		return Triangle{Verdict: "Not checked: the room lacks " + phrase.List(missing) + "."}
	}
	var t Triangle
	for i, from := range corners {
		to := corners[(i+1)%len(corners)]
		line := plane.Segment{A: from.Centre, B: to.Centre}
		leg := Leg{Between: from.ID + " and " + to.ID, Length: line.Length().Round(1)}
		if line.Length() < shortLeg || line.Length() > longLeg {
			leg.Note = fmt.Sprintf("Outside the NKBA's %s to %v.", shortLeg.Round(1).Number(), longLeg.Round(1))
		}
		for _, it := range items {
			if part, cut := line.Within(it.Box); cut && it.Is(layout.Solid) && it.Kind.Group != "Kitchen" && part.Length() > mayCut {
				leg.Note = it.ID + " is in the way."
			}
		}
		t.Legs = append(t.Legs, leg)
		t.Corners = append(t.Corners, from.Centre)
		t.Total += leg.Length
	}
	t.Passes = t.Total >= limits.Cm(rules.TriangleShort) && t.Total <= limits.Cm(rules.TriangleLong)
	within := "outside"
	if t.Passes {
		within = "within"
	}
	t.Verdict = fmt.Sprintf("The triangle totals %v, %s %s to %s.", t.Total, within, limits.Spell(rules.TriangleShort), limits.Spell(rules.TriangleLong))
	return t
}
