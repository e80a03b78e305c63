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

	ordered bool // it is a line of an order, and not a guess at the whole package
}

type unbookedList struct {
	Deliveries []Unbooked `json:"deliveries"`
}

// needs gives one delivery for each order line that is still to come, or one
// for the whole of a package that lists no orders.
func needs(p works.Package) []Unbooked {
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
	var lines []Unbooked
	for i, d := range p.Deliveries {
		if d.Complete {
			continue
		}
		line := whole
		line.Promised, line.ordered = d.Promised, true
		line.ID = fmt.Sprintf("%s.%d", whole.ID, i+1)
		line.Company = phrase.Clip(cmp.Or(d.Supplier, p.Company), 200)
		line.Name = phrase.Clip(strings.TrimSpace(fmt.Sprintf("%s, %s %s", cmp.Or(d.Item, d.Order), d.Needed.Sub(d.Usable), d.Unit)), 200)
		lines = append(lines, line)
	}
	return lines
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
	for _, p := range released {
		for _, need := range needs(p) {
			if !slices.ContainsFunc(shifts, func(s *shiftItem) bool { return s.Body.serves(need) }) {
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
		if need.ordered {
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

// serves reports whether the delivery is on this board, and was not missed there.
func (s Shift) serves(need Unbooked) bool {
	job, found := s.Board.Job(need.ID)
	return found && job.Package == need.Package && !slices.Contains(s.Held, need.ID)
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
		b.Jobs = append(b.Jobs, s.Body.jobFor(unbooked.Deliveries[i], in.Steps, c.Location()))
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
	if due := 60*starts.Hour() + starts.Minute(); starts.Format(time.DateOnly) == s.Board.Date && job.Arrival < due && due < s.Board.End {
		job.Deadline = due
	}
	return job
}
