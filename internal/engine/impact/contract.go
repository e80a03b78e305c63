package impact

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// A Contract says which dates matter. Its zero value lets the schedule say.
type Contract struct {
	Completion string   `json:"completion,omitempty" doc:"The milestone whose date is the contract's completion. The default is the last activity's finish."`
	Milestones []string `json:"milestones,omitempty" maxItems:"30" doc:"The default is every milestone that has a required date or no successor."`
}

// Target returns the completion milestone, or cpm.None for the project's
// finish if none is named or it has been reached.
func (c Contract) Target(r *cpm.Result) int {
	if i, ok := r.Find(c.Completion); ok && r.Schedule.Activities[i].Open() {
		return i
	}
	return cpm.None
}

// Holds reports whether activity i is a contract milestone.
func (c Contract) Holds(r *cpm.Result, i int) bool {
	a := &r.Schedule.Activities[i]
	if a.Code == c.Completion || len(c.Milestones) > 0 {
		return a.Code == c.Completion || slices.Contains(c.Milestones, a.Code)
	}
	return a.Type.Milestone() && (Due(r, i) != 0 || len(r.Outgoing(i)) == 0)
}

// Due returns the date by which activity i must finish, or the project for
// cpm.None: its Must Finish By date, or else that of its last activity.
func Due(r *cpm.Result, i int) cpm.Time {
	if i == cpm.None {
		path := r.DrivingPath(cpm.None)
		if must := r.Schedule.MustFinish; must != 0 || len(path) == 0 {
			// Midnight means the evening before.
			return min(must, max((must.FinishDay()+1).Start()-1, 0))
		}
		i = path[len(path)-1].Activity
	}
	a := &r.Schedule.Activities[i]
	for _, c := range a.Constraints {
		if c.Type.CapsLateDates() && (a.Type.Milestone() || !c.Type.OnStart()) {
			return c.Date
		}
	}
	return 0
}
