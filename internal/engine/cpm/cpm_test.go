package cpm_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/calendar"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/testkit/network"
)

var march = network.March

// dates writes an activity's early dates as day of March and hour, then its float in days.
func dates(r *cpm.Result, code string) string {
	i, _ := r.Find(code)
	d := r.Dates[i]
	return fmt.Sprintf("%s to %s, float %g", d.EarlyStart.Format("2@15"), d.EarlyFinish.Format("2@15"), r.Days(i, d.TotalFloat))
}

type scenario struct {
	lines []string
	edit  func(network.Builder)
	want  map[string]string
}

func run(t *testing.T, scenarios map[string]scenario) {
	t.Helper()
	for name, s := range scenarios {
		t.Run(name, func(t *testing.T) {
			b := network.Of(s.lines...)
			if s.edit != nil {
				s.edit(b)
			}
			r := b.Compute(t)
			for code, want := range s.want {
				if got := dates(r, code); got != want {
					t.Errorf("%s runs %s, want %s", code, got, want)
				}
			}
		})
	}
}

func TestLinksAndActivityTypes(t *testing.T) {
	run(t, map[string]scenario{
		"finish to start over a weekend":    {[]string{"A 5", "B 2 A"}, nil, map[string]string{"A": "2@08 to 6@16, float 0", "B": "9@08 to 10@16, float 0"}},
		"start to start with lag":           {[]string{"A 5", "B 1 A:SS+2"}, nil, map[string]string{"B": "4@08 to 4@16, float 2"}},
		"finish to finish is not stretched": {[]string{"A 5", "B 2 A:FF+1"}, nil, map[string]string{"B": "6@08 to 9@16, float 0"}},
		"start to finish lands on Monday morning": {
			[]string{"A 5", "B 1 A", "C 2 B:SF"}, nil, map[string]string{"C": "5@08 to 9@08, float 1"},
		},
		"a lead": {[]string{"A 5", "B 3 A:FS-2"}, nil, map[string]string{"B": "5@08 to 9@16, float 0"}},
		"milestones take their own spelling": {
			[]string{"A 5", "F 0 A", "S 0 A", "B 1 S"}, func(b network.Builder) { b.At("S").Type = cpm.StartMilestone },
			map[string]string{"F": "6@16 to 6@16, float 1", "S": "9@08 to 9@08, float 0"},
		},
		"level of effort stretches and drives nothing": {
			[]string{"A 2", "B 3 A", "L 40 A:SS B:FF", "C 1 L"}, func(b network.Builder) { b.At("L").Type = cpm.LevelOfEffort },
			map[string]string{"L": "2@08 to 6@16, float 0", "C": "2@08 to 2@16, float 4"},
		},
		"a WBS summary spans its heading and those below": {
			[]string{"A 2", "B 2 A", "C 1 B", "W 1"}, func(b network.Builder) {
				b.WBS = []cpm.WBSNode{{Parent: cpm.None}, {Parent: 0}}
				b.At("W").Type, b.At("W").WBS, b.At("B").WBS, b.At("C").WBS = cpm.WBSSummary, 0, 0, 1
			}, map[string]string{"W": "4@08 to 6@16, float 0"},
		},
		"a resource-dependent task follows its crew's calendar": {
			[]string{"A 5", "B 2 A"}, func(b network.Builder) {
				b.At("B").Crews = []cpm.Crew{{Calendar: network.SevenDay, Remaining: network.Days(2)}}
			}, map[string]string{"B": "7@08 to 8@16, float 0"},
		},
		"an open end can be made critical": {
			[]string{"A 5", "B 1"}, func(b network.Builder) { b.Options.OpenEndsCritical = true }, map[string]string{"B": "2@08 to 2@16, float 0"},
		},
		"must finish by midnight means the evening before": {
			[]string{"A 5"}, func(b network.Builder) { b.MustFinish = march(5, 0) }, map[string]string{"A": "2@08 to 6@16, float -2"},
		},
	})
}

