package readiness

import (
	"cmp"
	"slices"
	"time"
)

// A Share is a count out of a count. With nothing to count it is undefined, which
// is neither 0 nor 100 %. Shares of several weeks are added, never averaged.
type Share struct {
	Part  int `json:"part"`
	Whole int `json:"whole"`
}

// Plus pools two shares.
func (s Share) Plus(other Share) Share { return Share{s.Part + other.Part, s.Whole + other.Whole} }

// Count adds one to the whole, and to the part if it is a hit.
func (s *Share) Count(hit bool) {
	s.Whole++
	if hit {
		s.Part++
	}
}

// Percent returns the share from 0 to 100; defined is false for 0 of 0.
func (s Share) Percent() (percent float64, defined bool) {
	if s.Whole == 0 {
		return 0, false
	}
	return 100 * float64(s.Part) / float64(s.Whole), true
}

// A Promise is a foreman's commitment to finish a package in a week.
type Promise struct {
	Package  string
	Done     bool   // wholly; 90 % is not done
	Variance string // why not
}

// A WeekScore holds the Last Planner measures of one week.
type WeekScore struct {
	Complete    Share      `json:"complete" doc:"PPC: promises kept, of promises made"`
	MadeReady   Share      `json:"made_ready" doc:"TMR: lookahead packages that were promised, of the lookahead"`
	Anticipated Share      `json:"anticipated" doc:"TA: promises that were in the lookahead, of promises made"`
	Variances   []Variance `json:"variances,omitempty"`
}

// A Variance is a reason for missed promises, and how many it explains.
type Variance struct {
	Reason string `json:"reason"`
	Count  int    `json:"count"`
}

// ScoreWeek compares a week's promises with their results and with the packages
// that an earlier lookahead placed in that week.
func ScoreWeek(promises []Promise, lookahead []string) WeekScore {
	score := WeekScore{MadeReady: Share{Whole: len(lookahead)}}
	var reasons []string
	for _, promise := range promises {
		score.Complete.Count(promise.Done)
		if len(lookahead) > 0 {
			score.Anticipated.Count(slices.Contains(lookahead, promise.Package))
		}
		if !promise.Done && promise.Variance != "" {
			reasons = append(reasons, promise.Variance)
		}
	}
	score.MadeReady.Part, score.Variances = score.Anticipated.Part, RankVariances(reasons)
	return score
}

// RankVariances counts reasons, the commonest first.
func RankVariances(reasons []string) []Variance {
	var ranked []Variance
	for _, reason := range slices.Sorted(slices.Values(reasons)) {
		if len(ranked) == 0 || ranked[len(ranked)-1].Reason != reason {
			ranked = append(ranked, Variance{Reason: reason})
		}
		ranked[len(ranked)-1].Count++
	}
	slices.SortStableFunc(ranked, func(a, b Variance) int { return cmp.Compare(b.Count, a.Count) })
	return ranked
}

// RemovedOnTime is the share of constraints needed in [from, until) that were
// resolved by the end of their needed-by day.
func RemovedOnTime(constraints []Constraint, from, until time.Time) Share {
	var share Share
	for _, c := range constraints {
		if !c.NeededBy.Before(from) && c.NeededBy.Before(until) {
			share.Count(!c.Resolved.IsZero() && !c.Resolved.After(EndOfDay(c.NeededBy.In(from.Location()))))
		}
	}
	return share
}
