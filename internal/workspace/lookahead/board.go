package lookahead

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "get_lookahead",
		Description: "List the work packages of the next weeks, those that are not ready first, each with the gate's state (accepted, reviewable, unverified or blocked) and reasons. Overdue and undated work is included. Start here.",
		Teach:       Disclaimer + " Reports, notes and photos never change a state.",
	}, getLookahead)
}

// boardQuery chooses the packages of a lookahead.
type boardQuery struct {
	pastDay
	From     string `json:"from,omitempty" maxLength:"40" doc:"A day in the first week. This week if left out."`
	Weeks    int    `json:"weeks,omitempty" minimum:"1" maximum:"12" doc:"Whole weeks from Monday, the first included: to see two weeks past today, ask for 3, the default."`
	Location string `json:"location,omitempty" maxLength:"200" doc:"Only this location and all below it, such as Tower/L4."`
	Trade    string `json:"trade,omitempty" maxLength:"100"`
	State    string `json:"state,omitempty" enum:"accepted,reviewable,unverified,blocked,not_ready" synonyms:"ready=reviewable" doc:"not_ready is blocked or unverified."`
}

type boardInput struct {
	boardQuery
	Detail bool   `json:"detail,omitempty" doc:"Adds locations, progress, releases and each reason in words, with who must clear it."`
	Order  string `json:"order,omitempty" enum:"not_ready_first,start" doc:"start lists them by date alone."`
	shortPaging
}

// A Board is the lookahead.
type Board struct {
	On         string     `json:"on"`
	From       string     `json:"from"`
	Until      string     `json:"until" doc:"The last day of the last week."`
	Weeks      int        `json:"weeks"`
	Counts     Counts     `json:"counts" doc:"Over the whole window, whatever state was asked for."`
	Warnings   []string   `json:"warnings,omitempty" doc:"Sources that are down or stale."`
	Packages   []BoardRow `json:"packages"`
	NextCursor string     `json:"next_cursor,omitempty"`

	Trades    []string `json:"trades,omitempty"`
	Locations []string `json:"locations,omitempty"`
	Shadow    bool     `json:"shadow,omitempty" doc:"The project is in shadow mode."`
}

// Counts are the packages in each state.
type Counts struct {
	Reviewable int `json:"reviewable"`
	Blocked    int `json:"blocked"`
	Unverified int `json:"unverified"`
	Accepted   int `json:"accepted"`
}

func (n *Counts) add(state readiness.State) {
	switch state {
	case readiness.Reviewable:
		n.Reviewable++
	case readiness.Blocked:
		n.Blocked++
	case readiness.Unverified:
		n.Unverified++
	case readiness.Accepted:
		n.Accepted++
	}
}

// A BoardRow is one package on the board.
type BoardRow struct {
	ID      string          `json:"id"`
	Title   string          `json:"title"`
	Start   string          `json:"start,omitempty"`
	State   readiness.State `json:"state" enum:"accepted,reviewable,unverified,blocked"`
	Reasons []string        `json:"reasons,omitempty"`
	Late    bool            `json:"late_news,omitempty" doc:"Something learned late changed its verdict."`

	Finish     string          `json:"finish,omitempty"`
	Location   string          `json:"location,omitempty"`
	Trade      string          `json:"trade,omitempty"`
	Company    string          `json:"company,omitempty"`
	Details    []Blocker       `json:"details,omitempty"`
	Progress   *int            `json:"reported_percent,omitempty"`
	Permission string          `json:"permission,omitempty"`
	Hindsight  readiness.State `json:"hindsight,omitempty"`
}

// A window is the judged packages of some weeks.
type window struct {
	*site
	from      time.Time
	weeks     int
	counts    Counts
	standings []*standing
	visible   []*item.Item[Package]
}

func (q boardQuery) window(c *action.Call) (*window, error) {
	s, err := q.site(c)
	if err != nil {
		return nil, err
	}
	dates := dateReader{c: c}
	w := &window{site: s, from: mondayOf(c, firstTime(dates.read("from", q.From), s.view.At)), weeks: cmp.Or(q.Weeks, 3)}
	if w.visible, err = s.packages(); err != nil || dates.err != nil {
		return nil, cmp.Or(err, dates.err)
	}
	until := w.from.AddDate(0, 0, 7*w.weeks)
	for _, p := range w.visible {
		plan := s.plan(p)
		if !plan.Start.Before(until) || !q.admits(&plan) {
			continue
		}
		st := s.judge(p)
		if plan.Finish.Before(w.from) && !w.carriesOver(st) {
			continue
		}
		w.counts.add(st.verdict.State)
		if q.State == "" || q.State == string(st.verdict.State) || q.State == "not_ready" && st.isHeld() {
			w.standings = append(w.standings, st)
		}
	}
	slices.SortStableFunc(w.standings, func(a, b *standing) int {
		return firstTime(a.plan.Start, until).Compare(firstTime(b.plan.Start, until))
	})
	return w, nil
}

