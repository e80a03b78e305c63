package logistics

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// holdMissedPackages raises a constraint once a delivery has missed for certain:
// it is not coming, its deadline has passed, or the shift has closed with it
// late. A forecast alone holds nothing. Only changes are sent, so that a
// constraint which a person has cleared stays cleared.
func holdMissedPackages(c *action.Call, s *shiftItem) error {
	missed := s.Body.missedForPackages()
	for _, id := range s.Body.Held {
		if !slices.Contains(missed, id) {
			if err := action.Emit(c, works.Lift{Origin: s.Ref, Key: id, Why: id + " is no longer missed."}); err != nil {
				return err
			}
		}
	}
	var held []string
	for _, id := range missed {
		holds := slices.Contains(s.Body.Held, id)
		if !holds {
			var err error
			if holds, err = hold(c, s, id); err != nil {
				return err
			}
		}
		if holds {
			held = append(held, id)
		}
	}
	s.Body.Held = held
	return nil
}

func (s Shift) missedForPackages() []string {
	if s.isTraining() || s.Phase == Setup {
		return nil
	}
	var missed []string
	for _, visit := range s.day().Evaluate(s.Order, s.actual()).Visits {
		certain := s.Phase == Closed || s.Progress.Now >= visit.Due || slices.Contains(s.Happened.NoShows, visit.Job)
		if job, _ := s.Board.Job(visit.Job); job.Package != "" && visit.Status.Late() && certain {
			missed = append(missed, job.ID)
		}
	}
	return missed
}

// hold reports false if the delivery names a package that the project lacks.
func hold(c *action.Call, s *shiftItem, id string) (bool, error) {
	job, _ := s.Body.Board.Job(id)
	packages, err := works.Packages(c.Unscoped(), works.Query{IDs: []string{job.Package}})
	if err != nil || len(packages) == 0 {
		return false, err
	}
	return true, action.Emit(c, works.Hold{
		Origin:   s.Ref,
		Key:      id,
		Title:    phrase.Clip(phrase.Join(" ", "Missed delivery", job.ID, job.Name), 200),
		Kind:     "material",
		Packages: []string{packages[0].ID},
		NeededBy: packages[0].Start,
	})
}
