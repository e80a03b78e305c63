package logistics

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/sequence"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

func init() { action.Subscribe(Module, bookOnRelease) }

// bookOnRelease puts each ordered delivery of a released package on the board
// for its day, if one has not started. What it cannot place stays in the
// dispatcher's inbox: a release never fails for want of a slot.
func bookOnRelease(c *action.Call, released works.Released) error {
	open, err := openBoards(c)
	if err != nil {
		return err
	}
	wanted := needs(released.Package)
	for _, need := range wanted {
		if !need.isOrderLine() || slices.ContainsFunc(open, func(s *shiftItem) bool { return s.Body.serves(need) }) {
			continue
		}
		day := cmp.Or(need.Promised, need.WorkStarts).In(c.Location()).Format(time.DateOnly)
		i := slices.IndexFunc(open, func(s *shiftItem) bool { return s.Body.Phase == Setup && s.Body.Board.Date == day })
		if i >= 0 && !open[i].Body.bookedByHand(need.Package) {
			book(c, open[i], need)
		}
	}
	return nil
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
			if byWay[way] = append(byWay[way], job); len(byWay[way]) > len(alike) {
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
			seen[stage], steps = true, append(steps, sequence.Step{Resource: resource.Name, Duration: assumedMinutes})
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