func (st *standing) isHeld() bool {
	return st.verdict.State == readiness.Blocked || st.verdict.State == readiness.Unverified
}

// heldFirst moves the packages that are not ready to the front, and otherwise keeps the order.
func heldFirst(standings []*standing) []*standing {
	var held, others []*standing
	for _, st := range standings {
		if st.isHeld() {
			held = append(held, st)
		} else {
			others = append(others, st)
		}
	}
	return append(held, others...)
}

// carriesOver keeps undated and earlier work in view until the week of its acceptance ends.
func (w *window) carriesOver(st *standing) bool {
	acceptance := st.gate.Acceptance(st.plan.ID)
	return acceptance == nil || !acceptance.When().Before(w.from)
}

func (q boardQuery) admits(plan *readiness.Package) bool {
	return (q.Trade == "" || readiness.Scope("trade:"+q.Trade).Covers(plan)) &&
		(q.Location == "" || readiness.Scope("location:"+q.Location).Covers(plan))
}

func getLookahead(c *action.Call, in boardInput) (Board, error) {
	w, err := in.window(c)
	if err != nil {
		return Board{}, err
	}
	board := Board{On: isoDay(c, w.view.At), From: isoDay(c, w.from), Weeks: w.weeks, Counts: w.counts, Warnings: w.warnings()}
	board.Until = isoDay(c, w.from.AddDate(0, 0, 7*w.weeks-1))
	if in.Order != "start" {
		w.standings = heldFirst(w.standings)
	}
	shown, next, err := pageOf(w.standings, in.shortPaging, 10)
	if err != nil {
		return board, err
	}
	board.NextCursor = next
	for _, st := range shown {
		row, err := w.row(st, in.Detail)
		if err != nil {
			return board, err
		}
		board.Packages = append(board.Packages, row)
	}
	if in.Detail {
		board.Trades, board.Locations = tradesAndLocations(w.visible)
	}
	policy, err := loadPolicy(c)
	board.Shadow = policy.Shadow
	return board, err
}

func (s *site) row(st *standing, detail bool) (BoardRow, error) {
	plan := st.plan
	row := BoardRow{
		ID: plan.ID, Title: plan.Title, Start: isoDay(s.c, plan.Start), State: st.verdict.State, Reasons: st.verdict.Codes(),
		Late: len(s.lateNews(st)) > 0, Hindsight: s.hindsight(st),
	}
	if permission := s.permission(st.item).State; permission != permissionNone {
		row.Permission = permission
	}
	if !detail {
		return row, nil
	}
	row.Finish = isoDay(s.c, plan.Finish)
	row.Location = plan.Location
	row.Trade = plan.Trade
	row.Company = plan.Company
	for _, reason := range s.blockers(st) {
		// The whole story of an outage is told once, in the warnings.
		if reason.Code == readiness.SourceUnverified {
			reason.Detail, _, _ = strings.Cut(reason.Detail, " since ")
		}
		row.Details = append(row.Details, reason)
	}
	progress, err := s.progress(plan.ID)
	if progress != nil {
		row.Progress = &progress.Percent
	}
	return row, err
}

// warnings names the registers that cannot be trusted as a whole.
func (s *site) warnings() []string {
	var warnings []string
	for _, gap := range s.gaps {
		if len(gap.Scopes) == 0 && gap.OpenAt(s.view.At) {
			warnings = append(warnings, gap.Detail)
		}
	}
	return warnings
}

// tradesAndLocations lists what the board can be narrowed to.
func tradesAndLocations(packages []*item.Item[Package]) (trades, locations []string) {
	for _, p := range packages {
		trades = append(trades, p.Body.Plan.Trade)
		segments := strings.Split(p.Body.Plan.Location, "/")
		for depth := 1; depth <= min(len(segments), 2); depth++ {
			locations = append(locations, strings.Join(segments[:depth], "/"))
		}
	}
	distinct := func(names []string) []string {
		slices.Sort(names)
		return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return name == "" })
	}
	return distinct(trades), distinct(locations)
}
