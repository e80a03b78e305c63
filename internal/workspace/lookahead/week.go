package lookahead

import (
	"cmp"
	"slices"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
)

// A Commitment is one line of a weekly work plan.
type Commitment struct {
	Week      string `json:"week"` // its Monday
	Package   string `json:"package"`
	Task      string `json:"task"`
	Trade     string `json:"trade,omitempty"`
	CompanyID string `json:"company_id,omitempty"`
	Status    string `json:"status"`
	By        string `json:"by,omitempty"` // who promised or declined
	Variance  string `json:"variance,omitempty"`
	Note      string `json:"note,omitempty"`
}

// A commitment runs drafted → promised → done or missed, or drafted → declined or removed.
// No step leads back from a promise, so none leaves the count.
const (
	drafted  = "drafted"
	declined = "declined"
	removed  = "removed"
	promised = "promised"
	done     = "done"
	missed   = "missed"
)

// Header files a commitment under its week.
func (m Commitment) Header() item.Header {
	return item.Header{Title: m.Task, Status: m.Status, Parent: m.Week, Audience: audienceOf(m.CompanyID)}
}

func (m Commitment) isPromise() bool {
	return m.Status == promised || m.Status == done || m.Status == missed
}

// onPlan lists a week's lines that have not been removed.
func onPlan(c *action.Call, week string) ([]*item.Item[Commitment], error) {
	return Commitments.List(c, item.Query{Parent: week, Statuses: []string{drafted, declined, promised, done, missed}})
}

// Commitments are the lines of every weekly plan.
var Commitments = item.Kind[Commitment]{Name: "commitment", Prefix: "COM"}

var promisers = []access.Role{access.Superintendent, access.Subcontractor}

func init() {
	action.Define(Module, action.Spec{
		Name:        "draft_weekly_plan",
		Description: "Put reviewable packages on a week's work plan as drafts: those named, or all that are due in that week. Work that is not ready is left out, with the reason. Only a person can turn a draft into a promise.",
		Effect:      action.Adds,
		Roles:       crews,
		Pages:       onBoard,
		Region:      "week",
	}, draftWeeklyPlan)
	action.On(Module, Commitments, action.Spec{
		Name:        "remove_weekly_draft",
		Description: "Take a task that nobody has promised off its weekly plan. get_weekly_plan gives its id and version.",
		Effect:      action.Edits,
		Roles:       crews,
		Pages:       onBoard,
		Region:      "week",
	}, whileUnpromised, func(_ *action.Call, m *item.Item[Commitment], _ action.None) (Made, error) {
		m.Body.Status = removed
		m.Save()
		return Made{m.ID}, nil
	})
	action.On(Module, Commitments, action.Spec{
		Name:        "answer_commitment",
		Description: "Promise a drafted task for its week, or decline it. A promise cannot be taken back.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       promisers,
		Pages:       onBoard,
		Region:      "week",
	}, whileUnpromised, answerCommitment)
	action.On(Module, Commitments, action.Spec{
		Name:        "score_commitment",
		Description: "Say whether a promise was wholly kept and, if not, why. This accepts no work.",
		Effect:      action.Edits,
		Person:      true,
		Roles:       superintendents,
		Pages:       onBoard,
		Region:      "week",
	}, whilePromised, scoreCommitment)
}

func whileUnpromised(_ *action.Call, m *item.Item[Commitment]) string {
	if m.Body.Status == removed {
		return "It has been taken off the plan."
	}
	if m.Body.isPromise() {
		return "It has been promised, and a promise stays in the count."
	}
	return ""
}

func whilePromised(_ *action.Call, m *item.Item[Commitment]) string {
	if !m.Body.isPromise() {
		return "Nobody has promised it."
	}
	return ""
}

type weekInput struct {
	Week string `json:"week,omitempty" maxLength:"40" doc:"Any day in the week, such as 2027-03-08. This week if left out."`
}

func (in weekInput) monday(c *action.Call) (time.Time, error) {
	dates := dateReader{c: c}
	return mondayOf(c, firstTime(dates.read("week", in.Week), c.Now)), dates.err
}

func refuseIfOver(c *action.Call, week string) error {
	if week < isoDay(c, mondayOf(c, c.Now)) {
		return refusal.New(refusal.PreconditionFailed, "The week of %s is over.", week).
			Then("Plan the work in this week or a later one.")
	}
	return nil
}

type draftWeekInput struct {
	weekInput
	Packages []string `json:"packages,omitempty" maxItems:"500"`
	Task     string   `json:"task,omitempty" maxLength:"200" doc:"With one package: the part of it to be finished that week, if not all."`
}

