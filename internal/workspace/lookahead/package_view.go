package lookahead

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
)

func init() {
	action.On(Module, Packages, action.Spec{
		Name:        "get_package",
		Description: "Read one work package: the gate's state with each reason, its evidence and who must clear it, and apart from one another its reported progress, accepted work, approved design and permission to proceed. Also its successors and open proposals.",
		Pages:       onBoth,
	}, nil, getPackage)
}

// A PackageView is one package in full.
type PackageView struct {
	ID           string   `json:"id"`
	Title        string   `json:"title"`
	Location     string   `json:"location,omitempty"`
	Trade        string   `json:"trade,omitempty"`
	Company      string   `json:"company,omitempty"`
	Rate         string   `json:"rate,omitempty"`
	Activity     string   `json:"activity,omitempty"`
	Start        string   `json:"start,omitempty" doc:"Forecast."`
	Finish       string   `json:"finish,omitempty"`
	Baseline     string   `json:"baseline,omitempty" doc:"The start first planned."`
	Inspections  []string `json:"inspections,omitempty"`
	Submittals   []string `json:"submittals,omitempty"`
	Predecessors []string `json:"predecessors,omitempty"`
	Archived     bool     `json:"archived,omitempty"`

	State     readiness.State `json:"state" enum:"accepted,reviewable,unverified,blocked"`
	Reasons   []Blocker       `json:"reasons"`
	Cautions  []string        `json:"cautions,omitempty"`
	LateNews  []string        `json:"late_news,omitempty" doc:"What was learned late and changed the verdict."`
	Hindsight readiness.State `json:"hindsight,omitempty" doc:"For a past day: its state by all that is known now, if that differs."`

	Progress   *Progress   `json:"reported_progress,omitempty"`
	Acceptance *Acceptance `json:"accepted_work,omitempty"`
	Design     []Sheet     `json:"approved_design"`
	Permission Permission  `json:"permission"`

	Successors []string      `json:"successors,omitempty" doc:"Packages that name it as a predecessor, and so wait for its acceptance."`
	Downstream []string      `json:"later_in_schedule,omitempty" doc:"Other packages whose activities follow its own, by any path. The gate does not hold them for it."`
	Proposals  []OpenRequest `json:"proposals,omitempty"`
	Shadow     bool          `json:"shadow,omitempty" doc:"Its trade is in shadow mode: proposals cannot be applied."`
}

// Progress is the latest figure that anyone reported. It proves nothing.
type Progress struct {
	Percent     int    `json:"percent"`
	By          string `json:"by"`
	On          string `json:"on"`
	Observation string `json:"observation"`
}

// An Acceptance is a person's word that the work is right.
type Acceptance struct {
	By     string `json:"by"`
	On     string `json:"on"`
	Record string `json:"record"`
}

// A Sheet is a drawing as the package names it and as the register has it.
type Sheet struct {
	Drawing string `json:"drawing"`
	Planned string `json:"planned"`
	Current string `json:"current,omitempty" doc:"The revision for construction."`
	Changed bool   `json:"changed,omitempty"`
}

// An OpenRequest is a proposal that is open, or the latest of its kind if that has just lapsed.
type OpenRequest struct {
	ID     string `json:"id"`
	Kind   string `json:"kind"`
	Status string `json:"status"`
}

func getPackage(c *action.Call, p *item.Item[Package], in pastDay) (PackageView, error) {
	s, err := in.site(c)
	if err != nil {
		return PackageView{}, err
	}
	if p, err = Packages.AsOf(c.Unscoped(), p, s.view.At); err != nil {
		return PackageView{}, err
	}
	st := s.judge(p)
	view := s.packageView(st)
	baseline, err := s.baseline(p)
	if err != nil {
		return view, err
	}
	view.Baseline = isoDay(c, baseline)
	if view.Progress, err = s.progress(p.ID); err != nil {
		return view, err
	}
	if view.Successors, view.Downstream, err = s.successors(&st.plan); err != nil {
		return view, err
	}
	concerns, err := s.concerns(p.ID)
	if err != nil {
		return view, err
	}
	view.Cautions = append(view.Cautions, concerns...)
	policy, err := loadPolicy(c)
	view.Shadow = !policy.isLive(st.plan.Trade)
	if err != nil || s.past {
		return view, err
	}
	view.Proposals, err = openRequests(c, p.ID)
	return view, err
}

