package check

import (
	"math"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// annulus is the gap between a run's insulation and its sleeve.
const annulus = 0.025

// An Opening is a hole for a run. The checker can only rule one out; any other
// needs the engineer's sign-off.
type Opening struct {
	Host     string      `json:"host" doc:"GlobalId of the element that is cut"`
	HostName string      `json:"host_name"`
	Role     mep.Role    `json:"role"`
	RuledOut bool        `json:"ruled_out"`
	Size     mep.Section `json:"size" doc:"Across the run, with room for insulation and a sleeve"`
	From     mep.Point   `json:"from" doc:"Where its axis enters the host"`
	To       mep.Point   `json:"to"`
	Side     mep.Point   `json:"side" doc:"The direction of its width"`

	RatingHours float64 `json:"rating_hours,omitempty"`
	FireDamper  bool    `json:"fire_damper,omitempty"`
}

// Void returns the solid that the opening takes out.
func (o Opening) Void() mep.Piece {
	return mep.Bar{From: o.From.Vec(), To: o.To.Vec(), Side: o.Side.Vec(), Section: o.Size}.Piece()
}

func (j *judge) openings() {
	from, to := j.Stretch()
	pieces := j.Run.Between(from, to)
	if len(j.pieces) > 0 {
		pieces = slices.Concat(j.Run.Between(from, j.from), j.pieces, j.Run.Between(j.to, to))
	}
	for _, guid := range j.through {
		host := j.Site.Element(guid)
		crossings := j.crossings(host, pieces)
		if len(crossings) == 0 {
			j.note(ruleOpening, Fail, "The run does not pass through %s, so an opening there solves nothing.", mep.Label(host)).about(guid, mep.Label(host))
		}
		for _, c := range crossings {
			j.assess(host, c)
		}
	}
}

// A crossing is where one piece passes through a host.
type crossing struct {
	piece mep.Piece
	place geom.Vec
}

// crossings counts pieces that follow each other inside the host as one, and keeps the worse.
func (j *judge) crossings(host *building.Element, pieces []mep.Piece) []crossing {
	var found []crossing
	inside := false
	for _, piece := range pieces {
		body, _ := mep.BodyOf(piece)
		contact, overlaps := body.Overlap(j.Site.Body(host), mep.ClashTolerance)
		switch {
		case overlaps && !inside:
			found = append(found, crossing{piece, contact.Point})
		case overlaps && piece.Kind != mep.Straight:
			found[len(found)-1] = crossing{piece, contact.Point}
		}
		inside = overlaps
	}
	return found
}

func (j *judge) assess(host *building.Element, c crossing) {
	first, label, role := len(j.report.Checks), mep.Label(host), mep.RoleOf(host)
	opening := j.size(host, c)
	skew := math.Acos(min(1, math.Abs(c.piece.Ahead.Vec().Dot(throughDirection(host, role))))) * 180 / math.Pi
	switch {
	case role != mep.Wall && role != mep.Slab && role != mep.Beam && role != mep.Ceiling:
		j.note(ruleOpening, Fail, "%s is not a wall, a slab or a beam, and cannot take an opening.", label)
	case c.piece.Kind != mep.Straight:
		j.note(ruleOpening, Fail, "A fitting lies inside %s, and only a straight can pass through a sleeve.", label)
	case skew > 45+angleSlack:
		j.note(ruleOpening, Fail, "The run lies along %s rather than crossing it.", label).values(math.Round(skew), 45, "°")
	case role == mep.Beam:
		j.webOpening(host, opening)
	default:
		j.sleeve(host, opening)
		j.fireRating(host, &opening)
	}
	opening.RuledOut = slices.ContainsFunc(j.report.Checks[first:], func(f Finding) bool { return f.Verdict == Fail })
	if !opening.RuledOut {
		j.report.SignOff = true
		who := "The engineer"
		if role == mep.Beam || role == mep.Slab || strings.EqualFold(mep.Property(host, "LoadBearing"), "true") {
			who = "The structural engineer"
		}
		j.note(ruleSignOff, Warn, "An opening of %s in %s is not ruled out. %s must sign it off.", opening.Size, label, who)
	}
	for i := first; i < len(j.report.Checks); i++ {
		finding := &j.report.Checks[i]
		finding.at(c.place)
		if finding.Subject == "" {
			finding.about(host.GUID, label)
		}
	}
	j.record(opening)
}

// record adds an opening. Through layers that lie against each other it is one hole, with one sleeve.
func (j *judge) record(opening Opening) {
	const cavity = 0.15
	for i := 0; i < len(j.report.Openings); i++ {
		other := j.report.Openings[i]
		axis := opening.Void().Frame(0).Inverse()
		from := axis.Apply(other.From.Vec())
		to := axis.Apply(other.To.Vec())
		end := axis.Apply(opening.To.Vec())
		inLine := math.Hypot(from.X, from.Y) < cavity && from.Z < end.Z+cavity && to.Z > -cavity
		if !inLine || other.Role != opening.Role || other.Role == mep.Beam {
			continue
		}
		if from.Z < 0 {
			opening.From = other.From
		}
		if to.Z > end.Z {
			opening.To = other.To
		}
		opening.RuledOut = opening.RuledOut || other.RuledOut
		opening.FireDamper = opening.FireDamper || other.FireDamper
		opening.RatingHours = max(opening.RatingHours, other.RatingHours)
		j.report.Openings, i = slices.Delete(j.report.Openings, i, i+1), -1
	}
	j.report.Openings = append(j.report.Openings, opening)
}

// throughDirection returns the way in which a hole would be made.
func throughDirection(host *building.Element, role mep.Role) geom.Vec {
	if bar, ok := mep.FitBar(host); ok && role == mep.Beam {
		return mep.LevelSide(bar.Ahead())
	}
	return mep.MainNormal(host)
}

// size finds where the run's axis and edges enter and leave the host.
func (j *judge) size(host *building.Element, c crossing) Opening {
	const thickest = 1.5
	frame, section := c.piece.Frame(0), c.piece.Section
	middle := c.place.Sub(frame.Origin).Dot(frame.Z)
	enters, leaves := middle, middle
	for _, corner := range []geom.Point{{}, {X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		origin := frame.Apply(geom.Vec{X: corner.X * section.Width / 2, Y: corner.Y * section.Height / 2})
		for _, distance := range mep.Pierce(host.Parts, origin, frame.Z) {
			if math.Abs(distance-middle) < thickest {
				enters, leaves = min(enters, distance), max(leaves, distance)
			}
		}
	}
	size := section.Grown(j.Limits.Insulation + annulus)
	size.Width, size.Height = mep.Round(size.Width), mep.Round(size.Height)
	return Opening{
		Host: host.GUID, HostName: mep.Label(host), Role: mep.RoleOf(host), Size: size, Side: c.piece.Side,
		From: mep.PointAt(frame.Apply(geom.Vec{Z: enters})).Rounded(),
		To:   mep.PointAt(frame.Apply(geom.Vec{Z: max(leaves, enters+0.005)})).Rounded(),
	}
}

// sleeve judges a hole in a wall, a slab or a ceiling.
func (j *judge) sleeve(host *building.Element, opening Opening) {
	void := opening.Void()
	frame, label, whole := void.Frame(0.5), mep.Label(host), true
	for _, corner := range []geom.Point{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		edge := frame.Apply(geom.Vec{X: corner.X * opening.Size.Width / 2, Y: corner.Y * opening.Size.Height / 2})
		whole = whole && len(mep.Pierce(host.Parts, edge, frame.Z)) > 0
	}
	if whole {
		j.note(ruleOpening, Pass, "The opening lies wholly within %s.", label)
	} else {
		j.note(ruleOpening, Warn, "The opening breaks an edge of %s, so it is a notch and needs framing.", label)
	}
	body, box := mep.BodyOf(void)
	for _, e := range j.Site.Within(box) {
		role := mep.RoleOf(e)
		if role != mep.Beam && role != mep.Column && e.Class != "IfcDoor" && e.Class != "IfcWindow" || slices.Contains(j.through, e.GUID) {
			continue
		}
		if contact, overlaps := body.Overlap(j.Site.Body(e), mep.ClashTolerance); overlaps {
			j.note(ruleOpening, Fail, "The opening in %s would also cut %s.", label, mep.Label(e)).
				values(-float64(contact.Depth), 0, "m").about(e.GUID, mep.Label(e))
		}
	}
}
