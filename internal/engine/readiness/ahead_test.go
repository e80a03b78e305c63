package readiness

import (
	"testing"
	"time"
)

// dated is a record that was received on the 9th and claims another day.
func dated(record Record, day int) Record {
	record.Happened, record.Learned = march(day), march(9)
	return record
}

func TestARecordDatedAheadClearsNothingUntilItsDay(t *testing.T) {
	for name, tc := range map[string]struct {
		records         []Record
		today, tomorrow string
	}{
		"a pass after a failure": {[]Record{rebar("", NotMet, 5, 5), dated(rebar("", Met, 0, 0), 11)}, "blocked inspection_open", "reviewable"},
		"a failure":              {[]Record{dated(rebar("", NotMet, 0, 0), 11)}, "blocked inspection_open", "blocked inspection_open"},
		"an approval":            {[]Record{dated(paper(Submittal, "0", MetWithNotes, 0), 11)}, "blocked submittal_open", "reviewable"},
		"an answer":              {[]Record{dated(paper(RFI, "", Met, 0), 11)}, "blocked rfi_open", "reviewable"},
		"an acceptance":          {[]Record{dated(paper(Acceptance, "", Met, 0), 11)}, "reviewable", "accepted"},
		"a second acceptance":    {[]Record{paper(Acceptance, "", Met, 10), dated(paper(Acceptance, "", Met, 0), 20)}, "accepted", "accepted"},
		"the planned revision":   {[]Record{issue("6", Met, 4, 4), issue("7", Met, 11, 9)}, "unverified drawing_unknown", "reviewable"},
		"a newer revision":       {[]Record{issue("8", Met, 11, 9)}, "blocked drawing_changed", "blocked drawing_changed"},
	} {
		t.Run(name, func(t *testing.T) {
			facts := Facts{Records: tc.records}
			if today, tomorrow := judge(tenth, facts), judge(AsKnown(march(11)), facts); today != tc.today || tomorrow != tc.tomorrow {
				t.Errorf("got %q and then %q, want %q and then %q", today, tomorrow, tc.today, tc.tomorrow)
			}
		})
	}
}

func TestAPassCountsFromTheSitesMidnight(t *testing.T) {
	for _, hours := range []int{-10, 0, 13} {
		pass := rebar("", Met, 9, 9)
		pass.Status, pass.Happened = "Passed", time.Date(2027, 3, 11, 0, 0, 0, 0, time.FixedZone("", hours*3600))
		facts := Facts{Packages: []Package{pour}, Records: []Record{issue("7", Met, 2, 2), pass}}
		const want = "REBAR inspection is Passed with a date still to come (11 Mar 2027), which is not a pass"
		if reasons := Evaluate(facts, AsKnown(pass.Happened.Add(-time.Minute)))[0].Reasons; len(reasons) != 1 || reasons[0].Detail != want {
			t.Errorf("UTC%+d, a minute before: %v", hours, reasons)
		}
		if verdict := Evaluate(facts, AsKnown(pass.Happened))[0]; verdict.State != Reviewable {
			t.Errorf("UTC%+d, at midnight: %v", hours, verdict.Reasons)
		}
	}
}
