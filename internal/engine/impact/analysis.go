package impact

import (
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// Bounds on the size of an analysis, which is stored with each option.
const (
	maxMilestones = 30
	maxPath       = 40
)

// An Analysis says what changes do to a schedule.
type Analysis struct {
	Summary string `json:"summary"`
	// Finish is the project's finish, or the completion milestone's if one is named.
	Finish     Move        `json:"finish"`
	Milestones []Move      `json:"milestones" doc:"The contract milestones, then other milestones that move."`
	Float      []FloatUse  `json:"float" doc:"Float on the activities that the changes name."`
	Path       []Bar       `json:"path" doc:"The fragnet and the driving path through it, earliest first."`
	PathHidden int         `json:"path_hidden" doc:"Activities left out of the middle of a long path."`
	PathGap    int         `json:"path_gap,omitempty" doc:"The row before which they are left out."`
	Moved      int         `json:"moved" doc:"How many existing activities have other dates."`
	DataDate   cpm.Time    `json:"data_date"`
	Mitigation *Mitigation `json:"mitigation,omitempty"`
	// Alone is set when several changes are tried together.
	Alone []Alone  `json:"alone,omitempty" doc:"What each change would do by itself."`
	Notes []string `json:"notes,omitempty"`
}

// A Move is a date before and after.
type Move struct {
	Code         string   `json:"code,omitempty"`
	Name         string   `json:"name"`
	Before       cpm.Time `json:"before"`
	After        cpm.Time `json:"after"`
	CalendarDays int      `json:"calendar_days" doc:"The delay; negative is earlier."`
	WorkingDays  float64  `json:"working_days"`
	Contract     bool     `json:"contract,omitempty"`
	Due          cpm.Time `json:"due,omitempty" doc:"The date that the schedule requires."`
	DaysLate     int      `json:"days_late,omitempty" doc:"Calendar days past the due date, after the change."`
}

// FloatUse is an activity's total float before and after, in working days.
type FloatUse struct {
	Code   string  `json:"code"`
	Name   string  `json:"name"`
	Before float64 `json:"before"`
	After  float64 `json:"after"`
	Used   float64 `json:"used"`
	// RunsOut is where a delay to the project begins.
	RunsOut cpm.Time `json:"runs_out" doc:"Its late finish before the change."`
}

// A Bar is one row of the chart. A step of a fragnet has no dates before.
type Bar struct {
	Code         string   `json:"code"`
	Name         string   `json:"name"`
	Kind         string   `json:"kind" enum:"activity,milestone,work,lead"`
	StartBefore  cpm.Time `json:"start_before,omitempty"`
	FinishBefore cpm.Time `json:"finish_before,omitempty"`
	Start        cpm.Time `json:"start"`
	Finish       cpm.Time `json:"finish"`
	Longest      bool     `json:"longest" doc:"On the longest path after the change."`
}

// Mitigation is what the shortened and overlapped activities win back.
type Mitigation struct {
	FinishWithout cpm.Time `json:"finish_without"`
	CalendarDays  int      `json:"calendar_days"`
	WorkingDays   float64  `json:"working_days"`
	BuysNothing   bool     `json:"buys_nothing" doc:"Neither the finish nor a contract milestone gains."`
}

// Alone is the delay to the finish from one of several changes.
type Alone struct {
	ID           string  `json:"id"`
	Name         string  `json:"name,omitempty"`
	CalendarDays int     `json:"calendar_days"`
	WorkingDays  float64 `json:"working_days"`
}

// Analyse tries the changes together and saves nothing. An error is a fault in a change.
func Analyse(before *cpm.Result, contract Contract, changes ...Change) (*Analysis, error) {
	after, notes, err := Apply(before, changes...)
	if err != nil {
		return nil, err
	}
	c := comparison{before: before, after: after, contract: contract, target: contract.Target(before)}
	a := &Analysis{Finish: c.move(c.target), Milestones: c.milestones(), DataDate: before.Schedule.Now(), Notes: notes}
	named := namedActivities(before, changes)
	a.Float = c.floatUse(named)
	a.Path = c.chart(named)
	for i := range before.Dates {
		if c.moved(i) {
			a.Moved++
		}
	}
	a.Notes = append(a.Notes, c.warnings()...)
	if !tiesAreSound(before, changes) {
		a.Notes = append(a.Notes, "With no duration at all, the steps' links already move the finish. A scheduler should review how they are tied in.")
	}
	if a.Mitigation, err = c.mitigation(changes); err != nil {
		return nil, err
	}
	if len(changes) > 1 {
		a.Alone = c.alone(changes)
	}
	a.Summary = summarise(a)
	a.Abridge(maxPath)
	return a, nil
}

// tiesAreSound is the practice's test of a fragnet: inserted with no duration, it moves nothing.
func tiesAreSound(before *cpm.Result, changes []Change) bool {
	var bare []Change
	for _, c := range changes {
		if len(c.Steps) > 0 {
			bare = append(bare, Change{ID: c.ID, Steps: c.Steps, Activities: c.Activities, Placement: c.Placement})
		}
	}
	tied, _, err := Apply(before, bare...)
	if err != nil || len(bare) == 0 {
		return err == nil
	}
	s := tied.Schedule.Clone()
	for step := len(before.Dates); step < len(s.Activities); step++ {
		s.Activities[step].Type, s.Activities[step].Remaining = cpm.FinishMilestone, 0
	}
	empty, err := cpm.Compute(s)
	return err == nil && before.Calendar(cpm.None).Work(before.Finish, empty.Finish) <= 0
}
