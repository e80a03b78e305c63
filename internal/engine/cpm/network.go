package cpm

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
)

// maxTableDays bounds the memory of all calendars in use, at some 16 bytes a day.
const maxTableDays = 20_000_000

// A Network is a schedule prepared for passes. It is safe for concurrent use;
// the schedule must not change afterwards.
type Network struct {
	Schedule *Schedule

	calendars  []*calendar.Calendar // nil where unused
	continuous *calendar.Calendar
	tableDays  int

	nodes    []node // as Schedule.Activities
	edges    []edge // as Schedule.Links
	incoming adjacency
	outgoing adjacency
	order    []int32 // predecessors first, without the activities that only span others
	late     []int32 // those of order that are as late as possible, successors first
}

// adjacency lists each activity's links, all in one array.
type adjacency struct{ first, links []int32 }

func (a *adjacency) of(i int32) []int32 { return a.links[a.first[i]:a.first[i+1]] }

func newAdjacency(s *Schedule, owner func(*Link) int) adjacency {
	a := adjacency{first: make([]int32, len(s.Activities)+1), links: make([]int32, len(s.Links))}
	for i := range s.Links {
		a.first[owner(&s.Links[i])+1]++
	}
	for i := range s.Activities {
		a.first[i+1] += a.first[i]
	}
	next := slices.Clone(a.first)
	for i := range s.Links {
		activity := owner(&s.Links[i])
		a.links[next[activity]] = int32(i)
		next[activity]++
	}
	return a
}

// Compile checks a schedule and prepares it. A loop in the logic is a *LoopError.
func Compile(s *Schedule) (*Network, error) {
	if err := s.check(); err != nil {
		return nil, err
	}
	continuous := calendar.Continuous()
	n := &Network{
		Schedule:   s,
		calendars:  make([]*calendar.Calendar, len(s.Calendars)),
		continuous: calendar.New(&continuous),
		nodes:      make([]node, len(s.Activities)),
		edges:      make([]edge, len(s.Links)),
		incoming:   newAdjacency(s, func(l *Link) int { return l.To }),
		outgoing:   newAdjacency(s, func(l *Link) int { return l.From }),
	}
	if err := n.prepareCalendars(); err != nil {
		return nil, err
	}
	for i := range s.Activities {
		n.nodes[i] = n.newNode(i)
	}
	for _, link := range s.Outside {
		n.nodes[link.Activity].tie(link, s.Activities[link.Activity].Status)
	}
	for i := range s.Links {
		n.edges[i] = n.newEdge(&s.Links[i])
	}
	return n, n.sort()
}

func (s *Schedule) check() error {
	switch {
	case len(s.Activities) > MaxActivities || len(s.Links) > MaxLinks:
		return fmt.Errorf("the schedule has %d activities and %d links; the limits are %d and %d",
			len(s.Activities), len(s.Links), MaxActivities, MaxLinks)
	case s.Calendar < 0 || s.Calendar >= len(s.Calendars):
		return errors.New("the schedule has no default calendar")
	case s.Now() == 0 && len(s.Activities) > 0:
		return errors.New("the schedule has neither a start date nor a data date")
	}
	for i := range s.Activities {
		a := &s.Activities[i]
		if a.Remaining < 0 || a.Remaining > MaxDuration {
			return fmt.Errorf("%s has a remaining duration of %g hours; it must be from zero to a hundred years", a.Label(), a.Remaining.Hours())
		}
	}
	for _, link := range s.Links {
		if max(link.Lag, -link.Lag) > MaxDuration {
			return fmt.Errorf("the link from %s to %s has a lag of over a hundred years", s.Activities[link.From].Code, s.Activities[link.To].Code)
		}
	}
	return nil
}

func (n *Network) prepareCalendars() error {
	s := n.Schedule
	n.prepareCalendar(s.Calendar)
	for i := range s.Activities {
		n.prepareCalendar(s.Activities[i].Calendar)
		for _, crew := range s.Activities[i].Crews {
			n.prepareCalendar(crew.Calendar)
		}
		if n.tableDays > maxTableDays {
			return fmt.Errorf("the calendars in use have exceptions that span over %d days in all", maxTableDays)
		}
	}
	return nil
}

func (n *Network) prepareCalendar(i int) {
	if n.calendars[i] == nil && n.tableDays <= maxTableDays {
		n.calendars[i] = calendar.New(&n.Schedule.Calendars[i])
		n.tableDays += n.Schedule.Calendars[i].TableDays()
	}
}

