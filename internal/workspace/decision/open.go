package decision

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/route/mep"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

func init() {
	action.Define(Module, action.Spec{
		Name: "open_decision",
		Description: "Open a decision from a clash, from a BCF topic, or from a plain title and brief, and get its context. Until it is settled it holds the work packages on its activities. " +
			"A clash or topic that has a decision already gives that one. In a browser, the page opens it.",
		Effect: action.Adds,
		Pages:  []string{pageID, "models"},
	}, open)
}

type openInput struct {
	Clash string `json:"clash,omitempty" maxLength:"200" doc:"A clash's id, from list_clashes."`
	Topic string `json:"topic,omitempty" maxLength:"200" doc:"A BCF topic's id."`
	Basics
}

func open(c *action.Call, in openInput) (Context, error) {
	d, err := begin(c, in)
	if err != nil {
		return Context{}, err
	}
	c.About(d.Ref)
	if c.Actor.Agent {
		if err := c.Show(action.View{Page: pageID, Item: d.Ref}); err != nil {
			return Context{}, err
		}
	}
	return getContext(c, d, Detail{})
}

func begin(c *action.Call, in openInput) (*record, error) {
	switch {
	case in.Clash != "" && in.Topic != "":
		return nil, refusal.New(refusal.InvalidInput, "Give a clash or a topic, not both.")
	case in.Clash != "":
		return fromClash(c, in)
	case in.Topic != "":
		return fromTopic(c, in)
	case strings.TrimSpace(in.Title) == "":
		return nil, refusal.New(refusal.InvalidInput, "Give a clash, a topic, or a title and a brief.").
			Then("list_clashes gives the clashes' ids.")
	default:
		return create(c, Issue{}, c.Now, in.Basics)
	}
}

func create(c *action.Call, issue Issue, found time.Time, basics Basics) (*record, error) {
	issue.Found = found.In(c.Location()).Format(time.DateOnly)
	if err := basics.applyTo(c, &issue); err != nil {
		return nil, err
	}
	return decisions.Create(c, Decision{Issue: issue})
}

func fromClash(c *action.Call, in openInput) (*record, error) {
	found, err := models.Clashes.Resolve(c, in.Clash)
	if err != nil {
		return nil, err
	}
	hit := found.Body
	if hit.Decision != "" {
		c.Corrected("clash: it has a decision already")
		return decisions.Get(c, hit.Decision)
	}
	issue := Issue{Title: hit.Title(), Origin: found.Ref}
	if err := tieToElements(c, &issue, "", []string{hit.A.GUID, hit.B.GUID}); err != nil {
		return nil, err
	}
	issue.Point, issue.Storey = new(mep.PointAt(hit.Point.Geom())), cmp.Or(hit.Storey, issue.Storey)
	d, err := create(c, issue, found.Created, in.Basics)
	if err != nil {
		return nil, err
	}
	found.Body.Decision = d.ID
	found.Save()
	return d, nil
}

func fromTopic(c *action.Call, in openInput) (*record, error) {
	found, err := models.Topics.Resolve(c, in.Topic)
	if err != nil {
		return nil, err
	}
	if found.Body.Decision != "" {
		c.Corrected("topic: it has a decision already")
		return decisions.Get(c, found.Body.Decision)
	}
	set, err := models.Current(c)
	if err != nil {
		return nil, err
	}
	topic := found.Body.BCF
	issue := Issue{Title: found.Body.Header().Title, Brief: topic.Description, Origin: found.Ref}
	// A topic may name elements of models that this project does not have.
	known := slices.DeleteFunc(topic.Elements(), func(guid string) bool {
		_, ok := set.ByGUID(guid)
		return !ok
	})
	if len(known) > 0 {
		if err := tieToElements(c, &issue, "", known[:min(len(known), maxAgainst)]); err != nil {
			return nil, err
		}
	}
	seen := topic.Created
	if seen.IsZero() || seen.After(c.Now) {
		seen = found.Created
	}
	d, err := create(c, issue, seen, in.Basics)
	if err != nil {
		return nil, err
	}
	found.Body.Decision = d.ID
	found.Save()
	return d, nil
}
