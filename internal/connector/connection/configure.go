package connection

import (
	"errors"
	"maps"
	"slices"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// A StatusMeaning says what one of the vendor's statuses means to the Lookahead.
type StatusMeaning struct {
	Feed    string            `json:"feed" maxLength:"40"`
	Status  string            `json:"status" maxLength:"200"`
	Outcome readiness.Outcome `json:"outcome,omitempty" enum:"met,met_with_notes,pending,not_met,withdrawn" doc:"If left out, the built-in meaning, or none."`
}

type configureInput struct {
	Project  string            `json:"project,omitempty" maxLength:"300" doc:"The vendor's id of the project. It is chosen once."`
	Feeds    *[]string         `json:"feeds,omitempty" maxItems:"20"`
	Options  map[string]string `json:"options,omitempty"`
	Meanings []StatusMeaning   `json:"meanings,omitempty" maxItems:"200"`
	Writes   *bool             `json:"writes,omitempty" doc:"Whether approved writes may be sent."`
	Webhooks *bool             `json:"webhooks,omitempty"`
}

func configure(c *action.Call, it *record, in configureInput) (ConnectionSummary, error) {
	body := &it.Body
	retest := in.Project != "" || in.Webhooks != nil && *in.Webhooks || body.Webhooks && len(in.Options) > 0
	if in.Writes != nil {
		body.Writes = *in.Writes
	}
	if in.Webhooks != nil {
		body.Webhooks = *in.Webhooks && body.vendor().Webhooks
	}
	for _, err := range []error{body.chooseProject(in.Project), chooseFeeds(c, it, in.Feeds), body.chooseOptions(in.Options), body.mapStatuses(in.Meanings)} {
		if err != nil {
			return ConnectionSummary{}, err
		}
	}
	err := startSync(c, it)
	if retest {
		err = errors.Join(err, startTest(c, it))
	}
	return summarise(it), err
}

func (c *Connection) chooseProject(id string) error {
	if chosen := c.Settings.Project; chosen.ID != "" {
		if id != "" && id != chosen.ID {
			return refusal.New(refusal.PreconditionFailed, "This connection is to %s.", chosen.Name).Then("Make another connection for another project.")
		}
		return nil
	}
	i := slices.IndexFunc(c.Test.Projects, func(p remote.Project) bool { return p.ID == id })
	if i < 0 {
		return refusal.New(refusal.InvalidInput, "project: choose one of those that the connection's test found.")
	}
	c.Settings.Project, c.Test.Projects = c.Test.Projects[i], nil
	return nil
}

func chooseFeeds(c *action.Call, it *record, feeds *[]string) error {
	if feeds == nil {
		return nil
	}
	for _, feed := range it.Body.chosenFeeds() {
		if !slices.Contains(*feeds, feed.ID) {
			if err := action.Emit(c, works.Disconnected{Source: sourceOf(it, feed).ID}); err != nil {
				return err
			}
		}
	}
	it.Body.Feeds = slices.Compact(slices.Sorted(slices.Values(*feeds)))
	if len(it.Body.chosenFeeds()) != len(it.Body.Feeds) {
		return refusal.New(refusal.InvalidInput, "feeds: %s does not have all of these.", it.Body.vendor().Name)
	}
	return nil
}

func (c *Connection) chooseOptions(options map[string]string) error {
	for _, id := range slices.Sorted(maps.Keys(options)) {
		offered := slices.ContainsFunc(c.Test.Options, func(o remote.Option) bool {
			return o.ID == id && slices.ContainsFunc(o.Choices, func(choice remote.Choice) bool { return choice.ID == options[id] })
		})
		if !offered && options[id] != "" {
			return refusal.New(refusal.InvalidInput, "options: %.40s is not one of the choices that the connection's test found.", id)
		}
		if c.Settings.Options == nil {
			c.Settings.Options = map[string]string{}
		}
		if c.Settings.Options[id] = options[id]; !offered {
			delete(c.Settings.Options, id)
		}
	}
	return nil
}

func (c *Connection) mapStatuses(meanings []StatusMeaning) error {
	for _, m := range meanings {
		if !slices.Contains(c.Feeds, m.Feed) {
			return refusal.New(refusal.InvalidInput, "meanings: the connection does not read %q.", m.Feed)
		}
		if c.Meanings == nil {
			c.Meanings = map[string]map[string]readiness.Outcome{}
		}
		if c.Meanings[m.Feed] == nil {
			c.Meanings[m.Feed] = map[string]readiness.Outcome{}
		}
		if c.Meanings[m.Feed][m.Status] = m.Outcome; m.Outcome == "" {
			delete(c.Meanings[m.Feed], m.Status)
		}
	}
	return nil
}
