package cpm

import (
	"errors"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
)

// maxTableDays bounds the memory of all calendars in use, at some 50 bytes a day.
const maxTableDays = 8_000_000

// A Network is a schedule prepared for passes. It is safe for concurrent use;
// the schedule must not change afterwards.
type Network struct {
	Schedule *Schedule

	calendars  []*calendar.Calendar // nil where unused
	continuous *calendar.Calendar
	tableDays  int

	nodes    []node  // as Schedule.Activities
	edges    []edge  // grouped by successor, as incoming lists them
	slots    []int32 // where each link is in edges
	incoming adjacency
	outgoing adjacency
	order    []int32 // predecessors first, without the activities that only span others
	late     []int32 // those of order that are as late as possible, successors first
}

// adjacency lists each activity's links, all in one array.
type adjacency struct{ first, links []int32 }

func (a *adjacency) of(i int32) []int32 { return a.links[a.first[i]:a.first[i+1]] }

// slots returns where an activity's links begin and end in the array.
func (a *adjacency) slots(i int32) (first, end int32) { return a.first[i], a.first[i+1] }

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
		slots:      make([]int32, len(s.Links)),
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
	for slot, link := range n.incoming.links {
		e := n.newEdge(&s.Links[link])
		n.edges[slot], n.slots[link] = e, int32(slot)
		n.nodes[e.from].linked = n.nodes[e.from].linked || e.backward
	}
	return n, n.sort()
}

func (n *Network) edge(link int32) *edge { return &n.edges[n.slots[link]] }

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
func (n *Network) LagCalendar(link int) *calendar.Calendar { return n.edge(int32(link)).calendar }

// LagDays returns a link's lag in displayed days.
func (n *Network) LagDays(link int) float64 {
	return n.lagDefinition(link).Days(n.Schedule.Links[link].Lag)
}

// LagOfDays returns the lag that so many displayed days make on a link.
func (n *Network) LagOfDays(link int, days float64) Minutes {
	return n.lagDefinition(link).FromDays(days)
}

func (n *Network) lagDefinition(link int) *calendar.Definition {
	if i := n.Schedule.LagCalendarOf(&n.Schedule.Links[link]); i != None {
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
			if e := n.edge(link); e.logic && !seen[e.to] {
				seen[e.to] = true
				queue = append(queue, int(e.to))
			}
		}
	}
	return queue[len(activities):]
}
