package schedules

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
)

// An Activity is one row of a schedule, as it is shown. Its times are
// wall-clock readings in the project's zone; see calendar.Time.In.
type Activity struct {
	Code      string   `json:"code"`
	Name      string   `json:"name"`
	WBS       string   `json:"wbs,omitempty" doc:"Its headings, parted by a slash."`
	Milestone bool     `json:"milestone,omitempty"`
	Status    string   `json:"status" enum:"not_started,in_progress,complete"`
	Start     cpm.Time `json:"start"`
	Finish    cpm.Time `json:"finish"`
	Remaining float64  `json:"remaining_days"`
	Float     float64  `json:"float_days" doc:"Total float, in working days."`
	Critical  bool     `json:"critical,omitempty" doc:"Critical by the schedule's setting, or on the longest path."`
}

// At returns the activity with an index.
func (s *Schedule) At(i int) Activity {
	a, d := &s.Schedule.Activities[i], &s.Dates[i]
	return Activity{
		Code: a.Code, Name: a.Name, WBS: strings.Join(s.Schedule.Path(i), " / "), Milestone: a.Type.Milestone(), Status: a.Status.String(),
		Start: d.Start, Finish: d.Finish, Remaining: s.Days(i, d.Remaining), Float: s.Days(i, d.TotalFloat), Critical: d.Critical || d.Longest,
	}
}

// Activity returns the activity with a code. A nil schedule has none.
func (s *Schedule) Activity(code string) (Activity, bool) {
	if s != nil {
		if i, ok := s.Find(code); ok {
			return s.At(i), true
		}
	}
	return Activity{}, false
}

// Resolve returns the index of the activity that a caller means: by code, or by
// words that only one activity's name holds. Otherwise it refuses, naming candidates.
func (s *Schedule) Resolve(text string) (int, error) {
	if i, ok := s.Find(text); ok {
		return i, nil
	}
	var found []int
	if strings.TrimSpace(text) != "" {
		found = s.Search(Query{Text: text})
	}
	exact := slices.DeleteFunc(slices.Clone(found), func(i int) bool { return !strings.EqualFold(s.Schedule.Activities[i].Name, text) })
	switch {
	case len(exact) == 1:
		return exact[0], nil
	case len(found) == 1 && strings.Contains(strings.TrimSpace(text), " "):
		return found[0], nil
	case len(found) == 0:
		return cpm.None, refusal.New(refusal.NotFound, "The schedule has no activity %.60q.", text).Then("Look it up with find_activities.")
	}
	var labels []string
	for _, i := range found[:min(len(found), 5)] {
		labels = append(labels, s.Schedule.Activities[i].Label())
	}
	return cpm.None, refusal.New(refusal.NotFound, "%.60q is no activity's code. It may mean: %s.", text, strings.Join(labels, "; ")).Then("Send the code.")
}

// A Query picks activities. Its zero value picks all.
type Query struct {
	Text       string   `json:"text,omitempty" alias:"query,search,name" maxLength:"200" doc:"Words that the code, name or WBS must all hold."`
	Codes      []string `json:"codes,omitempty" maxItems:"500"`
	Status     string   `json:"status,omitempty" enum:"not_started,in_progress,complete,open"`
	From       cpm.Time `json:"from,omitempty" doc:"Only work that runs on or after this day."`
	To         cpm.Time `json:"to,omitempty" doc:"Only work that starts by this day."`
	Critical   bool     `json:"critical,omitempty"`
	Milestones bool     `json:"milestones,omitempty"`
	MaxFloat   *float64 `json:"max_float_days,omitempty"`
}

