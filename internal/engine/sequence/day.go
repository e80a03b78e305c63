package sequence

import (
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// A Day is a board at some moment of its shift.
type Day struct {
	Board
	Progress
}

// Progress is how far a shift has come. The zero value is its start.
type Progress struct {
	// Now is the time before which nothing more can start.
	Now int `json:"now,omitempty"`
	// Frozen holds, by job, the steps that have begun. No order or disruption
	// moves them.
	Frozen map[string][]Booking `json:"frozen,omitempty"`
}

// Started reports whether any step of the job has begun.
func (p Progress) Started(job string) bool { return len(p.Frozen[job]) > 0 }

// Mend returns a valid order close to the one given. Unknown and repeated ids
// are dropped and missing jobs added at the end; then started jobs move to the
// head, and any job that another must follow is pulled ahead of it.
func (d Day) Mend(order []string) []string {
	index := d.jobIndex()
	wanted := slices.Clone(order)
	for _, job := range d.Jobs {
		wanted = append(wanted, job.ID)
	}
	mended := make([]string, 0, len(d.Jobs))
	placed := map[string]bool{}
	var place func(id string)
	place = func(id string) {
		i, known := index[id]
		if !known || placed[id] {
			return
		}
		placed[id] = true
		if !d.Started(id) {
			for _, before := range d.Jobs[i].After {
				place(before)
			}
		}
		mended = append(mended, id)
	}
	for _, id := range wanted {
		if d.Started(id) {
			place(id)
		}
	}
	for _, id := range wanted {
		place(id)
	}
	return mended
}

// CheckOrder returns the first reason why order cannot replace current.
func (d Day) CheckOrder(order, current []string) error {
	index := d.jobIndex()
	position := make(map[string]int, len(order))
	for i, id := range order {
		if _, known := index[id]; !known {
			return fmt.Errorf("%q is not a delivery on this board", id)
		}
		if _, twice := position[id]; twice {
			return fmt.Errorf("%s is in the order twice", id)
		}
		position[id] = i
	}
	if missing := len(d.Jobs) - len(order); missing > 0 {
		return fmt.Errorf("the order leaves out %s", d.nameMissing(position))
	}
	for i, id := range current {
		if d.Started(id) && order[i] != id {
			return fmt.Errorf("%s has started, so it must stay in place %d", id, i+1)
		}
	}
	for _, job := range d.Jobs {
		for _, before := range job.After {
			if position[before] > position[job.ID] && !d.Started(job.ID) {
				return fmt.Errorf("%s must come after %s", job.ID, before)
			}
		}
	}
	return nil
}

func (d Day) nameMissing(present map[string]int) string {
	var ids []string
	for _, job := range d.Jobs {
		if _, found := present[job.ID]; !found {
			ids = append(ids, job.ID)
		}
	}
	return phrase.First(5, ids, ", ")
}

// Moved counts the places at which two orders of the same jobs differ.
func Moved[T comparable](from, to []T) int {
	moved := 0
	for i := range min(len(from), len(to)) {
		if from[i] != to[i] {
			moved++
		}
	}
	return moved
}
