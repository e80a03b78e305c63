package lookahead

import (
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "get_weekly_plan",
		Description: "Read a week's work plan: its drafts and promises, percent plan complete (PPC), reasons for variance, and the ready work that nobody has promised. These measure the plan, never a person.",
		Pages:       onBoard,
		Region:      "week",
	}, getWeeklyPlan)
}

// A WeeklyPlan is one week's commitments and how they turned out.
type WeeklyPlan struct {
	Week        string              `json:"week" doc:"Its Monday."`
	Over        bool                `json:"over,omitempty"`
	Commitments []CommitmentView    `json:"commitments"`
	Score       readiness.WeekScore `json:"score"`
	Unscored    int                 `json:"unscored,omitempty" doc:"Promises not yet scored, which count as not kept."`
	Removed     readiness.Share     `json:"constraints_removed" doc:"Of those needed that week, resolved in time."`
	Backlog     []BacklogRow        `json:"backlog" doc:"Reviewable work in the next weeks that is not on this plan."`
}

// A CommitmentView is one line of the plan.
type CommitmentView struct {
	ID       string `json:"id"`
	Version  int    `json:"version"`
	Package  string `json:"package"`
	Task     string `json:"task"`
	Trade    string `json:"trade,omitempty"`
	Status   string `json:"status" enum:"drafted,declined,promised,done,missed"`
	ByAgent  bool   `json:"by_agent,omitempty" doc:"An agent drafted it."`
	Variance string `json:"variance,omitempty"`
	Note     string `json:"note,omitempty"`
	Warning  string `json:"warning,omitempty" doc:"Set if the package is no longer reviewable."`
}

// A BacklogRow is workable backlog.
type BacklogRow struct {
	ID    string `json:"id"`
	Title string `json:"title"`
}

func getWeeklyPlan(c *action.Call, in weekInput) (WeeklyPlan, error) {
	monday, err := in.monday(c)
	if err != nil {
		return WeeklyPlan{}, err
	}
	plan := WeeklyPlan{Week: isoDay(c, monday), Over: monday.Before(mondayOf(c, c.Now))}
	w, err := boardQuery{From: plan.Week, State: string(readiness.Reviewable)}.window(c)
	if err != nil {
		return plan, err
	}
	lines, err := onPlan(c, plan.Week)
	if err != nil {
		return plan, err
	}
	for _, m := range lines {
		view, err := w.commitmentView(m)
		if err != nil {
			return plan, err
		}
		plan.Commitments = append(plan.Commitments, view)
		if view.Status == promised {
			plan.Unscored++
		}
	}
	for _, st := range w.standings {
		if !plan.Over && !slices.ContainsFunc(lines, func(m *item.Item[Commitment]) bool { return m.Body.Package == st.plan.ID }) {
			plan.Backlog = append(plan.Backlog, BacklogRow{st.plan.ID, st.plan.Title})
		}
	}
	drafts, err := Drafts.List(c, item.Query{})
	if err != nil {
		return plan, err
	}
	plan.Score = scoreWeek(c, monday, lines, drafts)
	plan.Removed, err = w.removedOnTime(monday)
	return plan, err
}

func (s *site) commitmentView(m *item.Item[Commitment]) (CommitmentView, error) {
	body := m.Body
	view := CommitmentView{
		ID: m.ID, Version: m.Version, Package: body.Package, Task: body.Task, Trade: body.Trade, Status: body.Status,
		ByAgent: m.Author.Agent && body.Status == drafted, Variance: body.Variance, Note: body.Note,
	}
	p, err := Packages.Find(s.c, body.Package)
	if p != nil && (body.Status == drafted || body.Status == promised) {
		if verdict := s.judge(p).verdict; len(verdict.Reasons) > 0 {
			view.Warning = verdictInWords(verdict)
		}
	}
	return view, err
}

// scoreWeek compares the promises with the last lookahead drafted before the week began.
func scoreWeek(c *action.Call, monday time.Time, lines []*item.Item[Commitment], drafts []*item.Item[Draft]) readiness.WeekScore {
	var promises []readiness.Promise
	for _, m := range lines {
		if m.Body.isPromise() {
			promises = append(promises, readiness.Promise{
				Package:  m.Body.Package,
				Done:     m.Body.Status == done,
				Variance: m.Body.Variance,
			})
		}
	}
	var foreseen []string
	for _, draft := range slices.Backward(drafts) {
		if draft.Created.Before(monday) {
			foreseen = draft.Body.packagesIn(isoDay(c, monday), isoDay(c, monday.AddDate(0, 0, 7)))
			break
		}
	}
	return readiness.ScoreWeek(promises, foreseen)
}

func (s *site) removedOnTime(monday time.Time) (readiness.Share, error) {
	lines, err := s.constraintLog(constraintQuery{Status: "all"})
	var due []readiness.Constraint
	for _, line := range lines {
		// One that can still be cleared in time is not a miss yet.
		if !line.open || line.Body.NeededBy.Before(midnight(s.c, s.c.Now)) {
			due = append(due, line.Body.Constraint)
		}
	}
	return readiness.RemovedOnTime(due, monday, monday.AddDate(0, 0, 7)), err
}
