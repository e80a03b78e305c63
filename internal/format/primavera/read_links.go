package primavera

import (
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

func (r *reader) readLinks() {
	rows := r.db.Rows(Links)
	r.s.Links = make([]cpm.Link, 0, len(rows))
	for _, row := range rows {
		from, fromHere := r.activities[row.Get("pred_task_id")]
		to, toHere := r.activities[row.Get("task_id")]
		if !fromHere && !toHere {
			continue
		}
		link := cpm.Link{Key: row.Get("task_pred_id"), From: from, To: to, Type: r.linkType(row), Lag: r.hours(row, "lag_hr_cnt")}
		switch {
		case fromHere && toHere:
			r.s.Links = append(r.s.Links, link)
		case toHere:
			r.readOutside(row, cpm.OutsideLink{Activity: to, Incoming: true, Type: link.Type, Lag: link.Lag}, row.Get("pred_task_id"))
		default:
			r.readOutside(row, cpm.OutsideLink{Activity: from, Type: link.Type, Lag: link.Lag}, row.Get("task_id"))
		}
	}
}

// linkType allows the digit that some versions add, as in PR_FS1.
func (r *reader) linkType(row Row) cpm.LinkType {
	if value, ok := linkTypes.find(strings.TrimRight(row.Get("pred_type"), "0123456789")); ok {
		return cpm.LinkType(value)
	}
	return cpm.LinkType(r.code(row, "pred_type", linkTypes))
}

// readOutside ties an activity to the stored dates of one in another project,
// as P6 does when that project is not open.
func (r *reader) readOutside(row Row, link cpm.OutsideLink, farKey string) {
	code, far := r.s.Activities[link.Activity].Code, r.foreign[farKey]
	switch {
	case r.ignoreOutside:
		r.notes.Add("%s has a link to another project, which the schedule's settings ignore.", code)
		return
	case far == nil:
		r.notes.Add("Line %d: %s has a link to an activity that is not in the file; it is left out.", row.Line(), code)
		return
	case link.Incoming && link.Type.FromStart():
		link.Date = r.time(far, "act_start_date", "restart_date", "early_start_date")
	case link.Incoming:
		link.Date = r.time(far, "act_end_date", "reend_date", "early_end_date")
	case far.Get("act_end_date") != "":
		return
	case link.Type.ToStart():
		link.Date = r.time(far, "rem_late_start_date", "late_start_date")
	default:
		link.Date = r.time(far, "rem_late_end_date", "late_end_date")
	}
	if link.Date == 0 {
		r.notes.Add("%s has a link to another project whose dates are not in the file; it is left out.", code)
		return
	}
	link.Name = strings.TrimSpace(far.Get("task_code")+" "+far.Get("task_name")) + " in another project"
	r.notes.Add("%s is linked to %s, whose stored dates are taken as fixed.", code, link.Name)
	r.s.Outside = append(r.s.Outside, link)
}

func (r *reader) readAssignments() {
	for _, row := range r.db.Rows(Expenses) {
		if i, ok := r.activities[row.Get("task_id")]; ok {
			r.s.Activities[i].Loaded = true
		}
	}
	resources := byKey(r.db.Rows(Resources), "rsrc_id")
	for _, row := range r.db.Rows(Assignments) {
		i, ok := r.activities[row.Get("task_id")]
		if !ok {
			continue
		}
		a := &r.s.Activities[i]
		a.Loaded = true
		if a.Type != cpm.ResourceDependent || !schedkit.Yes(row.Get("rollup_dates_flag")) {
			continue
		}
		crew := cpm.Crew{Calendar: a.Calendar, Remaining: a.Remaining}
		if resource := resources[row.Get("rsrc_id")]; resource != nil {
			if own, ok := r.calendar(resource.Get("clndr_id")); ok {
				crew.Calendar = own
			}
		}
		if rate := r.values.Number(row, "remain_qty_per_hr", row.Get("remain_qty_per_hr")); rate > 0 {
			hours := r.values.Number(row, "remain_qty", row.Get("remain_qty")) / rate
			crew.Remaining = calendar.FromHours(min(hours, cpm.MaxDuration.Hours())) + r.hours(row, "relag_drtn_hr_cnt")
		}
		if crew.Remaining > 0 && crew.Remaining <= cpm.MaxDuration {
			a.Crews = append(a.Crews, crew)
		}
	}
}
