package logistics

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "list_unbooked_deliveries",
		Description: "List the deliveries that released work packages need and that are on no board.",
		Roles:       access.Insiders,
		Unlisted:    true,
		Region:      regionBuilder,
	}, listUnbooked)
	action.On(Module, Shifts, action.Spec{
		Name:        "book_packages",
		Description: "Put deliveries of released work packages on a board.",
		Effect:      action.Edits,
		Person:      true,
		Region:      regionBuilder,
	}, untilClosed, bookPackages)
	Module.Provide(action.Inbox(awaitingBooking))
}

// An Unbooked is a delivery that a released package needs.
type Unbooked struct {
	ID          string    `json:"id"`
	Name        string    `json:"name"`
	Company     string    `json:"company,omitempty"`
	Destination string    `json:"destination,omitempty"`
	Package     string    `json:"package"`
	WorkStarts  time.Time `json:"work_starts,omitzero"`
	Promised    time.Time `json:"promised,omitzero"`

	line string // names its line of an order; empty for a guess at the whole package
}

type unbookedList struct {
	Deliveries []Unbooked `json:"deliveries"`
}

// needs gives one delivery for each order line that is still to come, or one
// for the whole of a package that lists no orders.
func needs(p works.Package, booked bookings) []Unbooked {
	whole := Unbooked{
		ID:          phrase.Clip(p.ID, 36),
		Name:        phrase.Clip(p.Title, 200),
		Company:     phrase.Clip(p.Company, 200),
		Destination: phrase.Clip(p.Location, 200),
		Package:     p.ID,
		WorkStarts:  p.Start,
	}
	if len(p.Deliveries) == 0 {
		return []Unbooked{whole}
	}
	names := lineNames(p)
	ids := booked.deliveryIDs(whole.ID, names)
	var lines []Unbooked
	for i, d := range p.Deliveries {
		if d.Complete {
			continue
		}
		line := whole
		line.ID, line.line, line.Promised = ids[i], names[i], d.Promised
		line.Company = phrase.Clip(cmp.Or(d.Supplier, p.Company), 200)
		line.Name = phrase.Clip(strings.TrimSpace(fmt.Sprintf("%s, %s %s", cmp.Or(d.Item, d.Order), d.Needed.Sub(d.Usable), d.Unit)), 200)
		lines = append(lines, line)
	}
	return lines
}

// lineNames names a package's order lines so that other orders may come and go.
func lineNames(p works.Package) []string {
	names := make([]string, len(p.Deliveries))
	seen := map[string]int{}
	for i, d := range p.Deliveries {
		name := strings.ToLower(p.ID + "/" + d.Order + "/" + d.Item)
		seen[name]++
		names[i] = fmt.Sprintf("%s/%d", name, seen[name])
	}
	return names
}

// bookings holds the delivery ids that order lines have been booked under, on any shift.
type bookings struct {
	idOfLine map[string]string
	taken    map[string]bool
}

func bookingsOn(shifts []*shiftItem) bookings {
	b := bookings{idOfLine: map[string]string{}, taken: map[string]bool{}}
	for _, s := range shifts {
		for id, line := range s.Body.Lines {
			b.idOfLine[line], b.taken[id] = id, true
		}
	}
	return b
}

// deliveryIDs numbers order lines within their package. One that has been booked
// keeps its id, and no other line is given that id.
func (b bookings) deliveryIDs(prefix string, lines []string) []string {
	ids := make([]string, len(lines))
	number := 0
	for i, line := range lines {
		ids[i] = b.idOfLine[line]
		for ids[i] == "" {
			number++
			if id := fmt.Sprintf("%s.%d", prefix, number); !b.taken[id] {
				ids[i] = id
			}
		}
	}
	return ids
}

func listUnbooked(c *action.Call, _ action.None) (unbookedList, error) {
	released, err := works.Packages(c, works.Query{ReleasedOnly: true})
	if err != nil || len(released) == 0 {
		return unbookedList{}, err
	}
	shifts, err := Shifts.List(c, item.Query{})
	if err != nil {
		return unbookedList{}, err
	}
	var list unbookedList
	booked := bookingsOn(shifts)
	for _, p := range released {
		for _, need := range needs(p, booked) {
			if !need.isServed(shifts) {
				list.Deliveries = append(list.Deliveries, need)
			}
		}
	}
	return list, nil
}

