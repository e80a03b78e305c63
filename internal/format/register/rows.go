package register

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

func (r *reader) readPackage() {
	p := readiness.Package{
		ID: ID(r.need("id")), Title: r.row.Text("title"), Location: r.row.Text("location"), Trade: r.row.Text("trade"),
		Company: r.row.Text("company"), Activity: r.row.Text("activity"), Drawings: r.drawings(),
		Inspections: r.list("inspections"),
		Submittals:  r.ids("submittals"), Predecessors: r.ids("predecessors"), Start: r.date("start"), Finish: r.date("finish"),
	}
	if !p.Finish.IsZero() && p.Finish.Before(p.Start) {
		r.fail("finish", "the finish is before the start")
	}
	r.once("id", p.ID)
	if r.err == nil {
		r.Packages = append(r.Packages, Package{Package: p, Rate: r.row.Text("rate"), Line: r.row.Line})
	}
}

func (r *reader) drawings() []readiness.DrawingRef {
	var drawings []readiness.DrawingRef
	for _, item := range r.list("drawings") {
		drawings = append(drawings, ParseDrawing(item))
	}
	return drawings
}

func (r *reader) readReport() {
	report := Report{
		Number: ID(r.row.Text("number")), Author: r.row.Text("by"), Text: r.need("text"), Packages: r.ids("packages"),
		Happened: r.date("happened"), Learned: r.date("learned"), Line: r.row.Line,
	}
	r.need("packages")
	if r.err == nil {
		r.Reports = append(r.Reports, report)
	}
}

func (r *reader) readRecord() {
	record := readiness.Record{
		Kind:     r.Kind.RecordKind(),
		Number:   ID(r.row.Text("number")),
		Revision: r.row.Text("revision"),
		Title:    r.row.Text("title"),
		Status:   r.row.Text("status"),
		Outcome:  readiness.Met,
		Packages: r.ids("packages"),
		Drawings: r.drawings(),
		Type:     r.row.Text("type"),
		Section:  r.row.Text("section"),
		By:       r.row.Text("by"),
		Text:     r.row.Text("text"),
		Happened: r.date("happened"),
		Learned:  r.date("learned"),
	}
	if opened := r.date("opened"); record.Happened.IsZero() {
		record.Happened = opened
	}
	// A list of acceptances needs no status: to be on it is to be accepted.
	if r.Kind != Acceptances || r.table.Has("status") {
		record.Outcome = r.outcome(record.Status)
	}
	switch r.Kind {
	case Drawings:
		r.need("number")
		if record.Outcome != readiness.Withdrawn {
			record.Revision = cmp.Or(record.Revision, "-") // how a first issue is often marked
		}
	case Inspections:
		r.finishInspection(&record)
	case Submittals:
		r.finishSubmittal(&record)
	case RFIs:
		r.need("number")
		goByAnswer(&record)
	case Deliveries:
		r.finishDelivery(&record)
	default:
		r.need("packages")
		if record.Outcome.Clears() && record.Happened.IsZero() {
			r.fail("happened", "an acceptance needs its date")
		}
	}
	if r.err == nil {
		r.Records = append(r.Records, Record{Record: record, Link: r.row.Text("link"), Line: r.row.Line})
	}
}

func (r *reader) finishInspection(record *readiness.Record) {
	r.need("packages")
	r.need("type")
	if slices.Contains([]string{"all", "whole", "entire", "wholepackage"}, table.Fold(record.Section)) {
		record.Section = ""
	}
	if deficient := r.number("deficient"); deficient.IsPositive() && record.Outcome.Clears() {
		record.Outcome = readiness.NotMet
		record.Status = fmt.Sprintf("%s with %s deficient", record.Status, deficient)
	}
	if record.Outcome.Clears() && record.When().IsZero() {
		r.fail("happened", "a pass needs its date, to be placed among the other results")
	}
}

// finishSubmittal joins a number that counts within its spec section to that section.
func (r *reader) finishSubmittal(record *readiness.Record) {
	r.need("number")
	spec, _, _ := strings.Cut(r.row.Text("spec"), " - ")
	if spec != "" && strings.Trim(record.Number, "0123456789") == "" {
		record.Number = ID(spec + " " + record.Number)
	}
}

