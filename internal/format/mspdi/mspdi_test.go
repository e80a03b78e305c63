package mspdi

import (
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/format/schedkit"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
	"github.com/holdpoint/holdpoint/internal/testkit/network"
)

func TestDurations(t *testing.T) {
	for text, want := range map[string]cpm.Minutes{"PT16H0M0S": 960, "PT0H30M0S": 30, "P1DT1H": 1500, "PT1.5H": 90, "PT0H0M120S": 2, "": 0, "2 days": -1, "PT8": -1} {
		task, r := &xmltree.Node{}, reader{values: &schedkit.Values{}}
		task.Append("Duration", text)
		if got := r.duration(task, "Duration"); (r.values.Err() != nil) != (want < 0) || (want >= 0 && got != want) {
			t.Errorf("%q gives %d, %v", text, got, r.values.Err())
		}
	}
}

func TestP6sConstraintsBecomeOneConstraintAndADeadline(t *testing.T) {
	monday, tuesdayEvening, friday := network.March(9, 8), network.March(10, 16), network.March(13, 16)
	on := func(kind cpm.ConstraintType, date cpm.Time) cpm.Constraint {
		return cpm.Constraint{Type: kind, Date: date}
	}
	for name, tc := range map[string]struct{ p6, want [2]cpm.Constraint }{
		"Start On gives way to logic, so it is no Must": {
			[2]cpm.Constraint{on(cpm.StartOn, monday)},
			[2]cpm.Constraint{on(cpm.StartOnOrAfter, monday), on(cpm.Deadline, tuesdayEvening)},
		},
		"a window": {
			[2]cpm.Constraint{on(cpm.FinishOnOrBefore, friday), on(cpm.StartOnOrAfter, monday)},
			[2]cpm.Constraint{on(cpm.StartOnOrAfter, monday), on(cpm.Deadline, friday)},
		},
		"a mandatory date": {[2]cpm.Constraint{on(cpm.MandatoryFinish, friday)}, [2]cpm.Constraint{on(cpm.MandatoryFinish, friday)}},
		"as late as possible is held where it is": {
			[2]cpm.Constraint{on(cpm.AsLateAsPossible, 0)}, [2]cpm.Constraint{on(cpm.StartOnOrAfter, network.March(5, 8))},
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := network.Of("Deliver 2", "Frame 5", "Fit 1 Deliver Frame")
			b.At("Deliver").Constraints = tc.p6
			r, err := restate(b.Compute(t), &schedkit.Notes{})
			if err != nil {
				t.Fatal(err)
			}
			if got := r.Schedule.Activities[0].Constraints; got != tc.want {
				t.Errorf("got %v, want %v", got, tc.want)
			}
		})
	}
}

func TestATaskIsWrittenInTheSchemasOrderWithOneLinkToAPair(t *testing.T) {
	b := network.Of("Pipe 5", "Insulate 2 Pipe:SS+1 Pipe:FF")
	b.MustFinish = network.March(6, 16)
	d := New()
	if err := d.Write(nil, b.Compute(t), &schedkit.Notes{}); err != nil {
		t.Fatal(err)
	}
	sequence := strings.Fields(taskSequence)
	for _, task := range d.tasks() {
		if !slices.IsSortedFunc(task.Children, func(a, b *xmltree.Node) int { return slices.Index(sequence, a.Name) - slices.Index(sequence, b.Name) }) {
			t.Errorf("out of order: %s", task.Document())
		}
	}
	insulate := d.tasks()[1]
	links := insulate.All("PredecessorLink")
	if len(links) != 2 || links[0].Get("PredecessorUID") == links[1].Get("PredecessorUID") || insulate.Get("Deadline") != "2026-03-06T16:00:00" {
		t.Error(insulate.Document())
	}
}