// Calendar returns the prepared calendar of activity i, or the project's for None.
func (n *Network) Calendar(i int) *calendar.Calendar {
	if i == None {
		return n.calendars[n.Schedule.Calendar]
	}
	return n.nodes[i].calendar
}

// LagCalendar returns the calendar on which a link's lag is counted.
func (n *Network) LagCalendar(link int) *calendar.Calendar { return n.edges[link].calendar }

// LagDays returns a link's lag in displayed days.
func (n *Network) LagDays(link int) float64 {
	return n.lagDefinition(link).Days(n.Schedule.Links[link].Lag)
}

// LagOfDays returns the lag that so many displayed days make on a link.
func (n *Network) LagOfDays(link int, days float64) Minutes {
	return n.lagDefinition(link).FromDays(days)
}

func (n *Network) lagDefinition(link int) *calendar.Definition {
	if i := n.Schedule.lagCalendar(&n.Schedule.Links[link]); i != None {
		return &n.Schedule.Calendars[i]
	}
	return &calendar.Definition{DayLength: calendar.FullDay}
}

// Incoming returns the links into activity i. The caller must not change the list.
func (n *Network) Incoming(i int) []int32 { return n.incoming.of(int32(i)) }

// Outgoing returns the links out of activity i. The caller must not change the list.
func (n *Network) Outgoing(i int) []int32 { return n.outgoing.of(int32(i)) }

// Downstream returns every activity that waits, directly or not, for one of
// the given ones, nearest first.
func (n *Network) Downstream(activities ...int) []int {
	seen := make([]bool, len(n.nodes))
	queue := slices.Clone(activities)
	for head := 0; head < len(queue); head++ {
		for _, link := range n.Outgoing(queue[head]) {
			if e := &n.edges[link]; e.logic && !seen[e.to] {
				seen[e.to] = true
				queue = append(queue, int(e.to))
			}
		}
	}
	return queue[len(activities):]
}

// sort orders the activities by Kahn's method. It keeps to the file's order
// where it can, so that a pass reads memory from one end to the other.
func (n *Network) sort() error {
	waiting := make([]int32, len(n.nodes))
	for i := range n.edges {
		if n.edges[i].logic {
			waiting[n.edges[i].to]++
		}
	}
	n.order = make([]int32, 0, len(n.nodes))
	for i := range int32(len(n.nodes)) {
		if waiting[i] == 0 && !n.nodes[i].kind.Spans() {
			n.release(i, waiting)
		}
	}
	if stuck := slices.IndexFunc(waiting, func(count int32) bool { return count > 0 }); stuck >= 0 {
		return n.loopBehind(int32(stuck), waiting)
	}
	for _, i := range slices.Backward(n.order) {
		if a := &n.Schedule.Activities[i]; a.Status == NotStarted && a.Has(AsLateAsPossible) {
			n.late = append(n.late, i)
		}
	}
	return nil
}

// release appends an activity to the order, and then those earlier in the file that waited only for it.
func (n *Network) release(i int32, waiting []int32) {
	head := len(n.order)
	for n.order = append(n.order, i); head < len(n.order); head++ {
		for _, link := range n.outgoing.of(n.order[head]) {
			if e := &n.edges[link]; e.logic {
				if waiting[e.to]--; waiting[e.to] == 0 && e.to < i {
					n.order = append(n.order, e.to)
				}
			}
		}
	}
}

// loopBehind walks back from an unsorted activity. Each has an unsorted
// predecessor, so the walk must meet itself.
func (n *Network) loopBehind(at int32, waiting []int32) error {
	var walk []string
	visited := map[int32]int{}
	for {
		if first, again := visited[at]; again {
			members := walk[first:]
			slices.Reverse(members[1:])
			return &LoopError{Members: members}
		}
		visited[at] = len(walk)
		walk = append(walk, n.Schedule.Activities[at].Code)
		for _, link := range n.incoming.of(at) {
			if e := &n.edges[link]; e.logic && waiting[e.from] > 0 {
				at = e.from
				break
			}
		}
	}
}

// A LoopError names activities that wait for each other, in the order of their links.
type LoopError struct{ Members []string }

func (e *LoopError) Error() string {
	const most = 100
	shown := e.Members
	if len(shown) > most {
		shown = append(slices.Clone(shown[:most]), fmt.Sprintf("%d more", len(shown)-most))
	}
	return fmt.Sprintf("the logic has a loop: %s → %s; remove one of these links", strings.Join(shown, " → "), e.Members[0])
}
