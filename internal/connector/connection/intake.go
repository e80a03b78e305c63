package connection

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/connector/remote"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/site/models"
	"github.com/holdpoint/holdpoint/internal/site/works"
)

// missingStatus has no meaning unless the project gives it one, so a record that
// may only be hidden clears nothing and lifts no hold.
const missingStatus = "Missing from its source"

// An intake stores what one scan found.
type intake struct {
	s       *session
	feed    remote.Feed
	wanted  interest
	scan    *remote.Scan
	missing []string

	known map[string]known
	notes []string
	batch works.Batch
}

func (t *intake) take(c *action.Call, it *record) error {
	t.batch = works.Batch{Source: sourceOf(it, t.feed), Statuses: it.Body.Meanings[t.feed.ID]}
	t.takeRecords()
	t.takeReports()
	for _, found := range t.scan.Topics {
		if err := t.takeTopic(c, found); err != nil {
			return err
		}
	}
	for _, id := range slices.Concat(t.scan.Deleted, t.missing) {
		if err := t.markGone(c, id, slices.Contains(t.scan.Deleted, id)); err != nil {
			return err
		}
	}
	c.Note("Read %s.", t.batch.Source.Name)
	if len(t.batch.Records)+len(t.batch.Reports) == 0 {
		return nil
	}
	taken, err := works.Deliver(c, t.batch)
	t.notes = taken.Unplaced
	return err
}

func (t *intake) takeRecords() {
	for _, r := range t.scan.Records {
		k := known{Revision: r.Origin.Revision}
		if t.wanted.place(t.feed.Register, &r, t.scan.Mentions[r.Origin.ID]) || t.known[r.Origin.ID].Kept {
			outline := r.Record
			outline.Text, outline.By = "", ""
			k.Kept, k.Record, k.Link = true, &outline, r.Origin.Link
			t.batch.Records = append(t.batch.Records, r)
		}
		t.known[r.Origin.ID] = k
	}
}

func (t *intake) takeReports() {
	for _, report := range t.scan.Reports {
		k := known{Revision: report.Origin.Revision, Kept: t.known[report.Origin.ID].Kept}
		if packages := t.wanted.packagesIn(report.Title, report.Text); len(packages) > 0 {
			k.Kept, report.Package = true, packages[0]
			t.batch.Reports = append(t.batch.Reports, report)
		}
		t.known[report.Origin.ID] = k
	}
}

// takeTopic leaves out an issue that was closed before it was first seen.
func (t *intake) takeTopic(c *action.Call, found remote.FoundTopic) error {
	held, err := models.TopicByGUID(c, found.Topic.GUID)
	if err != nil {
		return err
	}
	k := known{Revision: found.Origin.Revision}
	if held != nil || (models.Topic{BCF: found.Topic}).Header().Status == models.Open {
		k.Kept, k.Topic = true, found.Topic.GUID
		if !slices.Contains(found.Topic.Links, found.Origin.Link) {
			found.Topic.Links = append(slices.Clone(found.Topic.Links), found.Origin.Link)
		}
		_, _, err = models.PutTopic(c, found.Topic)
	}
	t.known[found.Origin.ID] = k
	return err
}

// markGone notes a record that the vendor says is deleted, or just no longer lists.
func (t *intake) markGone(c *action.Call, id string, deleted bool) error {
	k := t.known[id]
	if !k.Kept {
		delete(t.known, id)
		return nil
	}
	if k.Gone && !deleted {
		return nil
	}
	k.Gone = true
	defer func() { t.known[id] = k }()
	switch {
	case k.Record != nil && deleted:
		t.batch.Records = append(t.batch.Records, works.Record{Origin: works.Origin{ID: id}, Deleted: true})
		k.Record = nil
	case k.Record != nil:
		outline := *k.Record
		outline.Status, k.Record, k.Gone = missingStatus, &outline, false
		k.Revision = missingStatus // so that it is read again if it comes back, and follows the map of statuses
		t.batch.Records = append(t.batch.Records, works.Record{Record: outline, Origin: works.Origin{ID: id, Link: k.Link}})
	case k.Topic != "":
		topic, err := models.TopicByGUID(c, k.Topic)
		if label := "No longer in " + t.s.it.Body.vendor().Name; topic != nil && !slices.Contains(topic.Body.BCF.Labels, label) {
			topic.Body.BCF.Labels = append(topic.Body.BCF.Labels, label)
			topic.Save()
		}
		return err
	case k.Item != "":
		return t.markFileGone(c, id)
	}
	return nil
}

// Files record where each imported model, drawing and schedule came from.
var Files = item.Kind[SourceFile]{Name: "source_file", Prefix: "SRC"}

// A SourceFile is one version of a vendor's file, and what it became here.
type SourceFile struct {
	Connection string       `json:"connection"`
	Name       string       `json:"name"`
	Origin     works.Origin `json:"origin"`
	Modified   time.Time    `json:"modified,omitzero" required:"false"`
	Item       string       `json:"item"`
	Gone       bool         `json:"gone,omitempty" doc:"The vendor no longer lists it."`
}

// Header files it under its connection.
func (f SourceFile) Header() item.Header {
	return item.Header{Title: f.Name, Parent: f.Connection, Audience: staff}
}

func (t *intake) markFileGone(c *action.Call, id string) error {
	files, err := Files.List(c, item.Query{Parent: t.s.it.ID})
	for _, file := range files {
		if file.Body.Origin.ID == id && !file.Body.Gone {
			file.Body.Gone = true
			file.Save()
		}
	}
	return err
}

// importers says, for each import, which argument names what a file revises, and
// where the result names what it became.
var importers = map[string]struct{ revises, result string }{
	"import_model":    {"model", "model"},
	"import_drawing":  {"revises", "id"},
	"import_schedule": {"", "update"},
}

// importFile goes through the action that a person's upload would. A file that
// is refused is noted, and is not fetched again until it changes.
func (s *session) importFile(ctx context.Context, file remote.File, at *cursor) error {
	k, importer := at.Known[file.Origin.ID], importers[file.Action]
	arguments := map[string]any{}
	maps.Copy(arguments, file.Arguments)
	if k.Item != "" && importer.revises != "" {
		arguments[importer.revises] = k.Item
	}
	data, err := file.Fetch(ctx)
	var result []byte
	if err == nil {
		result, err = s.w.Import(ctx, file.Action, action.Upload{Name: file.Name, Data: data}, arguments)
	}
	k.Revision, k.Note, k.Gone = file.Origin.Revision, "", false
	if _, refused := refusal.From(err); refused {
		k.Note = file.Name + " was not imported. " + err.Error()
		at.Known[file.Origin.ID] = k
		return nil
	}
	if err != nil {
		return fmt.Errorf("%s: %w", file.Name, err)
	}
	k.Kept, k.Item = true, gjson.GetBytes(result, importer.result).String()
	err = s.do(ctx, "read_"+s.it.Body.Vendor, func(c *action.Call, it *record) error {
		c.Note("Read %s, %s, as %s.", file.Name, file.Origin.Revision, k.Item)
		_, err := Files.Create(c, SourceFile{Connection: it.ID, Name: file.Name, Origin: file.Origin, Modified: file.Modified, Item: k.Item})
		return err
	})
	if err == nil {
		at.Known[file.Origin.ID] = k
	}
	return err
}
