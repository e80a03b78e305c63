package schedfile

import (
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
)

// A Drift is an activity that comes out otherwise when a written file is scheduled again.
type Drift struct {
	Code       string  `json:"code"`
	Name       string  `json:"name"`
	StartDays  float64 `json:"start_days" doc:"Working days by which it starts later in the file."`
	FinishDays float64 `json:"finish_days" doc:"Working days by which it finishes later in the file."`
	FloatDays  float64 `json:"float_days" doc:"Working days of float that it gains in the file."`
}

// readBack schedules a written file. It returns the activities whose dates
// differ from want's, and then those of which only the float does.
func readBack(data []byte, options Options, want *cpm.Result, notes *schedkit.Notes) ([]Drift, error) {
	file, err := Read("export", data, options)
	if err != nil {
		return nil, err
	}
	got, err := cpm.Compute(file.Schedule)
	if err != nil {
		return nil, err
	}
	var moved, floated []Drift
	for i := range want.Schedule.Activities {
		a, was, days := &want.Schedule.Activities[i], &want.Dates[i], want.Calendar(i)
		j, found := got.Find(a.Code)
		if !found {
			notes.Add("%s is not in the written file.", a.Code)
			continue
		}
		is := &got.Dates[j]
		start, finish := days.Work(was.Start, is.Start), days.Work(was.Finish, is.Finish)
		var float cpm.Minutes
		if a.Open() {
			float = days.Work(was.LateFinish, is.LateFinish) - finish
		}
		drift := Drift{Code: a.Code, Name: a.Name, StartDays: want.Days(i, start), FinishDays: want.Days(i, finish), FloatDays: want.Days(i, float)}
		switch {
		case start != 0 || finish != 0:
			moved = append(moved, drift)
			notes.Add("Rescheduled from this file, %s runs %s to %s, not %s to %s.", a.Code, is.Start, is.Finish, was.Start, was.Finish)
		case float != 0:
			floated = append(floated, drift)
			notes.Add("Rescheduled from this file, %s has %s of float, not %g.", a.Code,
				phrase.Count(want.Days(i, was.TotalFloat+float), "day"), want.Days(i, was.TotalFloat))
		}
	}
	return append(moved, floated...), nil
}
