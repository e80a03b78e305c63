package lookahead

import (
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "list_constraints",
		Description: "List the constraint log, most urgent first: what stands in the way of which packages, who owns it, and whether it is acknowledged, promised too late or overdue.",
		Region:      "constraints",
	}, listConstraints)
}

type constraintQuery struct {
	pastDay
	Status     string `json:"status,omitempty" enum:"open,resolved,all" doc:"Open if left out."`
	Package    string `json:"package,omitempty" maxLength:"400" doc:"Only those that cover this package."`
	Owner      string `json:"owner,omitempty" maxLength:"200"`
	Constraint string `json:"constraint,omitempty" alias:"id" maxLength:"400" doc:"Only the one with this id."`
}

type listConstraintsInput struct {
	constraintQuery
	Detail bool `json:"detail,omitempty" doc:"Adds scopes, evidence and history."`
	shortPaging
}

// A ConstraintView is a line of the constraint log.
type ConstraintView struct {
	ID       string   `json:"id"`
	Title    string   `json:"title"`
	Status   string   `json:"status" enum:"open,acknowledged,resolved"`
	Alarm    string   `json:"alarm,omitempty" enum:"overdue,promised_late"`
	Advisory bool     `json:"advisory,omitempty"`
	Owner    string   `json:"owner"`
	NeededBy string   `json:"needed_by,omitempty"`
	Promised string   `json:"promised,omitempty"`
	Packages []string `json:"packages" doc:"The first few that it covers."`
	More     int      `json:"more_packages,omitempty"`

	Detail *ConstraintDetail `json:"detail,omitempty"`
}

// A ConstraintDetail is the rest of a constraint, and what the caller's person may do.
type ConstraintDetail struct {
	Version        int               `json:"version"`
	Kind           string            `json:"kind,omitempty"`
	Scopes         []readiness.Scope `json:"scopes"`
	Evidence       string            `json:"evidence,omitempty"`
	Origin         *action.Link      `json:"origin,omitempty"`
	Raised         time.Time         `json:"raised"`
	Acknowledged   time.Time         `json:"acknowledged,omitzero"`
	AcknowledgedBy string            `json:"acknowledged_by,omitempty"`
	Resolved       time.Time         `json:"resolved,omitzero"`
	ResolvedBy     string            `json:"resolved_by,omitempty"`
	Resolution     string            `json:"resolution,omitempty"`
	MayAcknowledge bool              `json:"may_acknowledge"`
	MayResolve     bool              `json:"may_resolve"`
	MayEdit        bool              `json:"may_edit"`
}

// A ConstraintList is one page of the log.
type ConstraintList struct {
	Constraints []ConstraintView `json:"constraints"`
	Total       int              `json:"total"`
	NextCursor  string           `json:"next_cursor,omitempty"`
}

// A logLine is a constraint with the caller's packages that it covers.
type logLine struct {
	*item.Item[Constraint]
	packages []string
	open     bool
}

func listConstraints(c *action.Call, in listConstraintsInput) (ConstraintList, error) {
	s, err := in.site(c)
	if err != nil {
		return ConstraintList{}, err
	}
	lines, err := s.constraintLog(in.constraintQuery)
	if err != nil {
		return ConstraintList{}, err
	}
	list := ConstraintList{Total: len(lines)}
	lines, list.NextCursor, err = pageOf(lines, in.shortPaging, 8)
	if err != nil {
		return list, err
	}
	for _, line := range lines {
		view := s.constraintView(line)
		if in.Detail {
			if view.Detail, err = s.constraintDetail(line); err != nil {
				return list, err
			}
		}
		list.Constraints = append(list.Constraints, view)
	}
	return list, nil
}

// constraintLog gives a subcontractor the constraints that it owns or that cover its work.
func (s *site) constraintLog(query constraintQuery) ([]logLine, error) {
	covered, err := s.coverage()
	if err != nil {
		return nil, err
	}
	if query.Package != "" {
		p, err := Packages.Resolve(s.c, query.Package)
		if err != nil {
			return nil, err
		}
		query.Package = p.ID
	}
	var lines []logLine
	for _, k := range s.constraints {
		line := logLine{Item: k, packages: covered[k.ID], open: k.Body.OpenIn(s.view)}
		known := !k.Body.Raised.After(s.view.At) && !k.Body.Learned.After(s.view.Known)
		visible := len(line.packages) > 0 || k.Body.Header().Audience.Admits(s.c.Actor)
		if known && visible && query.admits(line) {
			lines = append(lines, line)
		}
	}
	never := s.view.At.AddDate(100, 0, 0)
	slices.SortStableFunc(lines, func(a, b logLine) int {
		if a.open && b.open {
			return firstTime(a.Body.NeededBy, never).Compare(firstTime(b.Body.NeededBy, never))
		}
		return firstTime(b.Body.Resolved, never).Compare(firstTime(a.Body.Resolved, never))
	})
	return lines, nil
}

func (q constraintQuery) admits(line logLine) bool {
	return (q.Status == "all" || line.open == (q.Status != statusResolved)) &&
		(q.Constraint == "" || strings.EqualFold(q.Constraint, line.ID)) &&
		(q.Package == "" || slices.Contains(line.packages, q.Package)) &&
		(q.Owner == "" || sameName(q.Owner, line.Body.Owner) || q.Owner == line.Body.OwnerUser)
}

func (s *site) coverage() (map[string][]string, error) {
	packages, err := s.packages()
	covered := map[string][]string{}
	for _, p := range packages {
		for _, k := range s.constraintsOn(&p.Body.Plan) {
			covered[k.ID] = append(covered[k.ID], p.ID)
		}
	}
	return covered, err
}

func (s *site) constraintView(line logLine) ConstraintView {
	const named = 6
	k := line.Body
	view := ConstraintView{
		ID: line.ID, Title: k.Title, Status: statusResolved, Advisory: !k.Blocking, Owner: k.Owner,
		NeededBy: isoDay(s.c, k.NeededBy), Promised: isoDay(s.c, k.Promised),
		Packages: line.packages[:min(len(line.packages), named)], More: max(0, len(line.packages)-named),
	}
	if !line.open {
		return view
	}
	view.Status = statusOpen
	if !k.Acknowledged.IsZero() {
		view.Status = "acknowledged"
	}
	switch {
	case view.NeededBy == "":
	case view.NeededBy < isoDay(s.c, s.view.At):
		view.Alarm = "overdue"
	case view.Promised > view.NeededBy:
		view.Alarm = "promised_late"
	}
	return view
}

func (s *site) constraintDetail(line logLine) (*ConstraintDetail, error) {
	k, actor := &line.Body, s.c.Actor
	live := line.open && !s.past
	local := live && refuseIfHeldElsewhere(line.Item) == nil
	detail := &ConstraintDetail{
		Version: line.Version, Kind: k.Kind, Raised: k.Raised, Acknowledged: k.Acknowledged, AcknowledgedBy: k.AcknowledgedBy,
		MayAcknowledge: live && mayAcknowledge(actor, k), MayResolve: local && mayResolve(actor, k),
		MayEdit: local && actor.Role.Among(superintendents...),
	}
	// These may speak of other companies' work.
	if k.Header().Audience.Admits(actor) {
		detail.Scopes, detail.Evidence, detail.Resolution = k.Scopes, k.Evidence, k.Resolution
	}
	if !line.open {
		detail.Resolved, detail.ResolvedBy = k.Resolved, k.ResolvedBy
	}
	if k.Origin.ID == "" {
		return detail, nil
	}
	link, err := s.c.Link(k.Origin)
	detail.Origin = &link
	return detail, err
}