// A WeekDraft says what was put on the plan.
type WeekDraft struct {
	Week     string    `json:"week"`
	Added    []string  `json:"added"`
	LeftOut  []LeftOut `json:"left_out,omitempty"`
	Cautions []string  `json:"cautions,omitempty" doc:"Bad news reported about what was added."`
}

// LeftOut is a package that was not put on the plan.
type LeftOut struct {
	Package string `json:"package"`
	Why     string `json:"why"`
}

func draftWeeklyPlan(c *action.Call, in draftWeekInput) (WeekDraft, error) {
	monday, err := in.monday(c)
	draft := WeekDraft{Week: isoDay(c, monday)}
	if err := cmp.Or(err, refuseIfOver(c, draft.Week)); err != nil {
		return draft, err
	}
	if in.Task != "" && len(in.Packages) != 1 {
		return draft, refusal.New(refusal.InvalidInput, "task: it is part of one package, so name exactly one in packages.")
	}
	s, standings, err := candidatesFor(c, in, draft.Week)
	if err != nil {
		return draft, err
	}
	planned, err := onPlan(c, draft.Week)
	if err != nil {
		return draft, err
	}
	for _, st := range standings {
		line := Commitment{
			Week: draft.Week, Package: st.plan.ID, Task: cmp.Or(in.Task, st.plan.Title),
			Trade: st.plan.Trade, CompanyID: st.item.Body.CompanyID, Status: drafted,
		}
		switch {
		case slices.ContainsFunc(planned, func(m *item.Item[Commitment]) bool { return m.Body.Package == line.Package }):
			if len(in.Packages) > 0 {
				draft.LeftOut = append(draft.LeftOut, LeftOut{line.Package, "on this week's plan already"})
			}
		case st.item.Body.Archived:
			draft.LeftOut = append(draft.LeftOut, LeftOut{line.Package, statusArchived})
		case st.verdict.State != readiness.Reviewable:
			draft.LeftOut = append(draft.LeftOut, LeftOut{line.Package, verdictInWords(st.verdict)})
		default:
			made, err := Commitments.Create(c, line)
			if err != nil {
				return draft, err
			}
			planned = append(planned, made)
			draft.Added = append(draft.Added, line.Package)
			concerns, err := s.concerns(line.Package)
			if err != nil {
				return draft, err
			}
			for _, concern := range concerns {
				draft.Cautions = append(draft.Cautions, line.Package+": "+concern)
			}
		}
	}
	return draft, nil
}

// candidatesFor takes overdue work into a week, but not work that is still due to finish before it.
func candidatesFor(c *action.Call, in draftWeekInput, week string) (*site, []*standing, error) {
	w, err := boardQuery{From: week, Weeks: 1}.window(c)
	if err != nil {
		return nil, nil, err
	}
	if len(in.Packages) == 0 {
		return w.site, slices.DeleteFunc(w.standings, func(st *standing) bool {
			dueEarlier := st.plan.Finish.Before(w.from) && !st.plan.Finish.Before(midnight(c, c.Now))
			return dueEarlier || st.plan.Start.IsZero() || st.verdict.State == readiness.Accepted
		}), nil
	}
	var named []*standing
	for _, id := range in.Packages {
		p, err := Packages.Resolve(c, id)
		if err != nil {
			return nil, nil, err
		}
		named = append(named, w.judge(p))
	}
	return w.site, named, nil
}

type answerInput struct {
	Promise bool   `json:"promise"`
	Note    string `json:"note,omitempty" maxLength:"500"`
}

func answerCommitment(c *action.Call, m *item.Item[Commitment], in answerInput) (Made, error) {
	status := declined
	if in.Promise {
		if err := refuseIfOver(c, m.Body.Week); err != nil {
			return Made{}, err
		}
		if _, _, err := judgeForRelease(c, m.Body.Package); err != nil {
			return Made{}, err
		}
		status = promised
	}
	m.Body.Status, m.Body.By, m.Body.Note = status, c.Actor.Name, in.Note
	m.Save()
	return Made{m.ID}, nil
}

type scoreInput struct {
	Done     bool   `json:"done" doc:"Wholly finished in the week."`
	Variance string `json:"variance,omitempty" enum:"prerequisite work,design information,submittal,material,labour,equipment,space,inspection or permit,weather,changed priority,rework,over-commitment,safety stop"`
	Note     string `json:"note,omitempty" maxLength:"500"`
}

func scoreCommitment(_ *action.Call, m *item.Item[Commitment], in scoreInput) (Made, error) {
	if in.Done != (in.Variance == "") {
		return Made{}, refusal.New(refusal.InvalidInput, "variance: a missed promise needs one reason, and a kept one has none.")
	}
	m.Body.Status, m.Body.Variance, m.Body.Note = missed, in.Variance, in.Note
	if in.Done {
		m.Body.Status = done
	}
	m.Save()
	return Made{m.ID}, nil
}