// Search returns the indexes of the activities that fit: the closest matches
// first, then open work before finished, then by start.
func (s *Schedule) Search(q Query) []int {
	wanted := map[int]bool{}
	for _, code := range q.Codes {
		if i, ok := s.Find(code); ok {
			wanted[i] = true
		}
	}
	phrase := strings.ToLower(strings.TrimSpace(q.Text))
	words := strings.Fields(phrase)
	headings := make([]string, len(s.Schedule.WBS))
	for i, node := range s.Schedule.WBS {
		// The nearest headings say the most, and an outline may be very deep.
		for depth := 0; depth < 12; depth, node = depth+1, s.Schedule.WBS[node.Parent] {
			if headings[i] += " " + strings.ToLower(node.Name); node.Parent == cpm.None {
				break
			}
		}
	}
	var found []int
	rank := make([]int, len(s.Dates))
	for i := range s.Dates {
		a := &s.Schedule.Activities[i]
		if (len(q.Codes) > 0 && !wanted[i]) || !s.fits(i, q) {
			continue
		}
		heading := ""
		if a.WBS != cpm.None {
			heading = headings[a.WBS]
		}
		if rank[i] = distance(a, heading, phrase, words); rank[i] != noMatch {
			found = append(found, i)
		}
	}
	finished := func(i int) cpm.Status { return s.Schedule.Activities[i].Status / cpm.Complete }
	slices.SortStableFunc(found, func(a, b int) int {
		return cmp.Or(cmp.Compare(rank[a], rank[b]), cmp.Compare(finished(a), finished(b)), cmp.Compare(s.Dates[a].Start, s.Dates[b].Start))
	})
	return found
}

const noMatch = math.MaxInt

// distance says how loosely an activity matches some words.
func distance(a *cpm.Activity, heading, phrase string, words []string) int {
	if phrase == "" || strings.EqualFold(a.Code, phrase) {
		return 0
	}
	label := strings.ToLower(a.Label())
	if strings.Contains(label, phrase) {
		return 1
	}
	far := 2
	for _, word := range words {
		// "level 4" should not find A2140 on level 2.
		holds := strings.Contains
		if len(word) < 3 {
			holds = func(text, word string) bool { return slices.Contains(strings.Fields(text), word) }
		}
		switch {
		case holds(label, word):
		case holds(heading, word):
			far++
		default:
			return noMatch
		}
	}
	return far
}

func (s *Schedule) fits(i int, q Query) bool {
	a, d := &s.Schedule.Activities[i], &s.Dates[i]
	switch {
	case q.Status == "open" && a.Status == cpm.Complete, q.Status != "" && q.Status != "open" && q.Status != a.Status.String():
		return false
	case q.From != 0 && max(d.Finish.FinishDay(), d.Start.Day()) < q.From.Day(), q.To != 0 && d.Start.Day() > q.To.Day():
		return false
	case q.Critical && !d.Critical && !d.Longest, q.Milestones && !a.Type.Milestone():
		return false
	default:
		return q.MaxFloat == nil || (a.Open() && s.Days(i, d.TotalFloat) <= *q.MaxFloat)
	}
}

// Successors returns the unfinished activities that wait, directly or not, for
// any of the given ones, nearest first. Unknown codes, and a nil schedule, have none.
func (s *Schedule) Successors(codes ...string) []Activity {
	if s == nil {
		return nil
	}
	var sources []int
	for _, code := range codes {
		if i, ok := s.Find(code); ok {
			sources = append(sources, i)
		}
	}
	var successors []Activity
	for _, i := range s.Downstream(sources...) {
		if s.Schedule.Activities[i].Open() {
			successors = append(successors, s.At(i))
		}
	}
	return successors
}

// refuse turns an engine's complaint about its input into a refusal.
func refuse(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.As(err, new(*cpm.UnknownActivityError)):
		return refusal.New(refusal.NotFound, "%s", sentence(err)).Then("Look the code up with find_activities.")
	default:
		return refusal.New(refusal.InvalidInput, "%s", sentence(err))
	}
}

func sentence(err error) string {
	text := strings.ReplaceAll(err.Error(), "\n", "; ")
	for _, article := range []string{"the ", "a ", "no ", "ask "} {
		if strings.HasPrefix(text, article) {
			text = strings.ToUpper(text[:1]) + text[1:]
		}
	}
	return phrase.Stop(text)
}
