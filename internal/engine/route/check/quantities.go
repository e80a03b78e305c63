package check

import (
	"github.com/holdpoint/holdpoint/internal/engine/route/air"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
)

// Quantities are what a proposal takes to build, ready for a table of rates.
type Quantities struct {
	Length       float64 `json:"length_m" doc:"New centreline, fittings included"`
	AddedLength  float64 `json:"added_length_m" doc:"New less demolished"`
	Metal        float64 `json:"metal_kg" doc:"Sheet metal with seams and waste; ducts only"`
	Bends        int     `json:"bends"`
	Transitions  int     `json:"transitions" doc:"Each half of a wye counts as one"`
	Insulation   float64 `json:"insulation_m2"`
	Hangers      int     `json:"hangers"`
	Demolition   float64 `json:"demolition_m"`
	Sleeves      int     `json:"sleeves" doc:"Openings in walls, slabs and ceilings"`
	BeamOpenings int     `json:"beam_openings"`
	FireDampers  int     `json:"fire_dampers" doc:"Each with its access door"`
	Firestops    int     `json:"firestops"`
	Sprinklers   int     `json:"sprinkler_heads"`

	ShopHours       float64 `json:"shop_hours"`
	FieldHours      float64 `json:"field_hours" doc:"Hanging, insulating and making openings"`
	DemolitionHours float64 `json:"demolition_hours"`
}

// Planning allowances, which stand until a subcontractor quotes. Only the hours
// for straight duct, in package air, come from an estimating manual.
const (
	fittingFactor      = 2.0 // a duct fitting's hours over a straight's of its weight
	hoursPerMetre      = 0.4 // to hang pipe, tray or conduit
	hoursPerFitting    = 0.6
	hoursPerTieIn      = 1.0
	hoursPerInsulation = 0.2 // per square metre
	demolitionShare    = 0.4 // of the hours to hang the same thing
	hoursPerSleeve     = 3.0
	hoursPerBeamHole   = 8.0
	hoursPerDamper     = 4.0
	hoursPerFirestop   = 1.0
	metresPerHead      = 4.6
)

func (j *judge) quantities() {
	var q Quantities
	for _, piece := range j.pieces {
		q.addPiece(piece, j.Run.Service, j.Limits.Insulation)
	}
	if len(j.pieces) > 0 {
		var old Quantities
		for _, piece := range j.Run.Between(j.from, j.to) {
			old.addPiece(piece, j.Run.Service, j.Limits.Insulation)
		}
		q.Demolition, q.DemolitionHours = old.Length, demolitionShare*old.FieldHours
		q.Hangers = len(j.supports())
		q.FieldHours += 2 * hoursPerTieIn
		if j.needsHeads() {
			q.Sprinklers = int(q.Length/metresPerHead) + 1
		}
	}
	for _, opening := range j.report.Openings {
		q.addOpening(opening)
	}
	q.AddedLength = q.Length - q.Demolition
	for _, value := range []*float64{&q.Length, &q.AddedLength, &q.Insulation, &q.Demolition} {
		*value = hundredths(*value)
	}
	for _, value := range []*float64{&q.Metal, &q.ShopHours, &q.FieldHours, &q.DemolitionHours} {
		*value = tenths(*value)
	}
	j.report.Quantities = q
}

func (q *Quantities) addPiece(piece mep.Piece, service mep.Service, insulation float64) {
	length, isFitting := piece.Length(), piece.Kind != mep.Straight
	q.Length += length
	switch piece.Kind {
	case mep.Bend:
		q.Bends++
	case mep.Transition:
		q.Transitions++
	}
	if insulation > 0 {
		area := length * (piece.Section.Grown(insulation).Perimeter() + piece.Outlet.Grown(insulation).Perimeter()) / 2
		q.Insulation += area
		q.FieldHours += area * hoursPerInsulation
	}
	if service != mep.Duct {
		q.FieldHours += length * hoursPerMetre
		if isFitting {
			q.FieldHours += hoursPerFitting
		}
		return
	}
	weight := length * (air.Weight(piece.Section) + air.Weight(piece.Outlet)) / 2
	q.Metal += weight
	if isFitting {
		weight *= fittingFactor
	}
	shop, field := air.Hours(weight)
	q.ShopHours += shop
	q.FieldHours += field
}

func (q *Quantities) addOpening(opening Opening) {
	if opening.Role == mep.Beam {
		q.BeamOpenings++
		q.FieldHours += hoursPerBeamHole
	} else {
		q.Sleeves++
		q.FieldHours += hoursPerSleeve
	}
	switch {
	case opening.FireDamper:
		q.FireDampers++
		q.FieldHours += hoursPerDamper
	case opening.RatingHours > 0:
		q.Firestops++
		q.FieldHours += hoursPerFirestop
	}
}

func lengthOf(pieces []mep.Piece) float64 {
	length := 0.0
	for _, piece := range pieces {
		length += piece.Length()
	}
	return length
}
