package mep

import (
	"math"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A Run is a stretch of one section around an element: its straights, and the
// elbows between them, as far as the next tee, reducer or piece of equipment.
// A station is a distance along Points from the first. A drain runs downhill.
type Run struct {
	Element string  `json:"element" doc:"GlobalId of the element that the run was recovered from"`
	Name    string  `json:"name"`
	Service Service `json:"service"`
	System  string  `json:"system,omitempty"`
	Section Section `json:"section"`
	Points  []Point `json:"points" doc:"The centreline's ends and corners"`
	Sides   []Point `json:"sides" doc:"For each leg, the direction of the section's width"`

	Members    []Member `json:"members"`
	Branches   []Joint  `json:"branches,omitempty" doc:"What taps into the run's sides"`
	Neighbours []Joint  `json:"neighbours,omitempty" doc:"What the run ends at"`

	Material        string  `json:"material,omitempty"`
	LitresPerSecond float64 `json:"litres_per_second,omitempty"`
	Insulation      float64 `json:"insulation,omitempty" doc:"Thickness, if the model states it"`
	FromPorts       bool    `json:"from_ports" doc:"False if the joints were found from geometry"`
}

// A Member is one element of a run, between two stations.
type Member struct {
	GUID    string  `json:"guid"`
	Name    string  `json:"name"`
	Fitting bool    `json:"fitting,omitempty"`
	From    float64 `json:"from"`
	To      float64 `json:"to"`
}

// A Joint is an element that must stay connected to the run, between two stations.
type Joint struct {
	GUID string  `json:"guid"`
	Name string  `json:"name"`
	From float64 `json:"from"`
	To   float64 `json:"to"`
}

// A Leg is the centreline between two corners.
type Leg struct {
	Origin, Ahead, Side geom.Vec
	From, To            float64 // stations of the corners
	// Start and End are the stations between which it is straight, clear of its elbows.
	Start, End float64
}

// At returns the point at a station, which may lie beyond the leg.
func (l Leg) At(station float64) geom.Vec { return l.Origin.Add(l.Ahead.Scale(station - l.From)) }

// Station returns the station of the point of the leg's line nearest p.
func (l Leg) Station(p geom.Vec) float64 { return l.From + p.Sub(l.Origin).Dot(l.Ahead) }

// Legs returns the run's legs in order.
func (r Run) Legs() []Leg {
	legs, station := make([]Leg, len(r.Points)-1), 0.0
	for i := range legs {
		span := r.Points[i+1].Vec().Sub(r.Points[i].Vec())
		leg := Leg{Origin: r.Points[i].Vec(), Ahead: span.Unit(), From: station, To: station + span.Length()}
		leg.Side = leg.Ahead.Cross(r.Sides[i].Vec()).Cross(leg.Ahead).Unit()
		leg.Start, leg.End = leg.From, leg.To
		for _, m := range r.Members {
			if m.Fitting && m.From < leg.From-1e-6 && m.To > leg.From {
				leg.Start = m.To
			}
			if m.Fitting && m.From < leg.To && m.To > leg.To+1e-6 {
				leg.End = m.From
			}
		}
		legs[i], station = leg, leg.To
	}
	return legs
}

// Length returns the last station.
func (r Run) Length() float64 {
	legs := r.Legs()
	return legs[len(legs)-1].To
}

// LegAt returns the leg that holds a station; at a corner, the earlier one.
func (r Run) LegAt(station float64) Leg {
	legs := r.Legs()
	for _, leg := range legs {
		if station <= leg.To {
			return leg
		}
	}
	return legs[len(legs)-1]
}

// At returns the centreline's point at a station.
func (r Run) At(station float64) geom.Vec { return r.LegAt(station).At(station) }

// Locate returns the station nearest p, and how far p is from it.
func (r Run) Locate(p geom.Vec) (station, distance float64) {
	distance = math.Inf(1)
	for _, leg := range r.Legs() {
		s := min(max(leg.Station(p), leg.From), leg.To)
		if d := leg.At(s).Sub(p).Length(); d < distance {
			station, distance = s, d
		}
	}
	return station, distance
}

// Subject returns the member that the run was recovered from.
func (r Run) Subject() Member {
	for _, m := range r.Members {
		if m.GUID == r.Element {
			return m
		}
	}
	return Member{To: r.Length()}
}

// FreeAround returns the stations between which no branch taps the run, on either side of one.
func (r Run) FreeAround(station float64) (from, to float64) {
	to = r.Length()
	for _, branch := range r.Branches {
		if (branch.From+branch.To)/2 < station {
			from = max(from, branch.To)
		} else {
			to = min(to, branch.From)
		}
	}
	return from, to
}

// Between returns the run as it is today, from one station to another. Elbows
// that lie partly outside are included whole.
func (r Run) Between(from, to float64) []Piece {
	var pieces []Piece
	legs := r.Legs()
	for i, leg := range legs {
		if start, end := max(from, leg.Start), min(to, leg.End); end-start > shortest {
			pieces = append(pieces, straight(leg.At(start), leg.At(end), leg.Side, r.Section))
		}
		if i+1 < len(legs) && leg.End < leg.To && leg.End < to-shortest && legs[i+1].Start > from+shortest {
			tangent := min(leg.To-leg.End, legs[i+1].Start-leg.To)
			pieces = append(pieces, bend(leg.At(leg.To), leg.Ahead, legs[i+1].Ahead, leg.Side, tangent, r.Section))
		}
	}
	return pieces
}
