package procore

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
)

const eventsPath = "/rest/v1.1/change_events"

// Find lists what was created since the write was queued: neither list can be filtered by our key.
func (d *driver) Find(ctx context.Context, write remote.Write) (*remote.Made, error) {
	const clockSlack = 24 * time.Hour
	path, field, query := rfisPath, "reference", url.Values{}
	if write.Kind == remote.ChangeEvent {
		path, field, query = eventsPath, "external_data.origin_id", d.inProject()
		query.Set("filters[include_deleted]", "with")
	}
	query.Set("filters[created_at]", timeRange(path, write.Queued.Add(-clockSlack), d.Now().Add(clockSlack)))
	rows, err := d.list(ctx, path, query, nil)
	for _, row := range rows {
		if row.Get(field).String() == write.Key {
			return new(d.made(write, row)), nil
		}
	}
	return nil, err
}

func (d *driver) made(write remote.Write, row gjson.Result) remote.Made {
	id, tool := row.Get("id").String(), "rfi/show"
	if write.Kind == remote.ChangeEvent {
		tool = "change_events/events"
	}
	return remote.Made{
		ID: id, Number: cmp.Or(row.Get("full_number").String(), row.Get("number").String()),
		Link: cmp.Or(row.Get("link").String(), d.link(tool, id)),
	}
}

func (d *driver) Send(ctx context.Context, write remote.Write) (remote.Made, error) {
	send := d.sendRFI
	if write.Kind == remote.ChangeEvent {
		send = d.sendChangeEvent
	}
	row, err := send(ctx, write)
	if err == nil && row.Get("id").String() == "" {
		err = &remote.Error{Text: "Procore's reply names no record"}
	}
	return d.made(write, row), err
}

// sendRFI makes a draft. Issuing needs assignees and a due date, which are the RFI manager's to set.
func (d *driver) sendRFI(ctx context.Context, write remote.Write) (gjson.Result, error) {
	manager := d.settings.Options[managerOption]
	if _, err := strconv.ParseInt(manager, 10, 64); err != nil {
		return gjson.Result{}, errors.New("Procore needs an RFI manager: choose one in the connection's settings")
	}
	return d.JSON(ctx, remote.Request{Method: http.MethodPost, URL: d.url(rfisPath), Multipart: true, Form: url.Values{
		"rfi[subject]": {write.Title}, "rfi[question][body]": {write.Text}, "rfi[rfi_manager_id]": {manager},
		"rfi[reference]": {write.Key}, "rfi[draft]": {"true"},
	}})
}

func (d *driver) sendChangeEvent(ctx context.Context, write remote.Write) (gjson.Result, error) {
	statuses, err := d.list(ctx, "/rest/v1.0/change_event/statuses", d.inProject(), nil)
	if err != nil {
		return gjson.Result{}, remote.Unsent(err)
	}
	var status int64
	for _, row := range statuses {
		if row.Get("default_status").Bool() || status == 0 && row.Get("name").String() == "Open" {
			status = row.Get("id").Int()
		}
	}
	if status == 0 {
		return gjson.Result{}, errors.New("Procore offers neither a default nor an Open status for change events")
	}
	return d.JSON(ctx, remote.Request{Method: http.MethodPost, URL: d.url(eventsPath), Query: d.inProject(), JSON: map[string]any{
		"change_event": map[string]any{
			"title": write.Title, "description": write.Text, "scope": "tbd",
			"status": map[string]int64{"id": status}, "external_data": map[string]string{"origin_id": write.Key},
		},
	}})
}
