package ask

import (
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
)

// A View is an ask as it is shown.
type View struct {
	ID         string        `json:"id"`
	Question   string        `json:"question"`
	Loses      []string      `json:"loses"`
	Action     string        `json:"action"`
	Subject    action.Link   `json:"subject"`
	AskedBy    access.Author `json:"asked_by"`
	AskedAt    time.Time     `json:"asked_at"`
	Status     string        `json:"status" enum:"waiting,allowed,declined,used,outdated"`
	AnsweredBy access.Author `json:"answered_by,omitzero"`
	Reason     string        `json:"reason,omitempty"`
}

func viewOf(c *action.Call, asked *item.Item[Ask]) (View, error) {
	a := asked.Body
	subject, err := c.Link(a.Subject)
	return View{
		ID:         asked.ID,
		Question:   a.Question,
		Loses:      a.Loses,
		Action:     a.Action,
		Subject:    subject,
		AskedBy:    asked.Author,
		AskedAt:    asked.Created,
		Status:     a.Status,
		AnsweredBy: a.AnsweredBy,
		Reason:     a.Reason,
	}, err
}

type listInput struct {
	Status string `json:"status,omitempty" enum:"waiting,allowed,declined,used,outdated" synonyms:"pending=waiting,open=waiting" default:"waiting"`
	item.Paging
}

type listResult struct {
	Asks       []View `json:"asks"`
	NextCursor string `json:"next_cursor,omitempty"`
}

func init() {
	action.Define(Module, action.Spec{
		Name: "list_asks",
		Description: "List the questions that agents have put to people, newest first. " +
			"To collect an answer, send the call that asked again.",
		Pages: []string{"home"},
	}, list)
	Module.Provide(action.Inbox(waiting))
	Module.Provide(action.Rider(earlierRefusals))
}

func list(c *action.Call, in listInput) (listResult, error) {
	asks, next, err := Asks.Page(c, item.Query{Statuses: []string{in.Status}, NewestFirst: true}, in.Paging)
	if err != nil {
		return listResult{}, err
	}
	result := listResult{NextCursor: next}
	for _, asked := range asks {
		view, err := viewOf(c, asked)
		if err != nil {
			return listResult{}, err
		}
		result.Asks = append(result.Asks, view)
	}
	return result, nil
}

func waiting(c *action.Call) ([]action.Need, error) {
	asks, err := Asks.List(c, item.Query{Statuses: []string{Waiting}})
	if err != nil {
		return nil, err
	}
	var needs []action.Need
	for _, asked := range asks {
		if !mayAnswer(c, asked.Body) {
			continue
		}
		link, err := c.Link(asked.Body.Subject)
		if err != nil {
			return nil, err
		}
		needs = append(needs, action.Need{Kind: Asks.Name, ID: asked.ID, Text: asked.Body.Question, Link: link, Since: asked.Created})
	}
	return needs, nil
}

// earlierRefusals tells whichever agent reads an item what people have said no
// to there, so that it does not ask again.
func earlierRefusals(c *action.Call, read bool) ([]action.Notice, error) {
	const remembered = 3
	if !read || c.Subject().ID == "" {
		return nil, nil
	}
	query := item.Query{Parent: c.Subject().ID, Statuses: []string{Declined}, NewestFirst: true, Limit: remembered}
	asks, err := Asks.List(c, query)
	notices := make([]action.Notice, len(asks))
	for i, asked := range asks {
		a := asked.Body
		notices[i] = action.Notice{Kind: "declined", From: a.AnsweredBy.Name, About: a.Question, Text: a.Reason, Untrusted: true}
	}
	return notices, err
}
