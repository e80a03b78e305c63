package bcfapi

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/format/bcf"
)

// A gap is what the server lacks of a topic. The topic, each viewpoint and each
// comment is a write of its own, found again by the GUID that we gave it.
type gap struct {
	extensions gjson.Result
	held       gjson.Result // the topic as the server has it, if it does
	status     string       // to be set, if it differs
	viewpoints []object
	comments   []object
	foreign    int // comments there that the approver has not seen
}

func (d *driver) measure(ctx context.Context, topic bcf.Topic) (g gap, err error) {
	if err := d.discover(ctx); err != nil {
		return g, err
	}
	if g.extensions, err = d.Get(ctx, d.project("extensions"), nil); err != nil {
		return g, err
	}
	var comments, views []gjson.Result
	g.held, err = d.Get(ctx, d.project("topics", topic.GUID), nil)
	if err == nil {
		if comments, err = d.whole(ctx, d.project("topics", topic.GUID, "comments"), "guid"); err == nil {
			views, err = d.whole(ctx, d.project("topics", topic.GUID, "viewpoints"), "guid")
		}
	} else if remote.HasStatus(err, http.StatusNotFound) {
		err = nil
	}
	if status := g.statusFor(topic.Status); status != g.held.Get("topic_status").String() {
		g.status = status
	}
	sendable := map[string]bool{}
	for _, view := range topic.Viewpoints {
		body := writeViewpoint(view)
		sendable[view.GUID] = body != nil
		if body != nil && !holds(views, view.GUID) {
			g.viewpoints = append(g.viewpoints, body)
		}
	}
	g.foreign = len(comments)
	for _, comment := range topic.Comments {
		if !sendable[comment.Viewpoint] {
			comment.Viewpoint = ""
		}
		if holds(comments, comment.GUID) {
			g.foreign--
		} else if comment.Text != "" || comment.Viewpoint != "" {
			body := filled(object{"guid": comment.GUID, "viewpoint_guid": comment.Viewpoint})
			body["comment"] = comment.Text
			g.comments = append(g.comments, body)
		}
	}
	return g, err
}

func holds(rows []gjson.Result, guid string) bool {
	return slices.ContainsFunc(rows, func(row gjson.Result) bool { return strings.EqualFold(row.Get("guid").String(), guid) })
}

// allowed returns the project's own spelling of a value, or "" if it has no such value.
func (g gap) allowed(list, value string) string {
	for _, choice := range remote.Strings(g.extensions.Get(list)) {
		if strings.EqualFold(choice, value) {
			return choice
		}
	}
	return ""
}

func (g gap) statusFor(status string) string {
	if strings.EqualFold(status, "resolved") {
		return cmp.Or(g.allowed("topic_status", status), g.allowed("topic_status", "closed"))
	}
	return g.allowed("topic_status", status)
}

func (d *driver) made(topic gjson.Result) remote.Made {
	guid := topic.Get("guid").String()
	return remote.Made{ID: guid, Number: topic.Get("server_assigned_id").String(), Link: d.project("topics", guid)}
}

func (d *driver) Find(ctx context.Context, write remote.Write) (*remote.Made, error) {
	g, err := d.measure(ctx, write.Topic)
	if err != nil || !g.held.Exists() || g.status != "" || len(g.viewpoints)+len(g.comments) > 0 {
		return nil, err
	}
	return new(d.made(g.held)), nil
}

func (d *driver) Send(ctx context.Context, write remote.Write) (remote.Made, error) {
	g, err := d.measure(ctx, write.Topic)
	if err != nil {
		return remote.Made{}, remote.Unsent(err)
	}
	if err := g.conflict(write); err != nil && !write.Overwrite {
		return remote.Made{}, err
	}
	guid := write.Topic.GUID
	switch {
	case !g.held.Exists():
		g.held, err = d.Post(ctx, d.project("topics"), g.newTopic(write.Topic))
	case g.status != "":
		g.held, err = d.JSON(ctx, remote.Request{Method: http.MethodPut, URL: d.project("topics", guid), JSON: g.withStatus()})
	}
	if remote.HasStatus(err, http.StatusConflict) {
		err = &remote.Error{Text: "the server has a topic with this GUID already"} // perhaps an earlier try: look again
	}
	if err != nil {
		return remote.Made{}, err
	}
	for _, part := range []struct {
		path   string
		bodies []object
	}{{"viewpoints", g.viewpoints}, {"comments", g.comments}} {
		for _, body := range part.bodies {
			if _, err := d.Post(ctx, d.project("topics", guid, part.path), body); err != nil && !remote.HasStatus(err, http.StatusConflict) {
				return remote.Made{}, err
			}
		}
	}
	return d.made(g.held), nil
}

// conflict goes by the topic's date, unless an earlier try of ours may have moved that.
func (g gap) conflict(write remote.Write) error {
	switch {
	case !g.held.Exists() && write.Basis != "":
		return &remote.Conflict{What: "The topic has been deleted from the server since it was last read."}
	case g.foreign > 0:
		return &remote.Conflict{What: "The topic has new comments on the server that the approver has not seen."}
	case g.held.Exists() && !write.Resumed && revisionOf(g.held) != write.Basis:
		return &remote.Conflict{What: fmt.Sprintf("The topic was changed on the server at %s, and its status there is %q.",
			revisionOf(g.held), g.held.Get("topic_status").String())}
	default:
		return nil
	}
}

// newTopic leaves out the values that the project's extensions do not allow.
func (g gap) newTopic(topic bcf.Topic) object {
	body := filled(object{
		"guid": topic.GUID, "description": topic.Description, "topic_status": g.status,
		"topic_type": g.allowed("topic_type", topic.Type), "priority": g.allowed("priority", topic.Priority),
		"stage": g.allowed("stage", topic.Stage), "assigned_to": g.allowed("users", topic.AssignedTo),
	})
	labels := []string{}
	for _, label := range topic.Labels {
		if label = g.allowed("topic_label", label); label != "" {
			labels = append(labels, label)
		}
	}
	body["title"], body["labels"] = cmp.Or(topic.Title, "Untitled topic"), labels
	if !topic.Due.IsZero() {
		body["due_date"] = remote.Stamp(topic.Due)
	}
	return body
}

// withStatus repeats the server's own fields, since a PUT replaces them all.
func (g gap) withStatus() object {
	body := object{"topic_status": g.status}
	for _, key := range []string{"topic_type", "reference_links", "title", "priority", "index", "labels", "assigned_to", "stage", "description", "bim_snippet", "due_date"} {
		if value := g.held.Get(key).Value(); value != nil {
			body[key] = value
		}
	}
	return body
}
