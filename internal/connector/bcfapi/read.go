package bcfapi

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/format/bcf"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

func revisionOf(topic gjson.Result) string {
	return cmp.Or(topic.Get("modified_date").String(), topic.Get("creation_date").String())
}

func (d *driver) Read(ctx context.Context, _ string, scan *remote.Scan) error {
	if err := d.discover(ctx); err != nil {
		return err
	}
	query := url.Values{"$orderby": {"creation_date asc"}}
	if !scan.Since.IsZero() {
		// A topic that was never edited may have no modified_date.
		since := remote.Stamp(scan.Since)
		query.Set("$filter", "modified_date gt "+since+" or creation_date gt "+since)
	}
	rows, err := d.paged(ctx, d.project("topics"), query)
	if remote.HasStatus(err, http.StatusBadRequest) || remote.HasStatus(err, http.StatusNotImplemented) {
		rows, err = d.whole(ctx, d.project("topics"), "guid")
	}
	if err != nil {
		return err
	}
	for _, row := range rows {
		guid := row.Get("guid").String()
		origin := works.Origin{ID: strings.ToLower(guid), Link: d.project("topics", guid), Revision: revisionOf(row)}
		if !scan.Changed(origin.ID, origin.Revision) {
			continue
		}
		topic := readTopic(row)
		if topic.Comments, err = d.comments(ctx, guid); err == nil {
			topic.Viewpoints, err = d.viewpoints(ctx, guid)
		}
		if remote.HasStatus(err, http.StatusNotFound) {
			delete(scan.Listed, origin.ID) // gone since it was listed
			continue
		}
		if err != nil {
			return err
		}
		scan.Topics = append(scan.Topics, remote.FoundTopic{Origin: origin, Topic: topic})
	}
	return nil
}

func readTopic(row gjson.Result) bcf.Topic {
	text := func(key string) string { return row.Get(key).String() }
	return bcf.Topic{
		GUID: bcf.GUID(text("guid")), Number: text("server_assigned_id"), Title: text("title"), Description: text("description"),
		Type: text("topic_type"), Status: text("topic_status"), Priority: text("priority"), Stage: text("stage"),
		Labels: remote.Strings(row.Get("labels")), Links: remote.Strings(row.Get("reference_links")),
		AssignedTo: text("assigned_to"), Due: remote.Time(text("due_date")),
		Author: text("creation_author"), Created: remote.Time(text("creation_date")),
		ModifiedBy: text("modified_author"), Modified: remote.Time(text("modified_date")),
	}
}

func (d *driver) comments(ctx context.Context, topic string) ([]bcf.Comment, error) {
	rows, err := d.whole(ctx, d.project("topics", topic, "comments"), "guid")
	var comments []bcf.Comment
	for _, row := range rows {
		comments = append(comments, bcf.Comment{
			GUID: bcf.GUID(row.Get("guid").String()), Author: row.Get("author").String(), Date: remote.Time(row.Get("date").String()),
			Text: row.Get("comment").String(), Viewpoint: strings.ToLower(row.Get("viewpoint_guid").String()),
			ModifiedBy: row.Get("modified_author").String(), Modified: remote.Time(row.Get("modified_date").String()),
		})
	}
	return comments, err
}

func (d *driver) viewpoints(ctx context.Context, topic string) ([]bcf.Viewpoint, error) {
	rows, err := d.whole(ctx, d.project("topics", topic, "viewpoints"), "guid")
	if err != nil {
		return nil, err
	}
	var views []bcf.Viewpoint
	for _, row := range rows {
		view, address := readViewpoint(row), d.project("topics", topic, "viewpoints", row.Get("guid").String())
		for _, part := range []string{"selection", "coloring", "visibility"} {
			reply, err := d.Get(ctx, address+"/"+part, nil)
			if err != nil && !remote.HasStatus(err, http.StatusNotFound) {
				return nil, err
			}
			addComponents(&view, reply)
		}
		if row.Get("snapshot").IsObject() {
			reply, err := d.Do(ctx, remote.Request{URL: address + "/snapshot", Header: http.Header{"Accept": {"*/*"}}})
			if err != nil && !remote.HasStatus(err, http.StatusNotFound) {
				return nil, err
			}
			if err == nil && bcf.ImageType(reply.Body) != "" {
				view.Snapshot = reply.Body
			}
		}
		views = append(views, view)
	}
	return views, nil
}
