package impact

import (
	"cmp"
	"math"
	"slices"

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

// A comparison holds a schedule and the same one changed, whose existing
// activities have the same indexes.
type comparison struct {
	before, after *cpm.Result
	contract      Contract
	target        int
}

func (c comparison) moved(i int) bool {
	was, is, days := &c.before.Dates[i], &c.after.Dates[i], c.before.Calendar(i)
	return days.Work(was.Start, is.Start) != 0 || days.Work(was.Finish, is.Finish) != 0
}

func (c comparison) move(i int) Move {
	m := Move{Name: "Project finish", Before: c.before.FinishOf(i), After: c.after.FinishOf(i), Due: Due(c.before, i)}
	if i != cpm.None {
		a := &c.before.Schedule.Activities[i]
		m.Code, m.Name, m.Contract = a.Code, a.Name, c.contract.Holds(c.before, i)
	}
	m.CalendarDays = calendarDays(m.Before, m.After)
	m.WorkingDays = c.before.Days(i, c.before.Calendar(i).Work(m.Before, m.After))
	if m.Due != 0 {
		m.DaysLate = max(calendarDays(m.Due, m.After), 0)
	}
	return m
}

func (c comparison) milestones() []Move {
	moves := []Move{}
	for i := range c.before.Schedule.Activities {
		a := &c.before.Schedule.Activities[i]
		if a.Open() && (c.contract.Holds(c.before, i) || (a.Type.Milestone() && c.moved(i))) {
			moves = append(moves, c.move(i))
		}
	}
	rank := func(m Move) int {
		switch {
		case m.Contract && m.Before != m.After:
			return 0
		case m.Contract:
			return 1
		default:
			return 2
		}
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Or(rank(a)-rank(b), cmp.Compare(a.After, b.After)) })
	return moves[:min(len(moves), maxMilestones)]
}

// namedActivities returns the existing activities that the changes delay or edit.
func namedActivities(r *cpm.Result, changes []Change) []int {
	var named []int
	for _, change := range changes {
		if len(change.Activities)+len(change.Durations)+len(change.Starts) > 0 {
			change.Shorten, change.Overlap = nil, nil
		}
		for _, code := range change.Touches() {
			if i, ok := r.Find(code); ok && !slices.Contains(named, i) {
				named = append(named, i)
			}
		}
	}
	return named
}

// floatUse measures float against the late dates from before the change,
// since a delay that moves the finish would otherwise seem to cost nothing.
func (c comparison) floatUse(named []int) []FloatUse {
	uses := []FloatUse{}
	for _, i := range named {
		a, was := &c.before.Schedule.Activities[i], &c.before.Dates[i]
		if !a.Open() {
			continue
		}
		slip := c.before.Calendar(i).Work(was.Finish, c.finishWithSteps(i))
		use := FloatUse{Code: a.Code, Name: a.Name, RunsOut: was.LateFinish, Before: c.before.Days(i, was.TotalFloat), After: c.before.Days(i, c.after.Dates[i].TotalFloat)}
		use.Used = math.Max(0, math.Min(c.before.Days(i, slip), use.Before))
		uses = append(uses, use)
	}
	return uses
}

// finishWithSteps returns when an activity is done, with the steps placed within it.
func (c comparison) finishWithSteps(i int) cpm.Time {
	finish := c.after.Dates[i].Finish
	for step := len(c.before.Dates); step < len(c.after.Dates); step++ {
		if c.after.Schedule.Activities[step].Extends == c.before.Schedule.Activities[i].Code {
			finish = max(finish, c.after.Dates[step].Finish)
		}
	}
	return finish
}

// warnings names the constraints that hide a delay by overruling logic.
func (c comparison) warnings() []string {
	var notes []string
	for i := range c.before.Schedule.Activities {
		a := &c.before.Schedule.Activities[i]
		fixed := a.Has(cpm.MandatoryStart) || a.Has(cpm.MandatoryFinish) || a.Has(cpm.ManualStart) || a.ExpectedFinish != 0
		if !fixed || !a.Open() || len(notes) == 5 {
			continue
		}
		if c.after.Dates[i].Remaining < c.before.Dates[i].Remaining && c.after.Schedule.Activities[i].ExpectedFinish != 0 {
			notes = append(notes, a.Label()+" has an expected finish, which absorbs delay by shortening it.")
		} else if overrun(c.after, i) > overrun(c.before, i) {
			notes = append(notes, a.Label()+" is held on a fixed date against its logic, so the delay does not show beyond it.")
		}
	}
	return notes
}

// overrun returns the days by which an activity's links would put it later than it is.
func overrun(r *cpm.Result, i int) float64 {
	var most float64
	for _, cause := range r.Causes(i) {
		if cause.Kind == "link" {
			most = max(most, -cause.Slack)
		}
	}
	return most
}

func (c comparison) mitigation(changes []Change) (*Mitigation, error) {
	if !slices.ContainsFunc(changes, func(change Change) bool { return change.mitigates() }) {
		return nil, nil //nolint:nilnil // no mitigation is no fault
	}
	bare := slices.Clone(changes)
	for i := range bare {
		bare[i].Shorten, bare[i].Overlap = nil, nil
	}
	without, _, err := Apply(c.before, bare...)
	if err != nil {
		return nil, err
	}
	gain := comparison{before: c.after, after: without, contract: c.contract}
	finish := gain.move(c.target)
	m := &Mitigation{FinishWithout: finish.After, CalendarDays: finish.CalendarDays, WorkingDays: finish.WorkingDays}
	m.BuysNothing = finish.WorkingDays <= 0 && finish.CalendarDays <= 0
	for i := range c.before.Dates {
		if c.contract.Holds(c.before, i) && gain.move(i).WorkingDays > 0 {
			m.BuysNothing = false
		}
	}
	return m, nil
}

func (c comparison) alone(changes []Change) []Alone {
	var all []Alone
	for _, change := range changes {
		// A change that builds on another's steps has no meaning alone.
		if after, _, err := Apply(c.before, change); err == nil {
			m := comparison{before: c.before, after: after, contract: c.contract}.move(c.target)
			all = append(all, Alone{ID: change.ID, Name: change.Name, CalendarDays: m.CalendarDays, WorkingDays: m.WorkingDays})
		}
	}
	return all
}
