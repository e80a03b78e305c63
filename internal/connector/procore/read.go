package procore

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/format/bcf"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

const (
	rfisPath      = "/rest/v1.0/projects/{project}/rfis"
	revisionsPath = "/rest/v1.0/projects/{project}/drawing_revisions"
	// Daily logs have no filter for changes, so this many days are read each time.
	logDays = 14
)

// A reading is how one feed is listed, and what each changed row becomes.
type reading struct {
	path  string
	query url.Values
	tool  string // in the address of its page
	take  func(ctx context.Context, scan *remote.Scan, row gjson.Result, origin works.Origin) error
}

func (d *driver) Read(ctx context.Context, feed string, scan *remote.Scan) error {
	switch feed {
	case "drawings":
		return d.read(ctx, scan, reading{revisionsPath, url.Values{"with_obsolete": {"true"}}, "drawing_log", takeDrawing})
	case "rfis":
		return d.read(ctx, scan, reading{rfisPath, nil, "rfi/show", d.takeRFI})
	case "submittals":
		return d.read(ctx, scan, reading{"/rest/v1.1/projects/{project}/submittals", nil, "submittal_logs", takeSubmittal})
	case "inspections":
		return d.read(ctx, scan, reading{"/rest/v1.0/projects/{project}/checklist/lists", nil, "checklists/lists", d.takeInspection})
	case "observations":
		return d.read(ctx, scan, reading{"/rest/v1.0/observations/items", d.inProject(), "observations/items", takeObservation})
	case "issues":
		return d.read(ctx, scan, reading{"/rest/v1.0/coordination_issues", d.inProject(), "coordination_issues", takeIssue})
	case "logs":
		return d.readLogs(ctx, scan)
	default:
		return fmt.Errorf("Procore has no feed %q", feed)
	}
}

func (d *driver) read(ctx context.Context, scan *remote.Scan, r reading) error {
	query := url.Values{}
	maps.Copy(query, r.query)
	if !scan.Since.IsZero() {
		// The range needs an end. A late one allows for Procore's clock being ahead.
		query.Set("filters[updated_at]", timeRange(r.path, scan.Since, scan.Now.Add(24*time.Hour)))
	}
	rows, err := d.list(ctx, r.path, query, nil)
	if err != nil {
		return err
	}
	for _, row := range rows {
		id := row.Get("id").String()
		origin := works.Origin{ID: id, Link: cmp.Or(row.Get("link").String(), d.link(r.tool, id)), Revision: row.Get("updated_at").String()}
		if row.Get("deleted").Bool() || row.Get("deleted_at").String() != "" || row.Get("status").String() == "recycled" {
			scan.Deleted = append(scan.Deleted, id)
		} else if scan.Changed(id, origin.Revision) {
			if err := r.take(ctx, scan, row, origin); err != nil {
				return err
			}
		}
	}
	if r.path == revisionsPath {
		query.Set("filters[deleted]", "only")
		deleted, err := d.list(ctx, r.path, query, nil)
		if err != nil {
			return err
		}
		for _, row := range deleted {
			scan.Deleted = append(scan.Deleted, row.Get("id").String())
		}
	}
	if len(rows) == 0 && !scan.Since.IsZero() && len(scan.Known) > len(scan.Deleted) {
		return d.stillVisible(ctx, r)
	}
	return nil
}

// timeRange writes a filter's range. The RFI list takes dates, in a zone that it
// does not name, so each end moves out by a day.
func timeRange(path string, from, to time.Time) string {
	if path == rfisPath {
		return from.UTC().AddDate(0, 0, -1).Format(time.DateOnly) + "..." + to.UTC().AddDate(0, 0, 1).Format(time.DateOnly)
	}
	return remote.Stamp(from) + "..." + remote.Stamp(to)
}