func (r *reader) finishDelivery(record *readiness.Record) {
	r.need("title")
	goods := &readiness.Goods{
		Line: r.row.Text("line"), Ticket: r.row.Text("ticket"), Unit: r.row.Text("unit"), Promised: r.date("promised"),
		Ordered: r.number("ordered"), Needed: r.number("needed"), Received: r.number("arrived"), Damaged: r.number("damaged"),
	}
	record.Goods, record.Text = goods, r.row.Text("condition")
	if record.Status == "" && !record.Happened.IsZero() {
		record.Outcome = readiness.Met
	}
	if !r.table.Has("arrived") && record.Outcome.Clears() {
		goods.Received = goods.Ordered
	}
	// A load marked as damaged with no count is all in doubt.
	condition := table.Fold(record.Text)
	if (strings.HasPrefix(condition, "damaged") || strings.HasPrefix(condition, "rejected")) && !r.row.Has("damaged") {
		goods.Damaged, record.Outcome = goods.Received, readiness.NotMet
	}
}

func (r *reader) number(key string) decimal.Decimal {
	number, unit, err := r.row.Quantity(key)
	r.err = cmp.Or(r.err, err)
	if number.IsNegative() {
		r.fail(key, "a quantity cannot be negative")
	}
	if unit != "" && r.row.Has("unit") && !strings.EqualFold(unit, r.row.Text("unit")) {
		r.fail(key, "the quantity is in %s but the row's unit is %s", unit, r.row.Text("unit"))
	}
	return number
}

func (r *reader) readConstraint() {
	blocking, err := r.row.Bool("blocking")
	r.err = err
	c := Constraint{Line: r.row.Line, Constraint: readiness.Constraint{
		ID: ID(r.need("id")), Kind: r.row.Text("kind"), Title: r.row.Text("title"), Scopes: r.scopes(),
		Blocking: blocking || !r.row.Has("blocking"), Owner: r.row.Text("owner"), NeededBy: r.date("needed_by"),
		Promised: r.date("promised"), Raised: r.date("raised"), Learned: r.date("learned"), Resolved: r.date("resolved"),
	}}
	status := table.Fold(r.row.Text("status"))
	c.Closed = !c.Resolved.IsZero() || slices.Contains([]string{"resolved", "cleared", "removed", "closed", "complete", "done"}, status)
	switch {
	case len(c.Scopes) == 0:
		r.fail("scope", "the constraint has no scope; give a package, an activity, a location or \"project\"")
	case !c.Resolved.IsZero() && c.Resolved.Before(c.Raised):
		r.fail("resolved", "the constraint is resolved before it was raised")
	case !c.Resolved.IsZero() && (status == "open" || status == "reopened"):
		r.fail("status", "the constraint is open but has a date resolved")
	}
	r.once("id", c.ID)
	if r.err == nil {
		r.Constraints = append(r.Constraints, c)
	}
}

// scopes reads the Scope column, or else the narrowest of Package, Activity and
// Location that the row fills.
func (r *reader) scopes() []readiness.Scope {
	var scopes []readiness.Scope
	for item := range strings.FieldsFuncSeq(r.row.Text("scope"), func(c rune) bool { return c == ';' || c == '|' || c == '\n' }) {
		for _, one := range expandScope(table.Plain(item)) {
			scope, err := readiness.ParseScope(one)
			if err != nil {
				r.fail("scope", "%v", err)
				return nil
			}
			scopes = append(scopes, scope)
		}
	}
	for _, source := range [][2]string{{"packages", "package:"}, {"activity", "activity:"}, {"location", "location:"}} {
		if len(scopes) > 0 {
			break
		}
		for _, name := range r.list(source[0]) {
			scopes = append(scopes, readiness.Scope(source[1]+name))
		}
	}
	return scopes
}

// expandScope reads "package:WP-1, WP-2" as two scopes. Other names may hold commas.
func expandScope(item string) []string {
	kind, names, _ := strings.Cut(item, ":")
	if item == "" {
		return nil
	}
	if !slices.Contains([]string{"package", "drawing", "activity"}, table.Fold(kind)) {
		return []string{item}
	}
	var scopes []string
	for name := range strings.SplitSeq(names, ",") {
		if _, err := readiness.ParseScope(name); err != nil {
			name, _, _ = strings.Cut(name, ":") // a scope reaches every revision of a drawing
			name = kind + ":" + name
		}
		scopes = append(scopes, name)
	}
	return scopes
}
