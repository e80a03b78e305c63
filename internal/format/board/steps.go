package board

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/format/table"
)

var (
	// stepHeader takes "Dock x2 (min)" apart into name, capacity and unit.
	stepHeader = pattern(`(?i)^(.+?)(?:[ _]+(?:time|duration))?(?:[ _]*[ _(][x×] ?(\d{1,3})\)?)?` +
		`(?:[ _,]*[ _(\[](mins?|minutes|h|hrs?|hours|slots|h?h:mm)\.?[)\]]?)?[ *]*$`)
	siteWord  = pattern(`(?i)gate|dock|\bbays?\b|berth|hoist|crane|forklift|telehandler|\blift|\bpump|laydown|unload|\bprep|dispatch|wash`)
	timedCell = pattern(`(?i)^[\d.,]+ ?(?:mins?|minutes|h|hrs?|hours)$`)
	routeMark = pattern(`\s*(?:->|[>→;,|])\s*`)
	routeStep = pattern(`(?i)^(.+?)[\s:(]+(\d{1,5})\s*(?:m|mins?)?\)?$`)
)

// A stepColumn holds each delivery's time at one resource.
type stepColumn struct {
	key, header, resource, unit string
}

// findStepColumns picks, from the columns that nothing else reads, those that
// hold times at a resource. A number alone could be a weight or a dock's
// number, so something must say that it is a time.
func (r *reader) findStepColumns(t *table.Table, places []int) ([]stepColumn, error) {
	var found []stepColumn
	for _, place := range places {
		header := t.Headers[place]
		fault := func(format string, args ...any) error {
			return &table.Error{
				File:    t.File,
				Sheet:   t.Sheet,
				Line:    t.HeaderLine,
				Column:  header,
				Problem: fmt.Sprintf(format, args...),
			}
		}
		if first, _, twin := strings.Cut(header, ", copy "); twin && slices.ContainsFunc(found, func(c stepColumn) bool { return c.header == first }) {
			return nil, fault("two columns are headed %q; rename one", first)
		}
		parts := stepHeader().FindStringSubmatch(width.Fold.String(header))
		name, unit := parts[1], parts[3]
		if whole := r.resourceNamed(header); whole != "" {
			name, unit = whole, ""
		}
		cells := surveyCells(t, place)
		switch {
		case r.resourceNamed(name) != "" && r.declared, unit != "", cells.timed:
		case !siteWord().MatchString(name) || !cells.numbers:
			continue
		case cells.largest < 5 && r.Board.Unit == sequence.Minutes:
			return nil, fault("its numbers may be times or say which one is used; head it %q, or rename it", name+" (min)")
		default:
			r.notef("The column %q was read as %s at that resource.", header, r.Board.Unit)
		}
		capacity, _ := strconv.Atoi(parts[2])
		resource, err := r.need(name, capacity)
		if err != nil {
			return nil, fault("%v", err)
		}
		found = append(found, stepColumn{key: fmt.Sprint("step ", place), header: header, resource: resource, unit: unit})
	}
	// A Resources table gives the order of the steps, whatever that of the columns.
	slices.SortStableFunc(found, func(a, b stepColumn) int { return r.place(a.resource) - r.place(b.resource) })
	return found, nil
}

func (r *reader) place(resource string) int {
	return slices.IndexFunc(r.Board.Resources, func(other sequence.Resource) bool { return other.Name == resource })
}

type survey struct {
	// timed is set when a cell names a unit of time, and numbers when any is
	// a bare number.
	timed, numbers bool
	largest        float64
}

func surveyCells(t *table.Table, place int) survey {
	var s survey
	for _, row := range t.Rows {
		cell := row.Cells()[place]
		s.timed = s.timed || timedCell().MatchString(cell)
		if parts := hoursMinutes().FindStringSubmatch(cell); parts != nil && slices.Contains([]string{"", "1", "2", "3"}, strings.TrimLeft(parts[1], "0")) {
			// Later than this, 7:30 under "Dock" is more likely a time of day.
			s.numbers, s.largest = true, max(s.largest, 60)
		}
		if number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil {
			s.numbers, s.largest = true, max(s.largest, number)
		}
	}
	return s
}

// need returns the board's name for a resource. In a file that lists none, the
// first mention makes it.
func (r *reader) need(name string, capacity int) (string, error) {
	if known := r.resourceNamed(name); known != "" {
		return known, nil
	}
	if r.declared {
		return "", fmt.Errorf("%.40q is not in the Resources table; add it there, or correct its name", name)
	}
	if len(r.Board.Resources) == sequence.MaxResources {
		return "", fmt.Errorf("a board may have at most %d resources", sequence.MaxResources)
	}
	if capacity == 0 {
		r.notef("%s was taken to serve one delivery at a time.", name)
	}
	r.Board.Resources = append(r.Board.Resources, sequence.Resource{Name: name, Capacity: max(1, capacity)})
	return name, nil
}

// steps reads a row's way across the site: its route, then its resources'
// columns, then its one resource and duration.
func (r *reader) steps(t *table.Table, row table.Row, columns []stepColumn) ([]sequence.Step, error) {
	steps, err := r.route(row)
	if err != nil {
		return nil, err
	}
	for _, c := range columns {
		length, err := duration(row, c.key, cmp.Or(c.unit, t.Unit(c.key)))
		if err != nil {
			return nil, err
		}
		if length > 0 {
			steps = append(steps, sequence.Step{Resource: c.resource, Duration: length})
		}
	}
	length, err := duration(row, "duration", t.Unit("duration"))
	switch {
	case err != nil:
		return nil, err
	case length == 0 || !row.Has("resource") && len(steps) > 0:
		if row.Has("resource") || length > 0 {
			r.notef("Rows that give only one of Resource and Duration got no step from them.")
		}
		return steps, nil
	case !row.Has("resource") && t.Has("resource"):
		return nil, row.Errorf("resource", "the row gives a duration but no resource")
	}
	resource, err := r.need(cmp.Or(row.Text("resource"), "Unloading"), 0)
	if err != nil {
		return nil, row.Errorf("resource", "%v", err)
	}
	return append(steps, sequence.Step{Resource: resource, Duration: length}), nil
}

// route reads "Gate 5 > Dock 30".
func (r *reader) route(row table.Row) ([]sequence.Step, error) {
	if !row.Has("route") {
		return nil, nil
	}
	var steps []sequence.Step
	for _, text := range routeMark().Split(row.Text("route"), -1) {
		parts := routeStep().FindStringSubmatch(text)
		if parts == nil || r.resourceNamed(text) != "" {
			return nil, row.Errorf("route", "%.40q has no minutes; write the route as Gate 5 > Dock 30", text)
		}
		resource, err := r.need(parts[1], 0)
		if err != nil {
			return nil, row.Errorf("route", "%v", err)
		}
		length, _ := strconv.Atoi(parts[2])
		steps = append(steps, sequence.Step{Resource: resource, Duration: length})
	}
	return steps, nil
}
