package decision

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/contracts"
	"github.com/holdpoint/holdpoint/internal/store"
)

func init() {
	action.Define(Module, action.Spec{
		Name: "search_past_decisions",
		Description: "Find decisions by words, or those like a given one, in every project that you may see: what was chosen, what it was estimated at and what it finally cost. " +
			"A token that is bound to one project also gets the settled decisions of its person's projects that share their history.",
		Region: issueRegion,
		Pages:  []string{pageID, "changes"},
	}, searchPast)
}

// A Precedent is a decision that was found, in this project or another.
type Precedent struct {
	Project     string           `json:"project"`
	ProjectName string           `json:"project_name,omitempty" doc:"Given for another project than this."`
	Decision    string           `json:"decision"`
	Title       string           `json:"title"`
	Phase       string           `json:"phase"`
	Outcome     string           `json:"outcome,omitempty"`
	Currency    string           `json:"currency"`
	Estimated   *decimal.Decimal `json:"estimated,omitempty" doc:"Its price when it was selected."`
	Final       *decimal.Decimal `json:"final,omitempty" doc:"Its price as approved."`
	Days        *int             `json:"days,omitempty"`
	score       float64
}

var settledStatuses = []string{string(Approved), string(ChangeOrderDrafted), string(Closed)}

type pastInput struct {
	Query string `json:"query,omitempty" alias:"text" maxLength:"200"`
	Like  string `json:"like,omitempty" maxLength:"40" doc:"A decision's id. Only settled ones are then found."`
	Limit int    `json:"limit,omitempty" minimum:"1" maximum:"50" default:"5"`
}

type pastResult struct {
	Decisions []Precedent `json:"decisions" doc:"The closest first."`
	Projects  int         `json:"projects" doc:"How many were searched."`
	Withheld  int         `json:"withheld,omitempty" doc:"How many more your person can search. A manager there can share their history, under Settings, Authority."`
}

func searchPast(c *action.Call, in pastInput) (pastResult, error) {
	if in.Like != "" {
		d, err := decisions.Get(c, in.Like)
		if err != nil {
			return pastResult{}, err
		}
		return similarTo(c, d, in.Limit)
	}
	wanted := wordsIn(in.Query)
	if len(wanted) == 0 {
		return pastResult{}, refusal.New(refusal.InvalidInput, "Give words to look for, or a decision's id as like.")
	}
	return recall(c, item.Query{}, in.Limit, func(_ store.Project, past *record) float64 {
		text := past.Body.issueText() + " " + past.ID
		for _, option := range past.Body.Options {
			text += " " + option.Title
		}
		held := wordsIn(text)
		for _, word := range wanted {
			if !slices.ContainsFunc(held, func(h string) bool { return strings.HasPrefix(h, word) }) {
				return 0
			}
		}
		return 1 + overlap(wanted, wordsIn(past.Body.Title))
	})
}

// similarTo finds the settled decisions whose issues share most words with this one's.
func similarTo(c *action.Call, d *record, limit int) (pastResult, error) {
	const least = 0.15
	// Marks such as B14 say nothing of another building.
	plain := func(text string) []string {
		return slices.DeleteFunc(wordsIn(text), func(word string) bool { return strings.ContainsAny(word, "0123456789") })
	}
	title, whole := plain(d.Body.Title), plain(d.Body.issueText())
	return recall(c, item.Query{Statuses: settledStatuses}, limit, func(project store.Project, past *record) float64 {
		score := (overlap(title, plain(past.Body.Title)) + overlap(whole, plain(past.Body.issueText()))) / 2
		if score < least || project.ID == c.Project.ID && past.ID == d.ID {
			return 0
		}
		return score
	})
}

func (issue Issue) issueText() string {
	words := []string{issue.Title, issue.Brief, issue.Element.Name, issue.Element.System}
	for _, element := range issue.Against {
		words = append(words, element.Name)
	}
	return strings.Join(words, " ")
}

// recall scores the decisions of each project as the caller is admitted to that
// project, with the role that they have there.
func recall(c *action.Call, query item.Query, limit int, score func(store.Project, *record) float64) (pastResult, error) {
	const mostRead = 500 // of each project's newest
	query.NewestFirst, query.Limit = true, mostRead
	var result pastResult
	projects, err := c.Snapshot().ProjectsOf(c.Actor.User)
	if err != nil {
		return result, err
	}
	for _, project := range projects {
		if scratch := !project.Expires.IsZero() || !c.Project.Expires.IsZero(); scratch && project.ID != c.Project.ID {
			continue
		}
		viewer, past, err := historyOf(c, project, query)
		if errors.Is(err, errNotShared) {
			result.Withheld++
			continue
		} else if err != nil {
			return result, err
		}
		result.Projects++
		for _, d := range past {
			if points := score(project, d); points > 0 {
				found := precedentOf(project, d, viewer)
				if found.score = points; project.ID != c.Project.ID {
					found.ProjectName = project.Name
				}
				result.Decisions = append(result.Decisions, found)
			}
		}
	}
	slices.SortStableFunc(result.Decisions, func(a, b Precedent) int { return cmp.Compare(b.score, a.score) })
	result.Decisions = result.Decisions[:min(len(result.Decisions), limit)]
	return result, nil
}

var errNotShared = errors.New("the project does not share its history")

// historyOf returns a project's decisions as the caller's person may see them.
// A token that is bound to another project has no standing here, so it gets only
// the settled ones, and only if this project's policy shares them.
func historyOf(c *action.Call, project store.Project, query item.Query) (access.Actor, []*record, error) {
	person := c.Actor.Identity
	person.Project = ""
	viewer, err := person.Within(c.Snapshot(), project.ID)
	if err != nil {
		return viewer, nil, err
	}
	work := item.NewWork(c.Snapshot(), project, viewer.Author(), c.Now)
	if bound := c.Actor.Project; bound != "" && bound != project.ID {
		contract, err := contracts.Contracts.Find(work.Whole(), contracts.ID)
		if err != nil {
			return viewer, nil, err
		}
		if contract == nil || !contract.Body.Policy.SharesHistory {
			return viewer, nil, errNotShared
		}
		query.Statuses = settledStatuses
	}
	past, err := decisions.List(work.SeenBy(viewer), query)
	return viewer, past, err
}

func precedentOf(project store.Project, d *record, viewer access.Actor) Precedent {
	entry := d.Body.logEntry(viewer)
	found := Precedent{
		Project:   project.ID,
		Decision:  d.ID,
		Title:     d.Body.Title,
		Phase:     entry.Phase,
		Outcome:   entry.Outcome,
		Currency:  project.Currency,
		Estimated: entry.Estimated,
		Days:      entry.Days,
	}
	if entry.Approved {
		found.Final = entry.Cost
	}
	return found
}
