package connection

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/holdpoint/holdpoint/internal/connector/p6"
	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/approval"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/site/schedules"
)

// aimAtTopic notes a topic's id and revision at the vendor, if it has been read from there.
func aimAtTopic(c *action.Call, it *record, op *operation, name string) (*item.Item[models.Topic], error) {
	if name == "" {
		return nil, refusal.New(refusal.InvalidInput, "topic: %s needs it.", nouns[op.Kind])
	}
	topic, err := models.Topics.Resolve(c, name)
	if err != nil {
		return nil, err
	}
	op.Topic, op.Title = topic.ID, topic.Body.Header().Title
	for _, feed := range it.Body.vendor().Feeds {
		at, err := cursorOf(it.ID, feed.ID).read(c)
		if err != nil {
			return nil, err
		}
		for id, k := range at.Known {
			if k.Topic == topic.Body.BCF.GUID {
				op.Target, op.Basis = id, k.Revision
			}
		}
	}
	return topic, nil
}

func draftComment(c *action.Call, it *record, op *operation, name string) ([]approval.Change, error) {
	topic, err := aimAtTopic(c, it, op, name)
	switch {
	case err != nil:
		return nil, err
	case op.Target == "":
		return nil, refusal.New(refusal.InvalidInput, "%s is not an issue that was read through %s.", topic.ID, it.ID).Then("Propose a new issue instead.")
	case op.Text == "":
		return nil, refusal.New(refusal.InvalidInput, "text: a comment needs it.")
	}
	return []approval.Change{{What: "Comment on issue " + topic.Body.BCF.Number, To: op.Text}}, nil
}

func draftTopic(c *action.Call, it *record, op *operation, name string) ([]approval.Change, error) {
	topic, err := aimAtTopic(c, it, op, name)
	if err != nil {
		return nil, err
	}
	op.Text = ""
	body := topic.Body.BCF
	changes := []approval.Change{{What: "Status, if the server has it", To: cmp.Or(body.Status, "None")}}
	if op.Target == "" {
		changes = append(changes, approval.Change{What: "New topic", To: op.Title + "\n" + body.Description})
	}
	for _, comment := range body.Comments {
		changes = append(changes, approval.Change{What: "Comment, unless it is there", To: comment.Text})
	}
	return append(changes, approval.Change{What: "Viewpoints, unless they are there", To: strconv.Itoa(len(body.Viewpoints))}), nil
}

func forecastChange(c *action.Call, name string) (*item.Item[schedules.Change], *schedules.Schedule, error) {
	change, err := schedules.Changes.Resolve(c, name)
	if err != nil {
		return nil, nil, err
	}
	if change.Body.Status != schedules.InForce {
		return nil, nil, refusal.New(refusal.WrongPhase, "%s is %s, so there is nothing to send.", change.ID, change.Body.Status).Then("Choose a change that is in force.")
	}
	schedule, err := schedules.Require(c)
	return change, schedule, err
}

func draftForecast(c *action.Call, it *record, op *operation, name string) ([]approval.Change, error) {
	if name == "" {
		return nil, refusal.New(refusal.InvalidInput, "change: give the id of an approved forecast change, such as FC-001.")
	}
	change, forecast, err := forecastChange(c, name)
	if err != nil {
		return nil, err
	}
	files, err := Files.List(c, item.Query{Parent: it.ID})
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(files, func(f *item.Item[SourceFile]) bool { return f.Body.Item == forecast.Update.ID }) {
		return nil, refusal.New(refusal.PreconditionFailed, "The current update, %s, was not read through %s.", forecast.Update.ID, it.ID).
			Then("Sync the connection, and make its update the current one.")
	}
	update, err := schedules.Named(c, forecast.Update.ID)
	if err != nil {
		return nil, err
	}
	if op.Content, err = p6.Edits(update.Result, change.Body.Effective); err != nil {
		return nil, refusal.New(refusal.PreconditionFailed, "%s cannot be sent as it is: %v.", change.ID, err).Then("Send the changes that it rests on first.")
	}
	op.Change, op.Title = change.ID, change.Body.Title
	changes := describeEdits(op.Content)
	if len(changes) == 0 {
		return nil, refusal.New(refusal.AlreadyApplied, "%s changes nothing in the schedule as P6 has it.", change.ID)
	}
	return changes, nil
}

func describeEdits(content remote.Content) []approval.Change {
	hours := func(h float64) string { return fmt.Sprintf("%.6g hours", h) }
	var changes []approval.Change
	for _, a := range content.Activities {
		if a.Beside != "" {
			changes = append(changes, approval.Change{What: "New activity " + a.Code, To: fmt.Sprintf("%s, %s on the calendar of %s", a.Name, hours(a.Hours), a.Beside)})
		} else if a.Hours != a.WasHours {
			changes = append(changes, approval.Change{What: "Remaining duration of " + a.Code, From: hours(a.WasHours), To: hours(a.Hours)})
		}
		for _, limit := range a.Limits {
			changes = append(changes, approval.Change{What: "Constraint on " + a.Code, From: limit.WasDate, To: limit.Type + " " + limit.Date})
		}
	}
	for _, link := range content.Links {
		change := approval.Change{What: "New link from " + link.From + " to " + link.To, To: link.Type + ", lag " + hours(link.Hours)}
		if !link.New {
			change = approval.Change{What: "Lag from " + link.From + " to " + link.To, From: hours(link.WasHours), To: hours(link.Hours)}
		}
		changes = append(changes, change)
	}
	return changes
}