func TestConstraints(t *testing.T) {
	with := func(kind cpm.ConstraintType, date cpm.Time, want map[string]string) scenario {
		edit := func(b network.Builder) { b.At("B").Constraints[0] = cpm.Constraint{Type: kind, Date: date} }
		return scenario{[]string{"A 2", "B 2 A", "C 1 B", "Z 10"}, edit, want}
	}
	run(t, map[string]scenario{
		"start on or after":           with(cpm.StartOnOrAfter, march(9, 8), map[string]string{"B": "9@08 to 10@16, float 2", "A": "2@08 to 3@16, float 5"}),
		"finish on or after":          with(cpm.FinishOnOrAfter, march(9, 16), map[string]string{"B": "6@08 to 9@16, float 3"}),
		"start on or before":          with(cpm.StartOnOrBefore, march(3, 8), map[string]string{"B": "4@08 to 5@16, float -1"}),
		"finish on or before":         with(cpm.FinishOnOrBefore, march(6, 16), map[string]string{"B": "4@08 to 5@16, float 1"}),
		"start on gives way to logic": with(cpm.StartOn, march(3, 8), map[string]string{"B": "4@08 to 5@16, float -1"}),
		"finish on":                   with(cpm.FinishOn, march(9, 16), map[string]string{"B": "6@08 to 9@16, float 0"}),
		"mandatory start breaks logic": with(cpm.MandatoryStart, march(3, 8),
			map[string]string{"A": "2@08 to 3@16, float -1", "B": "3@08 to 4@16, float 0", "C": "5@08 to 5@16, float 6"}),
		"mandatory finish breaks logic": with(cpm.MandatoryFinish, march(4, 16), map[string]string{"B": "3@08 to 4@16, float 0"}),
		"as late as possible slides a chain to the finish": {
			[]string{"A 2", "B 2 A", "Z 10"}, func(b network.Builder) {
				b.At("A").Constraints[0].Type, b.At("B").Constraints[0].Type = cpm.AsLateAsPossible, cpm.AsLateAsPossible
			}, map[string]string{"A": "10@08 to 11@16, float 0", "B": "12@08 to 13@16, float 0"},
		},
		"as late as possible uses free float in P6": with(cpm.AsLateAsPossible, 0, map[string]string{"B": "4@08 to 5@16, float 5"}),
		"and total float in MS Project": {
			[]string{"B 2", "C 1 B", "Z 10"}, func(b network.Builder) {
				b.Options.MSProject, b.At("B").Constraints[0].Type = true, cpm.AsLateAsPossible
			}, map[string]string{"B": "11@08 to 12@16, float 0", "C": "13@08 to 13@16, float 0"},
		},
	})
}

func TestProgress(t *testing.T) {
	outOfSequence := func(mode cpm.ProgressMode, want map[string]string) scenario {
		return scenario{[]string{"A 5", "B 5 A"}, func(b network.Builder) {
			b.DataDate, b.Options.Progress = march(9, 8), mode
			b.Begin("A", march(2, 8), 2)
			b.Begin("B", march(5, 8), 3)
		}, want}
	}
	updated := func(edit func(network.Builder)) func(network.Builder) {
		return func(b network.Builder) {
			b.DataDate = march(9, 8)
			edit(b)
		}
	}
	run(t, map[string]scenario{
		"retained logic":    outOfSequence(cpm.RetainedLogic, map[string]string{"A": "9@08 to 10@16, float 0", "B": "11@08 to 13@16, float 0"}),
		"progress override": outOfSequence(cpm.ProgressOverride, map[string]string{"A": "9@08 to 10@16, float 1", "B": "9@08 to 11@16, float 0"}),
		"actual dates":      outOfSequence(cpm.ActualDates, map[string]string{"A": "9@08 to 10@16, float -4", "B": "11@08 to 13@16, float 0"}),
		"finished work passes dates through": {
			[]string{"A 3", "B 1 A", "C 1 B"}, updated(func(b network.Builder) { b.Finish("B", march(2, 8), march(2, 16)) }),
			map[string]string{"A": "9@08 to 11@16, float 0", "C": "12@08 to 12@16, float 0"},
		},
		"lag is used up": {
			[]string{"A 3", "B 1 A:FS+3"}, updated(func(b network.Builder) { b.Finish("A", march(2, 8), march(4, 16)) }),
			map[string]string{"B": "10@08 to 10@16, float 0"},
		},
		"an actual finish after the data date holds nothing back": {
			[]string{"A 3", "B 1 A"}, updated(func(b network.Builder) { b.Finish("A", march(2, 8), march(9, 16)) }),
			map[string]string{"B": "9@08 to 9@16, float 0"},
		},
		"expected finish rewrites the duration": {
			[]string{"A 1", "B 1 A"}, updated(func(b network.Builder) { b.At("A").ExpectedFinish = march(11, 16) }),
			map[string]string{"A": "9@08 to 11@16, float 0", "B": "12@08 to 12@16, float 0"},
		},
		"suspended work waits for its resume date": {
			[]string{"A 5"}, updated(func(b network.Builder) {
				b.Begin("A", march(2, 8), 2)
				b.At("A").Resume = march(12, 8)
			}), map[string]string{"A": "12@08 to 13@16, float 0"},
		},
		"a start constraint does not move started work": {
			[]string{"A 5"}, updated(func(b network.Builder) {
				b.Begin("A", march(2, 8), 2)
				b.At("A").Constraints[0] = cpm.Constraint{Type: cpm.StartOnOrAfter, Date: march(20, 8)}
			}), map[string]string{"A": "9@08 to 10@16, float 0"},
		},
	})
}

