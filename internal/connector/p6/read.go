package p6

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// Read looks at ids and dates of update alone, which also shows deletions. If
// any differs it has the project exported: separate reads could straddle an edit.
func (d *driver) Read(ctx context.Context, _ string, scan *remote.Scan) error {
	project, err := d.project(ctx)
	if err != nil {
		return err
	}
	activities, err := d.owned(ctx, "activity", "ProjectObjectId", "LastUpdateDate,CalendarObjectId")
	if err != nil {
		return err
	}
	if len(activities) == 0 {
		return remote.ErrHidden
	}
	links, err := d.owned(ctx, "relationship", "SuccessorProjectObjectId", "LastUpdateDate")
	if err != nil {
		return err
	}
	calendars, err := d.calendars(ctx, activities)
	if err != nil {
		return err
	}
	sum := sha256.New()
	var latest time.Time
	for _, row := range slices.Concat([]gjson.Result{project}, activities, links, calendars) {
		fmt.Fprintln(sum, row.Get("ObjectId"), row.Get("LastUpdateDate"), row.Get("DataDate"))
		if at, err := time.ParseInLocation(remote.LocalTime, wallClock(row.Get("LastUpdateDate")), scan.Zone); err == nil && at.After(latest) {
			latest = at
		}
	}
	origin := works.Origin{ID: d.settings.Project.ID, Revision: hex.EncodeToString(sum.Sum(nil))[:12]}
	if scan.Changed(origin.ID, origin.Revision) {
		scan.Files = append(scan.Files, remote.File{
			Origin: origin, Name: project.Get("Id").String() + ".xml", Modified: latest,
			Action: "import_schedule", Arguments: map[string]any{"project": origin.ID},
			Fetch: func(ctx context.Context) ([]byte, error) { return d.export(ctx, project) },
		})
	}
	return nil
}

// calendars reads those that the activities use, and those that they inherit from.
func (d *driver) calendars(ctx context.Context, activities []gjson.Result) ([]gjson.Result, error) {
	const perRequest = 100
	var all []gjson.Result
	from := activities
	for _, field := range []string{"CalendarObjectId", "BaseCalendarObjectId"} {
		var ids []string
		for _, row := range from {
			if id := row.Get(field).Int(); id != 0 {
				ids = append(ids, strconv.FormatInt(id, 10))
			}
		}
		slices.Sort(ids)
		for some := range slices.Chunk(slices.Compact(ids), perRequest) {
			rows, err := d.rows(ctx, "calendar", "LastUpdateDate,BaseCalendarObjectId", "ObjectId IN("+strings.Join(some, ",")+")")
			if err != nil {
				return nil, err
			}
			all = append(all, rows...)
		}
		from = all
	}
	return all, nil
}

func (d *driver) export(ctx context.Context, project gjson.Result) ([]byte, error) {
	ids := []int64{project.Get("ObjectId").Int()}
	if baseline := project.Get("CurrentBaselineProjectObjectId").Int(); baseline != 0 {
		ids = append(ids, baseline)
	}
	reply, err := d.Do(ctx, remote.Request{
		Method: http.MethodPost, URL: d.url("export/exportProjects"), Harmless: true, File: true,
		JSON: map[string]any{"ProjectObjectId": ids, "FileType": "XML"},
	})
	if err != nil {
		return nil, fmt.Errorf("%w (an export needs the privilege Export Project Data)", err)
	}
	return reply.Body, nil
}
