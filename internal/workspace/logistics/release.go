package logistics

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

func init() {
	action.Subscribe(Module, bookOnRelease)
	action.Subscribe(Module, warnOfEndedRelease)
}

// bookOnRelease puts each ordered delivery of a released package on the board
// for its day, if one has not started. What it cannot place stays in the
// dispatcher's inbox: a release never fails for want of a slot.
func bookOnRelease(c *action.Call, released works.Released) error {
	shifts, err := Shifts.List(c, item.Query{})
	if err != nil {
		return err
	}
	for _, need := range needs(released.Package, bookingsOn(shifts)) {
		if need.line == "" || need.isServed(shifts) {
			continue
		}
		day := cmp.Or(need.Promised, need.WorkStarts).In(c.Location()).Format(time.DateOnly)
		i := slices.IndexFunc(shifts, func(s *shiftItem) bool {
			return s.Body.Phase == Setup && s.Body.Board.Date == day && !s.Body.isTraining()
		})
		if i >= 0 && !shifts[i].Body.bookedByHand(need.Package) {
			book(c, shifts[i], need)
		}
	}
	return nil
}

// warnOfEndedRelease tells the dispatcher of goods still to come for work that may
// no longer start. Whether to turn them away is the dispatcher's to say.
func warnOfEndedRelease(c *action.Call, ended works.ReleaseEnded) error {
	open, err := openBoards(c)
	for _, s := range open {
		var coming []string
		for _, job := range s.Body.Board.Jobs {
			if strings.EqualFold(job.Package, ended.Package) && !s.Body.Progress.Started(job.ID) {
				coming = append(coming, job.ID)
			}
		}
		if len(coming) == 0 {
			continue
		}
		text := fmt.Sprintf("%s is no longer released. Check whether %s should still come.", ended.Package, brief(coming, ", "))
		s.Body.Log = append(s.Body.Log, Event{At: s.Body.now(), Text: text, By: c.Actor.Author(), Recorded: c.Now})
		s.Save()
	}
	return err
}

// bookedByHand reports whether the board carries the package's goods under ids
// of the dispatcher's own, such as one for each load of concrete.
func (s Shift) bookedByHand(id string) bool {
	return slices.ContainsFunc(s.Board.Jobs, func(job sequence.Job) bool {
		return strings.EqualFold(job.Package, id) && !strings.HasPrefix(job.ID, id+".")
	})
}

func book(c *action.Call, s *shiftItem, need Unbooked) {
	b := s.Body.Board
	steps, source := likelySteps(b, need)
	b.Jobs = append(slices.Clone(b.Jobs), s.Body.jobFor(need, steps, c.Location()))
	if b.Check() != nil {
		return
	}
	s.Body.Board = b
	s.Body.noteLine(need)
	s.Body.Order = s.Body.day().Mend(s.Body.Order)
	text := fmt.Sprintf("%s was booked when %s was released. Check its steps: %s.", need.ID, need.Package, source)
	s.Body.Log = append(s.Body.Log, Event{At: b.Start, Text: text, By: c.Actor.Author(), Recorded: c.Now})
	s.Save()
}

// likelySteps copies the way across the site from a delivery of the same
// supplier, or else the middling one of those that go the board's commonest way.
func likelySteps(b sequence.Board, need Unbooked) (steps []sequence.Step, source string) {
	alike := slices.DeleteFunc(slices.Clone(b.Jobs), func(job sequence.Job) bool {
		return need.Company == "" || !strings.EqualFold(job.Company, need.Company)
	})
	if len(alike) == 0 {
		byWay := map[string][]sequence.Job{}
		for _, job := range b.Jobs {
			way := wayOf(job)
			byWay[way] = append(byWay[way], job)
			if len(byWay[way]) > len(alike) {
				alike = byWay[way]
			}
		}
	}
	if len(alike) > 0 {
		slices.SortStableFunc(alike, func(a, b sequence.Job) int { return cmp.Compare(minutesOf(a), minutesOf(b)) })
		model := alike[len(alike)/2]
		return slices.Clone(model.Steps), "they are copied from " + model.ID
	}
	const assumedMinutes = 15
	seen := map[string]bool{}
	for _, resource := range b.Resources {
		if stage := cmp.Or(resource.Stage, resource.Name); !seen[stage] {
			seen[stage] = true
			steps = append(steps, sequence.Step{Resource: resource.Name, Duration: assumedMinutes})
		}
	}
	return steps, fmt.Sprintf("they assume %d minutes at each stage", assumedMinutes)
}

func wayOf(job sequence.Job) string {
	var resources []string
	for _, step := range job.Steps {
		resources = append(resources, step.Resource)
	}
	return strings.Join(resources, " > ")
}

func minutesOf(job sequence.Job) (total int) {
	for _, step := range job.Steps {
		total += step.Duration
	}
	return total
}
