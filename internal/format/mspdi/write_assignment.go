package mspdi

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
)

// remainingWork is the Type of the timephased data that spreads an assignment's remaining work.
const remainingWork = "1"

// moveAssignments keeps assignments in step with tasks that moved or changed
// length. Project works a task's dates out from them, and would undo the change.
func (w *writer) moveAssignments() {
	moved := map[string]int{}
	for i := range w.base.Activities {
		was, d := &w.base.Activities[i], &w.r.Dates[i]
		if days := w.r.Calendar(i); was.Open() && (days.Work(was.Stored.EarlyStart, d.Start) != 0 || days.Work(was.Stored.EarlyFinish, d.Finish) != 0) {
			moved[was.Key] = i
		}
	}
	durations := reader{values: &schedkit.Values{}}
	for _, node := range w.root.Child("Assignments").All("Assignment") {
		i, ok := moved[node.Get("TaskUID")]
		if !ok {
			continue
		}
		replace(node, "Start", w.r.Dates[i].Start.Format(dateLayout))
		replace(node, "Finish", w.r.Dates[i].Finish.Format(dateLayout))
		node.Children = slices.DeleteFunc(node.Children, func(child *xmltree.Node) bool {
			return child.Name == "TimephasedData" && child.Get("Type") == remainingWork
		})
		was, is := w.base.Activities[i].Remaining, w.s.Activities[i].Remaining
		if was == is || was == 0 {
			continue
		}
		added := cpm.Minutes(float64(durations.duration(node, "RemainingWork")) * float64(is-was) / float64(was))
		for _, field := range []string{"Work", "RegularWork", "RemainingWork"} {
			replace(node, field, formatDuration(max(durations.duration(node, field)+added, 0)))
		}
	}
}

// replace sets a field if the element has it.
func replace(node *xmltree.Node, field, value string) {
	if child := node.Child(field); child != nil {
		child.Text = value
	}
}
