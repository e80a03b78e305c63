package demo

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedfile"
)

func init() { addPart(scheduleStage, loadSchedules) }

func loadSchedules(site *Site) {
	files, err := Schedules(site.Local())
	site.Fail(err)
	manager := site.Person("manager")
	for _, file := range files {
		manager.Do("import_schedule", Args{"file": manager.Upload(file.FileName, file.Data), "name": file.Name})
	}
}

// A ScheduleFile is an XER of the tower.
type ScheduleFile struct {
	Name, FileName string
	Data           []byte
}

const (
	workDay  = 8 * calendar.Hour
	workFrom = 7 * calendar.Hour
	pourCode = "A8030"
)

// Schedules returns the baseline and two updates, the last of which has today
// as its data date and the Level 8 pour tomorrow.
func Schedules(today time.Time) ([]ScheduleFile, error) {
	now := calendar.FromTime(today).Day().Start() + cpm.Time(workFrom)
	week := siteWeek(today.Year())
	days := calendar.New(&week)

	// A trial run shows how long before today the job must have begun.
	trial, err := cpm.Compute(towerSchedule(week, days.StartAt(days.Position(now)), nil))
	if err != nil {
		return nil, err
	}
	pour, _ := trial.Find(pourCode)
	start := days.StartAt(days.Position(now) + workDay - days.Work(now, trial.Dates[pour].Start))
	actual, err := cpm.Compute(towerSchedule(week, start, nil))
	if err != nil {
		return nil, err
	}
	baseline := towerSchedule(week, start, plannedDays)
	earlier, latest := statusAt(actual, days.Add(now, -40*workDay)), statusAt(actual, now)
	earlier.Activities[slices.IndexFunc(earlier.Activities, func(a cpm.Activity) bool { return a.Code == "A5020" })].SetRemaining(workDay)
	workThroughThePour(latest)

	var files []ScheduleFile
	for i, s := range []*cpm.Schedule{baseline, earlier, latest} {
		requireMilestones(s, actual)
		computed, err := cpm.Compute(s)
		if err != nil {
			return nil, err
		}
		export, err := schedfile.Write(schedfile.XER, computed, nil)
		if err != nil {
			return nil, err
		}
		name := []string{"Baseline", "Update 1", "Update 2"}[i]
		files = append(files, ScheduleFile{name, "riverside-" + strings.ToLower(strings.ReplaceAll(name, " ", "-")) + ".xer", export.Data})
	}
	return files, nil
}

// siteWeek is 07:00 to 15:30, Monday to Friday, without the fixed holidays.
func siteWeek(year int) calendar.Definition {
	week := calendar.Definition{Name: "Five-day week", DayLength: workDay}
	for day := time.Monday; day <= time.Friday; day++ {
		week.Week[day] = []calendar.Shift{{From: workFrom, To: 12 * calendar.Hour}, {From: 12*calendar.Hour + 30, To: 15*calendar.Hour + 30}}
	}
	for y := year - 1; y <= year+1; y++ {
		for _, holiday := range [][2]int{{1, 1}, {6, 19}, {7, 4}, {12, 25}} {
			week.Except(calendar.Date(y, time.Month(holiday[0]), holiday[1], 0, 0).Day(), nil)
		}
	}
	return week
}

func towerSchedule(week calendar.Definition, start cpm.Time, otherDays map[string]int) *cpm.Schedule {
	s := &cpm.Schedule{Code: "RIVERSIDE", Name: "Riverside Tower", Start: start, DataDate: start, Calendars: []calendar.Definition{week}}
	rows := towerPlan()
	for to, row := range rows {
		a := cpm.Activity{Code: row.code, Name: row.name, WBS: heading(s, row.heading)}
		a.SetRemaining(cpm.Minutes(cmp.Or(otherDays[row.code], row.days)) * workDay)
		if row.after == "" {
			a.Type = cpm.StartMilestone
		} else if row.days == 0 {
			a.Type = cpm.FinishMilestone
		}
		s.Activities = append(s.Activities, a)
		for predecessor := range strings.FieldsSeq(row.after) {
			predecessor, together := strings.CutPrefix(predecessor, "SS:")
			code, lag, _ := strings.Cut(predecessor, "+")
			lagDays, _ := strconv.Atoi(lag) // none is zero
			link := cpm.Link{From: slices.IndexFunc(rows, func(r planRow) bool { return r.code == code }), To: to, Lag: cpm.Minutes(lagDays) * workDay}
			if together {
				link.Type = cpm.SS
			}
			s.Links = append(s.Links, link)
		}
	}
	return s
}

// heading returns the WBS node at a path, adding what is missing.
func heading(s *cpm.Schedule, path string) int {
	node := cpm.None
	for name := range strings.SplitSeq(path, "/") {
		parent := node
		if node = slices.IndexFunc(s.WBS, func(n cpm.WBSNode) bool { return n.Parent == parent && n.Name == name }); node < 0 {
			node = len(s.WBS)
			s.WBS = append(s.WBS, cpm.WBSNode{Name: name, Parent: parent})
		}
	}
	return node
}

// statusAt records the progress of a job that went exactly as computed.
func statusAt(actual *cpm.Result, now cpm.Time) *cpm.Schedule {
	s := actual.Schedule.Clone()
	s.DataDate = now
	for i, d := range actual.Dates {
		switch a := &s.Activities[i]; {
		case d.Finish <= now:
			a.Status, a.ActualStart, a.ActualFinish, a.Remaining, a.Percent = cpm.Complete, d.Start, d.Finish, 0, 100
		case d.Start < now:
			a.Status, a.ActualStart, a.Remaining = cpm.InProgress, d.Start, actual.Calendar(i).Work(now, d.Finish)
			a.Percent = 100 * float64(a.Original-a.Remaining) / float64(a.Original)
		}
	}
	return s
}

// workThroughThePour has the concrete crew work today and tomorrow, whatever days those are.
func workThroughThePour(s *cpm.Schedule) {
	crew := calendar.Definition{Name: "Concrete crew", DayLength: workDay, Week: s.Calendars[0].Week}
	crew.Except(s.DataDate.Day(), crew.Week[time.Monday])
	crew.Except(s.DataDate.Day()+1, crew.Week[time.Monday])
	crew.Inherit(&s.Calendars[0])
	s.Calendars = append(s.Calendars, crew)
	for i := range s.Activities {
		if a := &s.Activities[i]; a.Code == "A8020" || a.Code == pourCode {
			a.Calendar = 1
		}
	}
}

// requireMilestones sets the contract's dates. Completion has no days to spare by now.
func requireMilestones(s *cpm.Schedule, actual *cpm.Result) {
	for code, spare := range map[string]cpm.Minutes{"M3000": 15, "M4000": 10, "M9000": 0} {
		i, _ := actual.Find(code)
		due := actual.Calendar(i).Add(actual.Dates[i].Finish, spare*workDay)
		s.Activities[i].Constraints[0] = cpm.Constraint{Type: cpm.FinishOnOrBefore, Date: due}
	}
}