func TestTheLongestPathIsNotWhereFloatIsZero(t *testing.T) {
	b := network.Of("Cure 5", "Strip 2 Cure", "Fence 1")
	b.At("Cure").Calendar = network.SevenDay
	r := b.Compute(t)
	if cure := r.Dates[0]; !cure.Longest || r.Days(0, cure.TotalFloat) != 2 || r.Dates[2].Longest {
		t.Errorf("curing should drive the finish with a weekend of float: %+v", r.Dates)
	}
}

func TestAnMSProjectMilestoneSitsOnItsBounds(t *testing.T) {
	b := network.Of("A 5", "M 0 A", "B 1 M")
	b.Options.MSProject = true
	if d := b.Compute(t).Dates[1]; d.EarlyFinish != march(6, 16) || d.LateFinish != march(9, 8) || d.TotalFloat != 0 {
		t.Errorf("it should lie on Friday evening, and at the latest on Monday morning: %+v", d)
	}
}

func TestALoopIsRefusedWithItsMembers(t *testing.T) {
	_, err := cpm.Compute(network.Of("After 1 C", "Before 1", "A 1 Before C", "B 1 A", "C 1 B").Schedule)
	var loop *cpm.LoopError
	if !errors.As(err, &loop) || !slices.Equal(loop.Members, []string{"C", "A", "B"}) || !strings.Contains(err.Error(), "C → A → B → C") {
		t.Errorf("got %v", err)
	}
}

func TestExplainNamesWhatDrives(t *testing.T) {
	r := network.Of("A 2", "B 5", "C 1 A B:FS+1").Compute(t)
	if got := r.Explain(2); !strings.Contains(got, "starts on Tue 10 Mar 2026 because it can start 1 day after the finish of B (FS)") {
		t.Error(got)
	}
	if causes := r.Causes(2); causes[1].Activity != "A" || causes[1].Driving || causes[1].Slack != 4 {
		t.Errorf("A should have four days of slack: %+v", causes)
	}
}

func TestRandomNetworksKeepTheirLogicAndTheirFloatIsReal(t *testing.T) {
	for seed := range uint64(40) {
		b := network.Random(seed, 30, true)
		// Across calendars P6's late dates are safe, but not always the very latest.
		oneCalendar := seed%2 == 0
		for i := 0; oneCalendar && i < len(b.Activities); i++ {
			b.Activities[i].Calendar = network.FiveDay
		}
		r := b.Compute(t)
		for i, link := range b.Links {
			end := func(activity int, start bool) cpm.Time {
				return map[bool]cpm.Time{true: r.Dates[activity].EarlyStart, false: r.Dates[activity].EarlyFinish}[start]
			}
			if bound := r.LagCalendar(i).Add(end(link.From, link.Type.FromStart()), link.Lag); end(link.To, link.Type.ToStart()) < bound {
				t.Fatalf("seed %d: link %+v is broken", seed, link)
			}
		}
		for i, d := range r.Dates {
			finishIfHeld := func(extra calendar.Minutes) cpm.Time {
				held := network.Builder{Schedule: b.Clone()}
				start := r.Calendar(i).StartAt(r.Calendar(i).Position(d.LateStart) + extra)
				held.Activities[i].Constraints[0] = cpm.Constraint{Type: cpm.StartOnOrAfter, Date: start}
				return held.Compute(t).Finish
			}
			if finishIfHeld(-1) > r.Finish || (oneCalendar && finishIfHeld(1) <= r.Finish) {
				t.Fatalf("seed %d: the late start of A%d is not the last that keeps the finish", seed, i)
			}
		}
	}
}

func TestAPassAllocatesNothing(t *testing.T) {
	pass, marks := network.Random(1, 500, true).Compute(t).NewPass(), make([]bool, 500)
	if allocations := testing.AllocsPerRun(3, func() { pass.Run(); pass.MarkLongest(cpm.None, marks) }); allocations != 0 {
		t.Errorf("%g allocations", allocations)
	}
}

func BenchmarkPass(b *testing.B) {
	for _, size := range []int{1000, 10_000, 100_000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			pass := network.Random(1, size, true).Compute(b).NewPass()
			for b.Loop() {
				pass.Run()
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*size), "ns/activity")
		})
	}
}
