package models

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/format/bcf"
)

// Topics are BCF issues: those that came from other programs, and those that
// carry Holdpoint's outcomes back to them.
var Topics = item.Kind[Topic]{Name: "topic", Prefix: "TOP"}

// A Topic is kept whole, so that it goes out as it came in. Its snapshots and
// documents are files of the project, and their bytes are not in BCF.
type Topic struct {
	BCF bcf.Topic `json:"bcf"`
	// Files holds the hash for each viewpoint's or document's GUID.
	Files map[string]string `json:"files,omitempty"`
	// Decision is the id of the decision opened from it, or whose outcome it is.
	Decision string `json:"decision,omitempty"`
}

// Header makes a topic's GUID its parent, by which an import finds it again.
func (t Topic) Header() item.Header {
	status := Open
	if slices.Contains([]string{"closed", "resolved", "done", "fixed"}, strings.ToLower(t.BCF.Status)) {
		status = "closed"
	}
	return item.Header{Title: cmp.Or(t.BCF.Title, "Untitled topic"), Status: status, Parent: t.BCF.GUID}
}

// TopicByGUID returns the topic with that BCF GUID, or nil.
func TopicByGUID(src item.Source, guid string) (*item.Item[Topic], error) {
	found, err := Topics.List(src, item.Query{Parent: bcf.GUID(guid), Limit: 1})
	if len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

// PutTopic adds a topic, or merges it into the one with its GUID: comments,
// viewpoints and documents add up, and of the other fields the later version's
// stay. It reports whether that changed anything.
func PutTopic(c *action.Call, incoming bcf.Topic) (it *item.Item[Topic], changed bool, err error) {
	incoming.GUID = bcf.GUID(incoming.GUID)
	if it, err = TopicByGUID(c, incoming.GUID); err != nil {
		return nil, false, err
	}
	if it == nil {
		it, err = Topics.Create(c, Topic{}.merged(c, incoming))
		return it, true, err
	}
	merged := it.Body.merged(c, incoming)
	// Stored times and fresh ones differ in ways that only their JSON hides.
	before, err := json.Marshal(it.Body)
	if err != nil {
		return nil, false, err
	}
	after, err := json.Marshal(merged)
	if err != nil || bytes.Equal(before, after) {
		return it, false, err
	}
	it.Body = merged
	it.Save()
	return it, true, nil
}

func lastTouched(t bcf.Topic) time.Time {
	if t.Modified.After(t.Created) {
		return t.Modified
	}
	return t.Created
}

func (t Topic) merged(c *action.Call, incoming bcf.Topic) Topic {
	known := t.BCF
	if !lastTouched(known).After(lastTouched(incoming)) {
		t.BCF = incoming
	}
	t.BCF.Comments = union(known.Comments, incoming.Comments, func(comment bcf.Comment) string { return comment.GUID })
	for i, comment := range t.BCF.Comments {
		edit := slices.IndexFunc(incoming.Comments, func(other bcf.Comment) bool {
			return other.GUID == comment.GUID && other.Modified.After(comment.Modified)
		})
		if edit >= 0 {
			t.BCF.Comments[i] = incoming.Comments[edit]
		}
	}
	if len(t.BCF.Comments) > len(known.Comments) {
		slices.SortStableFunc(t.BCF.Comments, func(a, b bcf.Comment) int { return a.Date.Compare(b.Date) })
	}
	t.BCF.Viewpoints = union(known.Viewpoints, incoming.Viewpoints, func(view bcf.Viewpoint) string { return view.GUID })
	t.BCF.Documents = union(known.Documents, incoming.Documents, DocumentKey)

	files := map[string]string{}
	maps.Copy(files, t.Files)
	for i := range t.BCF.Viewpoints {
		if view := &t.BCF.Viewpoints[i]; len(view.Snapshot) > 0 {
			files[view.GUID], view.Snapshot = c.PutFile("snapshot", view.Snapshot), nil
		}
	}
	for i := range t.BCF.Documents {
		if document := &t.BCF.Documents[i]; len(document.Data) > 0 {
			files[DocumentKey(*document)] = c.PutFile(document.Filename, document.Data)
			document.Data = nil
		}
	}
	t.Files = files
	return t
}

// DocumentKey is a document's key in Files.
func DocumentKey(d bcf.Document) string { return cmp.Or(d.GUID, d.URL, d.Filename) }

// union returns a new slice of known and whatever of incoming it lacks.
func union[T any](known, incoming []T, key func(T) string) []T {
	all, seen := slices.Clone(known), map[string]bool{}
	for _, entry := range known {
		seen[key(entry)] = true
	}
	for _, entry := range incoming {
		if !seen[key(entry)] {
			all = append(all, entry)
		}
	}
	return all
}

// Whole returns the topic with its snapshots and documents, ready to write.
func (t Topic) Whole(c *action.Call) (bcf.Topic, error) {
	whole := t.BCF
	whole.Viewpoints, whole.Documents = slices.Clone(whole.Viewpoints), slices.Clone(whole.Documents)
	content := func(key string, into *[]byte) error {
		if t.Files[key] == "" {
			return nil
		}
		file, err := c.File(t.Files[key])
		*into = file.Data
		return err
	}
	for i, view := range whole.Viewpoints {
		if err := content(view.GUID, &whole.Viewpoints[i].Snapshot); err != nil {
			return whole, err
		}
	}
	for i, document := range whole.Documents {
		if err := content(DocumentKey(document), &whole.Documents[i].Data); err != nil {
			return whole, err
		}
	}
	return whole, nil
}
