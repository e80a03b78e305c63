package connection

import (
	"errors"
	"slices"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/format/bcf"
	"github.com/holdpoint/holdpoint/internal/format/register"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

type disconnectInput struct {
	Purge bool `json:"purge,omitempty" doc:"Also erase the records and issues read from it that no proposal or decision cites. This cannot be undone."`
}

func init() {
	action.On(Module, Connections, action.Spec{
		Name:        "disconnect_connection",
		Description: "Stop using a connection and forget its credentials. A purge can be asked for now or later.",
		Effect:      action.Replaces, Person: true, Roles: managers, Pages: onSettings,
	}, func(_ *action.Call, it *record) string {
		if it.Body.Purged {
			return it.ID + " has been disconnected and purged."
		}
		return ""
	}, disconnect)
}

func disconnect(c *action.Call, it *record, in disconnectInput) (ConnectionSummary, error) {
	it.Body.Disconnected, it.Body.Purged = true, in.Purge
	it.Body.Testing, it.Body.Syncing, it.Body.Test, it.Body.Reports = false, false, ConnectionTest{}, nil
	it.Save()
	failures := []error{credentialsOf(it.ID).drop(c), retireToken(c, it.ID), formerHookOf(it.ID).drop(c), signInOf(it.ID).drop(c), stopWrites(c, it)}
	for _, feed := range it.Body.vendor().Feeds {
		failures = append(failures, action.Emit(c, works.Disconnected{Source: sourceOf(it, feed).ID}))
		if in.Purge {
			failures = append(failures, purge(c, it, feed))
		}
	}
	return summarise(it), errors.Join(failures...)
}

func stopWrites(c *action.Call, it *record) error {
	writes, err := Writes.List(c, item.Query{Parent: it.ID, Statuses: []string{queued, sent, attention}})
	for _, write := range writes {
		write.Body.State, write.Body.Why = cancelled, "The connection was disconnected."
		if write.Body.Sends > 0 {
			write.Body.Why += " It had been sent, so look for " + write.Body.Key + " there."
		}
		write.Save()
	}
	return err
}

func purge(c *action.Call, it *record, feed remote.Feed) error {
	at, err := cursorOf(it.ID, feed.ID).read(c)
	if err != nil {
		return err
	}
	event := works.Purge{Source: sourceOf(it, feed).ID}
	for id, k := range at.Known {
		if k.Topic != "" {
			err = errors.Join(err, purgeTopic(c, it, k.Topic))
		} else if k.Kept && feed.Register == register.Reports {
			event.Reports = append(event.Reports, works.Origin{ID: id})
		}
	}
	if feed.Register != "" {
		err = errors.Join(err, action.Emit(c, event))
	}
	return errors.Join(err, cursorOf(it.ID, feed.ID).drop(c))
}

// purgeTopic spares one that a decision or a write rests on.
func purgeTopic(c *action.Call, it *record, guid string) error {
	topic, err := models.TopicByGUID(c, guid)
	if topic == nil || topic.Body.Decision != "" {
		return err
	}
	writes, err := Writes.List(c, item.Query{Parent: it.ID})
	if err != nil || slices.ContainsFunc(writes, func(w *item.Item[VendorWrite]) bool { return w.Body.Topic == topic.ID }) {
		return err
	}
	topic.Body = models.Topic{BCF: bcf.Topic{GUID: guid, Title: "Purged with " + it.ID, Status: "Closed"}}
	topic.SaveAndErasePast()
	return nil
}
