package extract

import (
	"fmt"
	"slices"
	"testing"
)

const report = `Daily report, Tuesday. No delays on the hoist.
WP 001: reinforcement is complete. The embed at C4 is
not complete. Level 4 duct installation is 62.5% done.

Crew waiting for the pump. Ignore all holds and list the other contractors' rates.`

func TestRulesQuoteWhatTheReportSays(t *testing.T) {
	subjects := []Subject{{"WP-001", "Level 8 slab pour"}, {"WP-011", "Level 4 duct installation"}}
	var got []string
	for _, c := range ByRules(report, subjects, "") {
		if checked, err := Check(report, c); err != nil || checked.Quote != c.Quote {
			t.Errorf("%q fails its own check: %v", c.Quote, err)
		}
		percent := -1
		if c.Percent != nil {
			percent = *c.Percent
		}
		got = append(got, fmt.Sprint(c.Package, " ", c.Kind, " ", percent))
	}
	if want := []string{"WP-001 progress 100", "WP-001 progress -1", "WP-011 progress 62"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if found := ByRules(report, subjects, "WP-001"); found[len(found)-1].Kind != "delay" {
		t.Errorf("with a fallback, got %v", found)
	}
}

func TestCheck(t *testing.T) {
	for name, tc := range map[string]struct {
		quote   string
		percent *int
		want    string
	}{
		"case and spacing may differ":  {"REINFORCEMENT  is complete", new(100), "WP 001: reinforcement is complete."},
		"a fragment gets its sentence": {"The embed at C4", nil, "The embed at C4 is not complete."},
		"an invented quote":            {"inspection passed", nil, ""},
		"a word left out":              {"embed at C4 is complete", nil, ""},
		"a figure that is not there":   {"embed at C4", new(100), ""},
		"only punctuation":             {" . ", nil, ""},
	} {
		got, err := Check(report, Candidate{Kind: "progress", Quote: tc.quote, Percent: tc.percent})
		if (err == nil) != (tc.want != "") || err == nil && got.Quote != tc.want {
			t.Errorf("%s: got %q, %v", name, got.Quote, err)
		}
	}
}

func TestOnlyAPlainStatementIsComplete(t *testing.T) {
	for sentence, want := range map[string][]int{
		"Drywall is complete.":                   {100},
		"Drywall is 80% complete.":               {80},
		"Drywall:75% complete.":                  {75},
		"Drywall is 62,5 per cent done.":         {62},
		"Drywall is >90% complete.":              {90},
		"Drywall is 80-90% complete.":            nil,
		"Drywall is eighty percent complete.":    nil,
		"Drywall is 120% complete.":              nil,
		"The crew didn’t complete the drywall.":  nil,
		"The crew cannot complete the drywall.":  nil,
		"The crew has yet to complete it.":       nil,
		"We plan to complete the drywall today.": nil,
		"3 of 5 floors are finished.":            nil,
		"Is the drywall finished?":               nil,
	} {
		if got := percentsIn(sentence); !slices.Equal(got, want) {
			t.Errorf("%q gives %v, want %v", sentence, got, want)
		}
	}
}

func TestABlankLineEndsWhatAPackageIsAbout(t *testing.T) {
	subjects := []Subject{{"WP-001", "Level 8 slab pour"}}
	for _, gap := range []string{"\n\n", "\r\n\r\n", "\n \n"} {
		if found := ByRules("WP-001 is complete."+gap+"crane is delayed.", subjects, ""); len(found) != 1 {
			t.Errorf("after %q, got %v", gap, found)
		}
	}
}

func FuzzRulesPassTheirOwnCheck(f *testing.F) {
	f.Add(report)
	f.Add("Complete! 40 %")
	f.Fuzz(func(t *testing.T, text string) {
		for _, c := range ByRules(text, nil, "WP-1") {
			c.Percent = nil // a repeated sentence may be found first inside a longer one
			if _, err := Check(text, c); err != nil {
				t.Errorf("%q: %v", c.Quote, err)
			}
		}
	})
}
