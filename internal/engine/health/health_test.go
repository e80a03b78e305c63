package health

import (
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/testkit/network"
)

func outcome(c Check) string {
	words := []string{string(c.Verdict)}
	for _, offender := range c.Offenders {
		words = append(words, offender.Code)
	}
	return strings.Join(words, " ")
}

func TestEachCheckNamesItsOffenders(t *testing.T) {
	lines := []string{"Start 0", "Dig 2 Start", "Pour 2 Dig", "Frame 50 Pour", "Clad 5 Frame:FS-1", "Paint 5 Clad:SS+5", "Sign 1 Pour", "Done 0 Paint Clad"}
	baseline := network.Of(lines...).Compute(t)
	b := network.Of(lines...)
	b.DataDate = network.March(16, 8)
	b.Finish("Start", network.March(2, 8), network.March(2, 8))
	b.Finish("Dig", network.March(2, 8), network.March(17, 16))
	b.At("Pour").Loaded, b.At("Frame").Loaded, b.At("Clad").Loaded, b.At("Paint").Loaded = true, true, true, true
	b.At("Paint").Constraints[0] = cpm.Constraint{Type: cpm.MandatoryFinish, Date: baseline.Finish + 7*24*60}
	checks := Assess(b.Compute(t), baseline)
	for i, want := range []string{
		"fail Sign", "fail Clad", "fail Paint", "fail Paint", "fail Paint", "fail Sign", "fail Pour Frame Clad", "fail Frame",
		"fail Dig", "fail Sign", "fail Dig Pour Sign", "pass", "fail Pour Frame Clad Paint Done", "fail Pour Sign",
	} {
		if got := outcome(checks[i]); got != want {
			t.Errorf("%d %s: %s (%s), want %s", i+1, checks[i].Name, got, checks[i].Result, want)
		}
	}
	if bei := checks[13]; bei.Count != 1 || bei.Of != 3 {
		t.Errorf("one of three due is finished: %+v", bei)
	}
}

func TestASoundScheduleWithoutABaselineIsPartlyAssessed(t *testing.T) {
	for _, c := range Assess(network.Of("Start 0", "A 5 Start", "B 5 A", "Done 0 B").Compute(t), nil) {
		want := Pass
		if c.Number == 10 || c.Number == 11 || c.Number >= 13 {
			want = NotAssessed
		}
		if c.Verdict != want {
			t.Errorf("%d %s: %s (%s)", c.Number, c.Name, c.Verdict, c.Result)
		}
	}
}

func TestAMandatoryFinishFailsTheCriticalPathTest(t *testing.T) {
	b := network.Of("A 5", "Done 0 A")
	b.At("Done").Constraints[0] = cpm.Constraint{Type: cpm.MandatoryFinish, Date: network.March(6, 16)}
	if got := outcome(Assess(b.Compute(t), nil)[11]); got != "fail A" {
		t.Error(got)
	}
}
