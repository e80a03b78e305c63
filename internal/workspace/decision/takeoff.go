package decision

import (
	"math"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/engine/cost"
	"github.com/holdpoint/holdpoint/internal/engine/impact"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
)

// How quantities become time. An option's own steps add to these.
const (
	crewHoursPerDay = 16 // two people
	shopHoursPerDay = 16
	deliveryDays    = 3 // for shop drawings and the truck, in calendar days
	damperDays      = 7
	reviewDays      = 5 // for the engineer, where a sign-off is needed
)

// takeOff prices a route's quantities.
func takeOff(contract contracts.Contract, company string, report route.Report) []cost.Line {
	q := report.Quantities
	type measure struct {
		code     string
		quantity float64
	}
	fittings := float64(q.Bends + q.Transitions)
	measures := []measure{
		{contracts.ShopLabour, q.ShopHours},
		{contracts.FieldLabour, q.FieldHours},
		{contracts.DemolitionLabour, q.DemolitionHours},
	}
	switch report.Service {
	case mep.Duct:
		measures = append(measures, measure{contracts.SheetMetal, q.Metal}, measure{contracts.DuctFitting, fittings})
	case mep.Tray, mep.Conduit:
		measures = append(measures, measure{contracts.Tray, q.Length}, measure{contracts.TrayFitting, fittings})
	default:
		measures = append(measures, measure{contracts.Pipe, q.Length}, measure{contracts.PipeFitting, fittings})
	}
	measures = append(measures,
		measure{contracts.Insulation, q.Insulation},
		measure{contracts.Hanger, float64(q.Hangers)},
		measure{contracts.Sleeve, float64(q.Sleeves)},
		measure{contracts.BeamOpening, float64(q.BeamOpenings)},
		measure{contracts.FireDamper, float64(q.FireDampers)},
		measure{contracts.Firestop, float64(q.Firestops)},
		measure{contracts.SprinklerHead, float64(q.Sprinklers)},
		measure{contracts.Lift, daysOnSite(q)},
	)

	var lines []cost.Line
	for _, m := range measures {
		if line, priced := contract.Line(m.code, company, decimal.NewFromFloat(m.quantity)); priced && m.quantity != 0 {
			lines = append(lines, line)
		}
	}
	return lines
}

func daysOnSite(q route.Quantities) float64 {
	return math.Ceil((q.FieldHours + q.DemolitionHours) / crewHoursPerDay)
}

// stepsFor returns a route's fragnet: review, supply, and the work on site.
func stepsFor(report route.Report) []impact.Step {
	q := report.Quantities
	var steps []impact.Step
	if report.SignOff {
		steps = append(steps, impact.Step{Name: "Engineer's review", Days: reviewDays, Lead: true})
	}
	supply := deliveryDays + math.Ceil(q.ShopHours/shopHoursPerDay)
	if q.FireDampers > 0 {
		supply = max(supply, damperDays)
	}
	work := "Take out and install"
	if len(report.Pieces) == 0 {
		work = "Form the opening"
	}
	return append(steps,
		impact.Step{Name: "Make and deliver", Days: supply, Lead: true},
		impact.Step{Name: work, Days: daysOnSite(q)},
	)
}
