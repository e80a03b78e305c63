package readiness

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/shopspring/decimal"
)

// A Supply is where one order line stands for a package.
type Supply struct {
	Latest   *Record
	Loads    []*Record // one for each ticket
	Needed   decimal.Decimal
	Usable   decimal.Decimal // received, less what was damaged
	Promised time.Time       // when the rest is to come; zero if nobody has said
	Complete bool
}

// Supplies lists the order lines that a package waits for or has had.
func (g *Gate) Supplies(p *Package) []Supply { return g.supplies(g.byPackage[Key(p.ID)]) }

func (g *Gate) supplies(records []*Record) []Supply {
	lines := map[string][]*Record{}
	for _, record := range records {
		if record.Kind == Delivery && record.Goods != nil {
			key := Key(record.Number) + "/" + Key(cmp.Or(record.Goods.Line, record.Title))
			lines[key] = append(lines[key], record)
		}
	}
	var all []Supply
	for _, key := range slices.Sorted(maps.Keys(lines)) {
		if supply := tally(lines[key], EndOfDay(g.view.At)); supply.Latest.Outcome != Withdrawn {
			all = append(all, supply)
		}
	}
	return all
}

// tally counts each ticket once, and only loads in the unit that was ordered. A load
// dated after today has not come, whatever its row says: its date is a promise.
func tally(records []*Record, today time.Time) Supply {
	var supply Supply
	var order *Record
	byTicket := map[string]*Record{}
	for _, record := range records {
		supply.Latest = stricter(supply.Latest, record)
		ticket := Key(record.Goods.Ticket)
		byTicket[ticket] = stricter(byTicket[ticket], record)
		if record.Goods.Ordered.IsPositive() || record.Goods.Needed.IsPositive() {
			order = stricter(order, record)
		}
	}
	order = cmp.Or(order, supply.Latest)
	supply.Needed = order.Goods.Ordered
	if order.Goods.Needed.IsPositive() {
		supply.Needed = order.Goods.Needed.Mul(decimal.NewFromInt(int64(len(order.Packages))))
	}
	supply.Promised = supply.Latest.Goods.Promised
	var running decimal.Decimal
	for _, ticket := range slices.Sorted(maps.Keys(byTicket)) {
		load := byTicket[ticket]
		supply.Loads = append(supply.Loads, load)
		usable := load.Goods.Received.Sub(load.Goods.Damaged)
		switch {
		case load.Goods.Unit != "" && Key(load.Goods.Unit) != Key(order.Goods.Unit):
		case load.Happened.After(today):
			if load.Happened.After(supply.Promised) {
				supply.Promised = load.Happened
			}
		case ticket == "":
			running = usable
		default:
			supply.Usable = supply.Usable.Add(usable)
		}
	}
	supply.Usable = decimal.Max(supply.Usable, running)
	supply.Complete = supply.Latest.Outcome.Clears() && !supply.Latest.Happened.After(today)
	if supply.Needed.IsPositive() {
		supply.Complete = supply.Usable.GreaterThanOrEqual(supply.Needed)
	}
	return supply
}

// checkDeliveries holds a package for goods that are short and overdue, unpromised,
// or promised for after its start. Tomorrow's concrete does not hold tomorrow's pour.
func (g *Gate) checkDeliveries(p *Package, records []*Record, v *Verdict) {
	for _, supply := range g.supplies(records) {
		v.Relied = append(v.Relied, supply.Loads...)
		if supply.Complete {
			continue
		}
		record := supply.Latest
		what := strings.TrimSpace(record.Number + " " + record.Title)
		if supply.Needed.IsPositive() {
			what += " (" + strings.TrimSpace(fmt.Sprintf("%s of %s %s", supply.Usable, supply.Needed, record.Goods.Unit)) + " usable)"
		}
		subject := cmp.Or(record.Number, record.Title)
		promised := supply.Promised.In(g.view.At.Location())
		switch {
		case promised.IsZero():
			v.hold(DeliveryShort, subject, record.ID, "%s has no promised date", what)
		case EndOfDay(promised).Before(g.view.At):
			v.hold(DeliveryShort, subject, record.ID, "%s was promised for %s", what, g.day(promised))
		case !p.Start.IsZero() && promised.After(EndOfDay(p.Start.In(promised.Location()))):
			v.hold(DeliveryShort, subject, record.ID, "%s is promised for %s, after the start", what, g.day(promised))
		default:
			v.Cautions = append(v.Cautions, fmt.Sprintf("%s is still to come, on %s", what, g.day(promised)))
		}
	}
}
