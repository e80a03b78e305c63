package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// A Problem is a finding put into words.
type Problem struct {
	Rule     string   `json:"rule"`
	Severity Severity `json:"severity" enum:"error,warning"`
	Pieces   []string `json:"pieces,omitempty"`
	Message  string   `json:"message"`
	Measured string   `json:"measured,omitempty"`
	Required string   `json:"required,omitempty"`
	Source   string   `json:"source,omitempty"`
	Finding  Finding  `json:"-"`
}

// A Report is the verdict on a room.
type Report struct {
	Score     int
	Penalty   int // before it is cut off at 100, held points included
	Held      int
	Problems  []Problem // errors first
	Unchecked []string
}

// Check judges a room as it stands.
func Check(room *layout.Room, overrides []Override) Report {
	j := NewJudge(room, overrides)
	items := room.Items()
	findings := slices.Clone(j.Findings(items))
	report := Report{Held: room.Held(), Problems: j.Describe(items, findings), Unchecked: j.unchecked()}
	report.Penalty = Penalty(findings) + report.Held
	report.Score = Score(report.Penalty)
	return report
}

// ScoreOf returns a room's score alone, which is quicker than Check.
func ScoreOf(room *layout.Room, overrides []Override) int {
	return Score(Penalty(NewJudge(room, overrides).Findings(room.Items())) + room.Held())
}

const measuringCells = 5_000_000

// Describe puts findings into words, errors first.
func (j *Judge) Describe(items []layout.Item, findings []Finding) []Problem {
	problems := make([]Problem, len(findings))
	for i, finding := range findings {
		problems[i] = j.describe(items, finding)
	}
	slices.SortStableFunc(problems, func(a, b Problem) int { return b.Severity.Points() - a.Severity.Points() })
	return problems
}

func (j *Judge) describe(items []layout.Item, f Finding) Problem {
	find := func(id string) int { return slices.IndexFunc(items, func(it layout.Item) bool { return it.ID == id }) }
	// Measuring a way or a turn takes a dozen surveys, which a crowded hall cannot have for every piece.
	unmeasured := false
	switch {
	case f.Rule.Name == WalkwayRule:
		f.Measured = float64(j.widestWay(items, &f))
	case f.Rule.Name == TurningCircleRule && j.surveyed < measuringCells:
		f.Measured = float64(j.widestTurn(items, &items[find(f.Subject)]))
	case f.Rule.Name == TurningCircleRule:
		unmeasured = true
	}
	p := Problem{Rule: f.Rule.Name, Severity: f.Severity, Finding: f}
	for _, id := range append(slices.Clone(f.Blamed()), f.Other) {
		if id != "" && find(id) >= 0 {
			p.Pieces = append(p.Pieces, id)
		}
	}
	if f.Limit != noLimit || f.Required != 0 {
		p.Measured, p.Required = f.Unit.Spell(f.Measured), f.Unit.Spell(f.Required)
	}
	if unmeasured {
		p.Measured = "under " + p.Required
	}
	if f.Limit != noLimit {
		p.Source = j.Limits.Sources[f.Limit]
	}
	p.Message = strings.NewReplacer(
		"{subject}", phrase.List(f.Blamed()), "{other}", f.Other, "{measured}", p.Measured, "{required}", p.Required,
	).Replace(f.text)
	return p
}

func (j *Judge) unchecked() []string {
	var notes []string
	for _, needed := range []need{aDoor, aSocket, aBrief} {
		var names []string
		for i := range All {
			if rule := &All[i]; rule.needs == needed && rule.AppliesTo(j.Room.Goal) && j.lacks(needed) {
				names = append(names, rule.Name)
			}
		}
		if names != nil {
			notes = append(notes, fmt.Sprintf("%s: %s.", phrase.List(names), needed))
		}
	}
	return notes
}

// Objections returns the errors for which a change from before to after is refused.
func Objections(before, after *layout.Room, overrides []Override, moved ...string) []Problem {
	j := NewJudge(after, overrides)
	old := slices.Clone(j.Findings(before.Items()))
	items := after.Items()
	fresh := slices.DeleteFunc(slices.Clone(j.Findings(items)), func(f Finding) bool { return !Refuses(&f, old, moved...) })
	return j.Describe(items, fresh)
}

// Remove deletes a piece, or with keep sets it aside. Whatever points the room
// would gain by that are held back, so a removal never raises the score.
func Remove(room *layout.Room, overrides []Override, id string, keep bool) {
	j := NewJudge(room, overrides)
	before := Penalty(j.Findings(room.Items()))
	at := room.Index(id)
	piece := room.Pieces[at]
	if keep {
		room.Pieces[at].Aside, room.Pieces[at].Pinned = true, false
	} else {
		room.Pieces = slices.Delete(room.Pieces, at, at+1)
	}
	gained := max(0, before-Penalty(j.Findings(room.Items())))
	if earlier := slices.IndexFunc(room.Removed, func(r layout.Removal) bool { return r.Piece.ID == id }); earlier >= 0 {
		room.Removed[earlier].Points += gained
		return
	}
	room.Removed = append(room.Removed, layout.Removal{Piece: piece, Points: gained})
}

// Total returns a plan's score: the mean over the rooms that are, or were, furnished.
func Total(plan layout.Plan, overrides []Override) (score, counted int) {
	sum := 0
	for i := range plan.Rooms {
		if room := &plan.Rooms[i]; len(room.Pieces)+len(room.Removed) > 0 {
			sum += ScoreOf(room, overrides)
			counted++
		}
	}
	if counted == 0 {
		return 0, 0
	}
	return (sum + counted/2) / counted, counted
}
