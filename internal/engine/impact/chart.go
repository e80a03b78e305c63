package impact

import (
	"cmp"
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// chart returns the rows that show a change: its steps, the activities that it
// names, and the driving path from them to the last thing that moves.
func (c comparison) chart(named []int) []Bar {
	rows := slices.Clone(named)
	for step := len(c.before.Dates); step < len(c.after.Dates); step++ {
		rows = append(rows, step)
	}
	path := c.after.DrivingPath(c.furthestMoved())
	from := slices.IndexFunc(path, func(step cpm.PathStep) bool { return slices.Contains(rows, step.Activity) })
	for _, step := range path[max(from, 0):] {
		if !slices.Contains(rows, step.Activity) && (from >= 0 || c.moved(step.Activity)) {
			rows = append(rows, step.Activity)
		}
	}
	slices.SortStableFunc(rows, func(a, b int) int {
		x, y := &c.after.Dates[a], &c.after.Dates[b]
		return cmp.Or(cmp.Compare(x.Start, y.Start), cmp.Compare(x.Finish, y.Finish))
	})
	bars := make([]Bar, len(rows))
	for row, i := range rows {
		bars[row] = c.bar(i)
	}
	return bars
}

// Abridge leaves rows out of the middle of the path, until it has at most so many.
func (a *Analysis) Abridge(rows int) {
	if extra := len(a.Path) - rows; extra > 0 {
		head := rows - (rows+3)/4
		a.Path, a.PathHidden, a.PathGap = slices.Delete(a.Path, head, head+extra), a.PathHidden+extra, head
	}
}

// furthestMoved returns the target if it moves, and else the last activity that does.
func (c comparison) furthestMoved() int {
	last := c.target
	if c.before.FinishOf(last) != c.after.FinishOf(last) {
		return last
	}
	var latest cpm.Time
	for i := range c.before.Dates {
		if c.before.Schedule.Activities[i].Open() && c.after.Dates[i].Finish >= latest && c.moved(i) {
			last, latest = i, c.after.Dates[i].Finish
		}
	}
	return last
}

func (c comparison) bar(i int) Bar {
	a, d := &c.after.Schedule.Activities[i], &c.after.Dates[i]
	bar := Bar{Code: a.Code, Name: a.Name, Start: d.Start, Finish: d.Finish, Longest: d.Longest}
	existed := i < len(c.before.Dates)
	if existed {
		bar.StartBefore, bar.FinishBefore = c.before.Dates[i].Start, c.before.Dates[i].Finish
	}
	switch {
	case a.Type.Milestone():
		bar.Kind = "milestone"
	case existed:
		bar.Kind = "activity"
	case c.after.Schedule.CalendarOf(i).IsContinuous():
		bar.Kind = "lead"
	default:
		bar.Kind = "work"
	}
	return bar
}