// awaitingBooking reminds dispatchers of ordered goods that released work needs,
// on the latest board that is still open.
func awaitingBooking(c *action.Call) ([]action.Need, error) {
	if !c.Actor.Role.Among(access.Superintendent) {
		return nil, nil
	}
	open, err := openBoards(c)
	if len(open) == 0 {
		return nil, err
	}
	unbooked, err := listUnbooked(c, action.None{})
	var packages []string
	for _, need := range unbooked.Deliveries {
		if need.line != "" {
			packages = append(packages, need.Package)
		}
	}
	if len(packages) == 0 {
		return nil, err
	}
	latest := open[len(open)-1]
	link, err := c.Link(latest.Ref)
	text := "Book the deliveries of released work: " + brief(slices.Compact(packages), ", ")
	return []action.Need{{Kind: "booking", ID: latest.ID, Text: text, Link: link, Since: latest.Updated}}, err
}

func (need Unbooked) isServed(shifts []*shiftItem) bool {
	return slices.ContainsFunc(shifts, func(s *shiftItem) bool { return s.Body.serves(need) })
}

// serves reports whether the delivery is on this board, and gets through there, however late.
func (s Shift) serves(need Unbooked) bool {
	job, found := s.Board.Job(need.ID)
	if !found || !strings.EqualFold(job.Package, need.Package) {
		return false
	}
	if !slices.Contains(s.Held, need.ID) {
		return true
	}
	visit, _ := s.day().Evaluate(s.Order, s.actual()).Visit(need.ID)
	return visit.Status != sequence.Unserved
}

// noteLine records which order line a delivery that has been booked is for.
func (s *Shift) noteLine(need Unbooked) {
	if need.line == "" {
		return
	}
	if s.Lines == nil {
		s.Lines = map[string]string{}
	}
	s.Lines[need.ID] = need.line
}

type bookInput struct {
	Deliveries []string        `json:"deliveries" minItems:"1" maxItems:"1000" doc:"Ids from list_unbooked_deliveries."`
	Steps      []sequence.Step `json:"steps" minItems:"1" doc:"The way that each of them takes across the site."`
}

func bookPackages(c *action.Call, s *shiftItem, in bookInput) (phaseResult, error) {
	unbooked, err := listUnbooked(c, action.None{})
	if err != nil {
		return phaseResult{}, err
	}
	b := s.Body.Board
	b.Jobs = slices.Clone(b.Jobs)
	for _, id := range in.Deliveries {
		i := slices.IndexFunc(unbooked.Deliveries, func(need Unbooked) bool { return need.ID == id })
		if i < 0 {
			return phaseResult{}, refusal.New(refusal.PreconditionFailed, "%.60q is on a board already, or its package is not released.", id).
				Then("Open the list again and choose from it.")
		}
		if _, there := b.Job(id); there {
			return phaseResult{}, refusal.New(refusal.PreconditionFailed, "%s has a delivery %s already.", s.ID, id).
				Then("Book it on another shift or, if it is coming after all, record when it is expected.")
		}
		need := unbooked.Deliveries[i]
		b.Jobs = append(b.Jobs, s.Body.jobFor(need, in.Steps, c.Location()))
		s.Body.noteLine(need)
	}
	return saveBoard(c, s, boardInput{b})
}

// jobFor lets a delivery be called for any time of the shift. It is due when
// its work starts, if that is within the shift.
func (s Shift) jobFor(need Unbooked, steps []sequence.Step, zone *time.Location) sequence.Job {
	job := sequence.Job{
		ID: need.ID, Name: need.Name, Company: need.Company, Destination: need.Destination, Package: need.Package,
		Arrival: s.now(), ArriveBy: max(s.Board.End, s.now()), Steps: steps,
	}
	starts := need.WorkStarts.In(zone)
	due := 60*starts.Hour() + starts.Minute()
	if starts.Format(time.DateOnly) == s.Board.Date && job.Arrival < due && due < s.Board.End {
		job.Deadline = due
	}
	return job
}