func (s *site) packageView(st *standing) PackageView {
	c, plan := s.c, st.plan
	view := PackageView{
		ID:           plan.ID,
		Title:        plan.Title,
		Location:     plan.Location,
		Trade:        plan.Trade,
		Company:      plan.Company,
		Activity:     plan.Activity,
		Start:        isoDay(c, plan.Start),
		Finish:       isoDay(c, plan.Finish),
		Inspections:  plan.Inspections,
		Submittals:   plan.Submittals,
		Predecessors: plan.Predecessors,
		Archived:     st.item.Body.Archived,
		State:        st.verdict.State,
		Reasons:      s.blockers(st),
		Cautions:     st.verdict.Cautions,
		LateNews:     s.lateNews(st),
		Hindsight:    s.hindsight(st),
		Permission:   s.permission(st.item),
	}
	if maySeeRate(c.Actor, st.item.Body) {
		view.Rate = st.item.Body.Rate
	}
	if len(plan.Drawings)+len(plan.Inspections) == 0 && view.State == readiness.Reviewable {
		view.Cautions = append(view.Cautions, "The package names no drawing and no inspection, so the gate had little to check")
	}
	if record := st.gate.Acceptance(plan.ID); record != nil {
		view.Acceptance = &Acceptance{By: record.By, On: isoDay(c, record.When()), Record: record.ID}
	}
	for _, planned := range plan.Drawings {
		sheet := Sheet{Drawing: planned.Number, Planned: planned.Revision}
		if current, _ := st.gate.Current(planned.Number); current != nil {
			sheet.Current = current.Revision
			sheet.Changed = !readiness.SameRevision(current.Revision, planned.Revision)
		}
		view.Design = append(view.Design, sheet)
	}
	return view
}

// maySeeRate goes by the package as it is shown, which on a past day may have been another company's.
func maySeeRate(actor access.Actor, p Package) bool {
	return actor.Role.Among(access.Superintendent, access.Owner, access.Subcontractor) && p.Header().Audience.Admits(actor)
}

func verdictInWords(v readiness.Verdict) string {
	if len(v.Reasons) == 0 {
		return string(v.State)
	}
	return fmt.Sprintf("%s (%s)", v.State, phrase.Code(strings.Join(v.Codes(), ", ")))
}

// successors lists the first of the visible packages that wait for one: by a link
// of their own, or by any path through the schedule.
func (s *site) successors(plan *readiness.Package) (linked, scheduled []string, err error) {
	const most = 20
	packages, err := s.packages()
	downstream := s.schedule.downstream(plan.Activity)
	for _, other := range packages {
		if slices.Contains(other.Body.Plan.Predecessors, plan.ID) {
			linked = append(linked, other.ID)
		} else if downstream[readiness.Key(other.Body.Plan.Activity)] {
			scheduled = append(scheduled, other.ID)
		}
	}
	return linked[:min(len(linked), most)], scheduled[:min(len(scheduled), most)], err
}

func openRequests(c *action.Call, id string) ([]OpenRequest, error) {
	const recent = 30
	proposals, err := approval.Proposals.List(c, item.Query{Parent: id, NewestFirst: true, Limit: recent})
	if err != nil {
		return nil, err
	}
	var requests []OpenRequest
	newer := map[string]bool{}
	for _, p := range proposals {
		justLapsed := p.Body.Status == approval.Lapsed && !newer[p.Body.Kind] && c.Now.Sub(p.Updated) < proposalLifetime
		newer[p.Body.Kind] = true
		if p.Body.Subject.Kind != Packages.Name || !p.Body.Open() && !justLapsed {
			continue
		}
		view, err := approval.ViewOf(c, p)
		if err != nil {
			return nil, err
		}
		requests = append(requests, OpenRequest{ID: p.ID, Kind: view.Kind, Status: view.Status})
	}
	return requests, nil
}
