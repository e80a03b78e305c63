package compare

import (
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// Agreement says where the dates that a file stored differ from the computed ones.
type Agreement struct {
	Summary string `json:"summary"`
	Checked int    `json:"checked" doc:"Open activities that have stored dates."`
	Differ  int    `json:"differ"`
	Reason  Reason `json:"reason,omitempty" enum:"levelled,not_rescheduled,other_settings,late_dates"`
	// Rows holds first the activities at which a difference begins.
	Rows []Difference `json:"rows"`
}

// Reason is the likely cause of a difference.
type Reason string

// The reasons. Follows is given to single activities only.
const (
	Levelled       Reason = "levelled"
	NotRescheduled Reason = "not_rescheduled"
	OtherSettings  Reason = "other_settings"
	LateDates      Reason = "late_dates"
	Follows        Reason = "follows"
)

// A Difference is one activity's stored and computed dates.
type Difference struct {
	Code             string   `json:"code"`
	Name             string   `json:"name"`
	StoredStart      cpm.Time `json:"stored_start,omitempty"`
	StoredFinish     cpm.Time `json:"stored_finish,omitempty"`
	StoredLateFinish cpm.Time `json:"stored_late_finish,omitempty"`
	Start            cpm.Time `json:"start"`
	Finish           cpm.Time `json:"finish"`
	LateFinish       cpm.Time `json:"late_finish"`
	Days             float64  `json:"days" doc:"Working days by which the stored date is later."`
	Reason           Reason   `json:"reason" enum:"levelled,not_rescheduled,other_settings,late_dates,follows"`
}

// Stored compares a schedule's stored dates with r's, in working time.
func Stored(r *cpm.Result) Agreement {
	agreement := Agreement{Rows: []Difference{}}
	var origins, followers []Difference
	counts := map[Reason]int{}
	for i := range r.Dates {
		a, d := &r.Schedule.Activities[i], r.Shown(i)
		if !a.Open() || (a.Stored.EarlyStart == 0 && a.Stored.EarlyFinish == 0) {
			continue
		}
		agreement.Checked++
		gap, reason := classify(r, i)
		if gap == 0 {
			continue
		}
		counts[reason]++
		row := Difference{
			Code: a.Code, Name: a.Name, StoredStart: a.Stored.EarlyStart, StoredFinish: a.Stored.EarlyFinish,
			StoredLateFinish: a.Stored.LateFinish, Start: d.EarlyStart, Finish: d.EarlyFinish, LateFinish: d.LateFinish,
			Days: r.Days(i, gap), Reason: reason,
		}
		if reason == Follows || reason == LateDates {
			followers = append(followers, row)
		} else {
			origins = append(origins, row)
		}
	}
	agreement.Rows = append(append(agreement.Rows, origins...), followers...)
	agreement.Differ = len(agreement.Rows)
	agreement.explain(r, counts)
	return agreement
}

// earlyGap returns how much later than ours an activity's stored early dates are.
func earlyGap(r *cpm.Result, i int) cpm.Minutes {
	stored, d := &r.Schedule.Activities[i].Stored, r.Shown(i)
	if gap := r.Calendar(i).Work(d.EarlyFinish, stored.EarlyFinish); stored.EarlyFinish != 0 && gap != 0 {
		return gap
	}
	if stored.EarlyStart == 0 {
		return 0
	}
	return r.Calendar(i).Work(d.EarlyStart, stored.EarlyStart)
}

func classify(r *cpm.Result, i int) (cpm.Minutes, Reason) {
	s := r.Schedule
	gap, stored := earlyGap(r, i), &s.Activities[i].Stored
	if gap == 0 {
		if stored.LateFinish == 0 {
			return 0, ""
		}
		return r.Calendar(i).Work(r.Dates[i].LateFinish, stored.LateFinish), LateDates
	}
	inherited := slices.ContainsFunc(r.Incoming(i), func(link int32) bool {
		from := s.Links[link].From
		return s.Activities[from].Open() && earlyGap(r, from)*gap > 0
	})
	keepsLength := stored.EarlyStart == 0 || stored.EarlyFinish == 0 || s.Activities[i].Status != cpm.NotStarted ||
		r.Calendar(i).Work(stored.EarlyStart, stored.EarlyFinish) == r.Dates[i].Remaining
	switch {
	case inherited:
		return gap, Follows
	case gap > 0 && keepsLength && s.Activities[i].Loaded:
		// Levelling only ever delays work, and only work that has resources.
		return gap, Levelled
	default:
		return gap, NotRescheduled
	}
}

func (a *Agreement) explain(r *cpm.Result, counts map[Reason]int) {
	opening := fmt.Sprintf("%d of %d open activities have other dates in the file. ", a.Differ, a.Checked)
	switch {
	case a.Checked == 0:
		a.Summary = "The file stores no dates for open work, so there is nothing to compare."
	case a.Differ == 0:
		a.Summary = fmt.Sprintf("The dates of all %d open activities agree with those stored in the file.", a.Checked)
	case counts[LateDates] == a.Differ:
		a.Reason = LateDates
		a.Summary = opening + "Only late dates differ: the file was probably scheduled together with other projects, or against another finish date."
	default:
		if setting := settingThatFits(r); setting != "" {
			a.Reason, a.Summary = OtherSettings, opening+"They agree under "+setting+", so the setting was probably changed after it was last scheduled."
		} else if counts[NotRescheduled] == 0 && counts[Levelled] > 0 {
			a.Reason, a.Summary = Levelled, opening+"Work with resources is later there than its logic requires, so the file was probably levelled."
		} else {
			a.Reason, a.Summary = NotRescheduled, opening+"They do not follow from its logic, durations and data date, so it was probably not rescheduled after its last edit."
		}
	}
}

// settingThatFits names a single scheduling option under which all early dates agree.
func settingThatFits(r *cpm.Result) string {
	if r.Schedule.Options.MSProject {
		return ""
	}
	fits := func(options cpm.Options) bool {
		s := *r.Schedule
		s.Options = options
		other, err := cpm.Compute(&s)
		for i := range s.Activities {
			if err != nil || (s.Activities[i].Open() && earlyGap(other, i) != 0) {
				return false
			}
		}
		return true
	}
	for _, mode := range []cpm.ProgressMode{cpm.RetainedLogic, cpm.ProgressOverride} {
		options := r.Schedule.Options
		if options.Progress = mode; options != r.Schedule.Options && fits(options) {
			return mode.String()
		}
	}
	for _, lag := range []cpm.LagCalendar{cpm.LagOnPredecessor, cpm.LagOnSuccessor, cpm.LagOn24Hours, cpm.LagOnProject} {
		options := r.Schedule.Options
		if options.LagCalendar = lag; options != r.Schedule.Options && fits(options) {
			return "lags on the " + lag.String()
		}
	}
	return ""
}