// stillVisible tells "nothing has changed" from a lost permission, which Procore may answer the same way.
func (d *driver) stillVisible(ctx context.Context, r reading) error {
	query := url.Values{"page": {"1"}, "per_page": {"1"}}
	maps.Copy(query, r.query)
	rows, err := d.Get(ctx, d.url(r.path), query)
	if err == nil && len(rows.Array()) == 0 {
		return remote.ErrHidden
	}
	return err
}

func takeObservation(_ context.Context, scan *remote.Scan, row gjson.Result, origin works.Origin) error {
	status := strings.ReplaceAll(row.Get("status").String(), "_", " ")
	scan.Reports = append(scan.Reports, works.Report{
		Origin:   origin,
		Title:    "Observation " + row.Get("number").String() + ": " + row.Get("name").String(),
		Author:   row.Get("created_by.name").String(),
		Text:     lines(row.Get("name").String(), row.Get("description").String(), row.Get("location.name").String(), "Status: "+status),
		Happened: remote.Time(cmp.Or(origin.Revision, row.Get("created_at").String())),
	})
	return nil
}

// readLogs reads the daily log's deliveries and notes.
func (d *driver) readLogs(ctx context.Context, scan *remote.Scan) error {
	today := scan.Now.In(scan.Zone)
	first := today.AddDate(0, 0, -logDays)
	if !scan.Since.IsZero() && scan.Since.Before(first) {
		first = scan.Since.In(scan.Zone)
	}
	days := url.Values{"start_date": {first.Format(time.DateOnly)}, "end_date": {today.Format(time.DateOnly)}}
	for _, log := range []struct{ path, title string }{{"delivery_logs", "Delivery"}, {"notes_logs", "Daily log note"}} {
		rows, err := d.list(ctx, "/rest/v1.0/projects/{project}/"+log.path, days, nil)
		if log.path == "notes_logs" && remote.HasStatus(err, http.StatusNotFound) {
			continue // a project may have this section turned off
		}
		if err != nil {
			return err
		}
		for _, row := range rows {
			_, app := sites(d.settings.Address)
			day := row.Get("date").String()
			origin := works.Origin{
				ID: log.path + "/" + row.Get("id").String(), Revision: row.Get("updated_at").String(),
				Link: app + "/" + url.PathEscape(d.settings.Project.ID) + "/project/daily_log?date=" + url.QueryEscape(day),
			}
			if scan.Changed(origin.ID, origin.Revision) {
				scan.Reports = append(scan.Reports, works.Report{
					Origin: origin, Title: strings.TrimSpace(log.title + " " + row.Get("tracking_number").String()),
					Author: row.Get("created_by.name").String(), Happened: scan.Day(day),
					Text: lines(row.Get("contents").String(), row.Get("delivery_from").String(), row.Get("comments").String(),
						row.Get("comment").String(), row.Get("location.name").String()),
				})
			}
		}
	}
	return nil
}

func takeIssue(_ context.Context, scan *remote.Scan, row gjson.Result, origin works.Origin) error {
	scan.Topics = append(scan.Topics, remote.FoundTopic{Origin: origin, Topic: bcf.Topic{
		GUID:   bcf.GUID(cmp.Or(row.Get("uuid").String(), "procore/"+origin.ID)),
		Number: row.Get("issue_number").String(), Title: row.Get("title").String(), Description: row.Get("description").String(),
		Type: row.Get("issue_type").String(), Status: row.Get("status").String(), Priority: row.Get("priority").String(),
		AssignedTo: row.Get("assignee.name").String(), Due: scan.Day(row.Get("due_date").String()), Author: row.Get("created_by.name").String(),
		Created: remote.Time(row.Get("created_at").String()), Modified: remote.Time(origin.Revision), Links: []string{origin.Link},
	}})
	return nil
}

func lines(texts ...string) string {
	var kept []string
	for _, text := range texts {
		if text = strings.TrimSpace(text); text != "" {
			kept = append(kept, text)
		}
	}
	return strings.Join(kept, "\n")
}
