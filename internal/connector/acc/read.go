package acc

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/engine/readiness"
	"github.com/holdpoint/holdpoint/internal/format/bcf"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

func (d *driver) Read(ctx context.Context, feed string, scan *remote.Scan) error {
	switch feed {
	case "issues":
		return d.readIssues(ctx, scan)
	case "sheets":
		return d.readSheets(ctx, scan)
	case "files":
		return d.readFiles(ctx, scan)
	default:
		return fmt.Errorf("Autodesk Construction Cloud has no feed %q", feed)
	}
}

func (d *driver) issueLink(id string) string {
	return d.link("issues", "/issues?issueId="+url.QueryEscape(id))
}

// issueRevision counts the comments too, since one may leave updatedAt as it was.
func issueRevision(issue gjson.Result) string {
	return fmt.Sprintf("%s, %d comments", issue.Get("updatedAt").String(), issue.Get("commentCount").Int())
}

func (d *driver) readIssues(ctx context.Context, scan *remote.Scan) error {
	query := url.Values{"sortBy": {"displayId"}}
	if !scan.Since.IsZero() {
		query.Set("filter[updatedAt]", scan.Since.UTC().Format("2006-01-02T15:04:05.000Z")+"..")
	}
	rows, err := d.results(ctx, d.construction("issues", "/issues"), query)
	if err != nil {
		return err
	}
	for _, row := range rows {
		id := row.Get("id").String()
		origin := works.Origin{ID: id, Link: d.issueLink(id), Revision: issueRevision(row)}
		if !scan.Changed(id, origin.Revision) {
			continue
		}
		topic := bcf.Topic{
			GUID: bcf.GUID(id), Number: row.Get("displayId").String(), Title: row.Get("title").String(), Type: "Issue",
			Description: row.Get("description").String(), Status: row.Get("status").String(), Due: scan.Day(row.Get("dueDate").String()),
			Created: remote.Time(row.Get("createdAt").String()), Modified: remote.Time(row.Get("updatedAt").String()),
			Author: row.Get("createdBy").String(), Links: []string{origin.Link},
		}
		if row.Get("commentCount").Int() > 0 {
			if topic.Comments, err = d.comments(ctx, id); err != nil {
				return err
			}
		}
		scan.Topics = append(scan.Topics, remote.FoundTopic{Origin: origin, Topic: topic})
	}
	query.Set("filter[deleted]", "true")
	deleted, err := d.results(ctx, d.construction("issues", "/issues"), query)
	for _, row := range deleted {
		if row.Get("deleted").Bool() {
			scan.Deleted = append(scan.Deleted, row.Get("id").String())
		}
	}
	if remote.HasStatus(err, http.StatusForbidden) {
		return nil // only some accounts may see these; the next full reading finds them missing
	}
	return err
}

func (d *driver) comments(ctx context.Context, issue string) ([]bcf.Comment, error) {
	rows, err := d.results(ctx, d.construction("issues", "/issues/"+url.PathEscape(issue)+"/comments"), nil)
	var comments []bcf.Comment
	for _, row := range rows {
		comments = append(comments, bcf.Comment{
			GUID: bcf.GUID(row.Get("id").String()), Author: row.Get("createdBy").String(), Text: row.Get("body").String(),
			Date: remote.Time(row.Get("createdAt").String()), Modified: remote.Time(row.Get("updatedAt").String()),
		})
	}
	return comments, err
}

// readSheets lists every sheet each time: the API has no filter for changes.
func (d *driver) readSheets(ctx context.Context, scan *remote.Scan) error {
	scan.Since = time.Time{}
	query := url.Values{"currentOnly": {"false"}, "collectionId": {"*"}}
	rows, err := d.results(ctx, d.construction("sheets", "/sheets"), query)
	if err != nil {
		return err
	}
	// Autodesk calls a sheet current even before its date of issue. Until that
	// day the one before it still holds.
	issuedOn := func(row gjson.Result) time.Time {
		date := row.Get("versionSet.issuanceDate").String()
		return scan.Day(date[:min(len(date), len(time.DateOnly))])
	}
	newest, waiting := map[string]time.Time{}, map[string]bool{}
	for _, row := range rows {
		if number, issued := row.Get("number").String(), issuedOn(row); issued.After(scan.Now) {
			waiting[number] = true
		} else if issued.After(newest[number]) {
			newest[number] = issued
		}
	}
	for _, row := range rows {
		id, number, issued := row.Get("id").String(), row.Get("number").String(), issuedOn(row)
		if issued.After(scan.Now) {
			continue
		}
		status := "Superseded"
		if row.Get("isCurrent").Bool() || waiting[number] && issued.Equal(newest[number]) {
			status = "Current"
		}
		origin := works.Origin{ID: id, Link: d.link("sheets", "/sheets/"+url.PathEscape(id)), Revision: row.Get("updatedAt").String() + ", " + status}
		if scan.Changed(id, origin.Revision) {
			scan.Add(works.Record{Origin: origin, Record: readiness.Record{
				Number: number, Revision: row.Get("versionSet.name").String(), Title: row.Get("title").String(), Status: status, Happened: issued,
			}})
		}
	}
	query.Set("isDeleted", "true")
	deleted, err := d.results(ctx, d.construction("sheets", "/sheets"), query)
	for _, row := range deleted {
		if row.Get("deleted").Bool() {
			scan.Deleted = append(scan.Deleted, row.Get("id").String())
		}
	}
	return err
}
