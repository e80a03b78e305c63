package model

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/bcf"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// A TopicRow is a BCF topic in a list.
type TopicRow struct {
	ID       string    `json:"id"`
	Title    string    `json:"title"`
	Status   string    `json:"status" doc:"In the words of the program that wrote it."`
	Open     bool      `json:"open"`
	Priority string    `json:"priority,omitempty"`
	Author   string    `json:"author,omitempty"`
	Due      time.Time `json:"due,omitzero"`
	Decision string    `json:"decision,omitempty"`
}

// A TopicDetail is all about one topic.
type TopicDetail struct {
	TopicRow
	Description string      `json:"description,omitempty"`
	Type        string      `json:"type,omitempty"`
	AssignedTo  string      `json:"assigned_to,omitempty"`
	Labels      []string    `json:"labels"`
	Created     time.Time   `json:"created,omitzero"`
	Elements    []Element   `json:"elements" doc:"The first of those that it names."`
	Missing     int         `json:"missing" doc:"How many elements it names that are in no model here."`
	Comments    []Comment   `json:"comments"`
	Viewpoints  []Viewpoint `json:"viewpoints"`
	Documents   []Document  `json:"documents"`
}

// A Comment is one remark on a topic.
type Comment struct {
	GUID   string    `json:"guid"`
	Author string    `json:"author"`
	Date   time.Time `json:"date,omitzero"`
	Text   string    `json:"text"`
}

// A Document is attached to a topic: a file for get_topic_file, or an address.
type Document struct {
	Key  string `json:"key,omitempty"`
	Name string `json:"name"`
	URL  string `json:"url,omitempty"`
}

// TopicsImported is what became of a BCF file.
type TopicsImported struct {
	Topics    []string `json:"topics"`
	Added     int      `json:"added"`
	Updated   int      `json:"updated"`
	Unchanged int      `json:"unchanged"`
	Warnings  []string `json:"warnings"`
}

// A TopicList is a page of topics, the latest first.
type TopicList struct {
	Topics     []TopicRow `json:"topics"`
	NextCursor string     `json:"next_cursor,omitempty"`
}

type fileInput struct {
	File string `json:"file" maxLength:"100" doc:"An uploaded BCF archive."`
}

type commentInput struct {
	Text   string `json:"text" minLength:"1" maxLength:"4000"`
	Status string `json:"status,omitempty" maxLength:"40" doc:"The topic's new status, such as Closed. Only a person may set it."`
}

type topicFileInput struct {
	Key string `json:"key" maxLength:"400" doc:"A viewpoint's GUID or a document's key."`
}

func init() {
	action.Define(Module, action.Spec{
		Name:        "import_bcf",
		Title:       "Import BCF",
		Description: "Imports the topics of an uploaded BCF archive. A topic that is here already is brought up to date, never doubled.",
		Effect:      action.Adds,
		Region:      topicRegion,
	}, importBCF)
	action.Define(Module, action.Spec{
		Name:        "list_topics",
		Description: "Lists the BCF topics, the latest first.",
		Region:      topicRegion,
	}, listTopics)
	action.On(Module, models.Topics, action.Spec{
		Name:        "get_topic",
		Description: "Gives a BCF topic with its comments, viewpoints and elements.",
		Region:      topicRegion,
	}, nil, getTopic)
	action.On(Module, models.Topics, action.Spec{
		Name:        "comment_on_topic",
		Description: "Adds a comment to a BCF topic. It goes out with the next export.",
		Effect:      action.Adds,
		Region:      topicRegion,
	}, nil, commentOnTopic)
	action.On(Module, models.Topics, action.Spec{
		Name:        "get_topic_file",
		Description: "Gives a topic's snapshot or attached document.",
		Unlisted:    true,
	}, nil, getTopicFile)
}

func importBCF(c *action.Call, in fileInput) (TopicsImported, error) {
	upload, err := c.Upload(in.File)
	if err != nil {
		return TopicsImported{}, err
	}
	file, err := bcf.Read(upload.Data)
	if errors.Is(err, bcf.ErrTooLarge) {
		return TopicsImported{}, refusal.New(refusal.TooLarge, "%s: %v.", upload.Name, err)
	}
	if err != nil {
		return TopicsImported{}, refusal.New(refusal.InvalidInput, "%s: %v.", upload.Name, err).
			Then("Export the topics as BCF again, and upload that.")
	}
	result := TopicsImported{Warnings: file.Warnings}
	for _, topic := range file.Topics {
		it, changed, err := models.PutTopic(c, topic)
		switch {
		case err != nil:
			return result, err
		case !changed:
			result.Unchanged++
		case it.Version == 1:
			result.Added++
		default:
			result.Updated++
		}
		result.Topics = append(result.Topics, it.ID)
	}
	return result, nil
}

func topicRow(it *item.Item[models.Topic]) TopicRow {
	t, header := it.Body.BCF, it.Body.Header()
	return TopicRow{
		ID:       it.ID,
		Title:    header.Title,
		Status:   cmp.Or(t.Status, "Open"),
		Open:     header.Status == models.Open,
		Priority: t.Priority,
		Author:   t.Author,
		Due:      t.Due,
		Decision: it.Body.Decision,
	}
}

func listTopics(c *action.Call, paging item.Paging) (TopicList, error) {
	topics, next, err := models.Topics.Page(c, item.Query{NewestFirst: true}, paging)
	list := TopicList{NextCursor: next}
	for _, it := range topics {
		list.Topics = append(list.Topics, topicRow(it))
	}
	return list, err
}

func getTopic(c *action.Call, it *item.Item[models.Topic], _ action.None) (TopicDetail, error) {
	const mostElements = 100
	set, err := models.Current(c)
	if err != nil {
		return TopicDetail{}, err
	}
	t := it.Body.BCF
	detail := TopicDetail{
		TopicRow:    topicRow(it),
		Description: t.Description,
		Type:        t.Type,
		AssignedTo:  t.AssignedTo,
		Labels:      t.Labels,
		Created:     t.Created,
	}
	for _, guid := range t.Elements() {
		if e, ok := set.ByGUID(guid); !ok {
			detail.Missing++
		} else if len(detail.Elements) < mostElements {
			detail.Elements = append(detail.Elements, describe(e))
		}
	}
	for _, comment := range t.Comments {
		// Some programs write an empty comment only to carry a viewpoint.
		if comment.Text != "" {
			detail.Comments = append(detail.Comments, Comment{comment.GUID, comment.Author, comment.Date, comment.Text})
		}
	}
	for _, view := range t.Viewpoints {
		detail.Viewpoints = append(detail.Viewpoints, Viewpoint{view.GUID, view.Camera != nil, it.Body.Files[view.GUID] != ""})
	}
	for _, attached := range t.Documents {
		document := Document{Name: cmp.Or(attached.Filename, attached.Description, attached.URL), URL: attached.URL}
		if key := models.DocumentKey(attached); it.Body.Files[key] != "" {
			document.Key = key
		}
		detail.Documents = append(detail.Documents, document)
	}
	return detail, nil
}

func commentOnTopic(c *action.Call, it *item.Item[models.Topic], in commentInput) (TopicRow, error) {
	if in.Status != "" && c.Actor.Agent {
		return TopicRow{}, refusal.New(refusal.PersonOnly, "Only a person sets a topic's status.").
			Then("Send the comment without it.")
	}
	t, author := &it.Body.BCF, c.Actor.Author().String()
	guid := bcf.GUID(fmt.Sprint(t.GUID, "/comment/", len(t.Comments), c.Now))
	t.Comments = append(t.Comments, bcf.Comment{GUID: guid, Author: author, Date: c.Now, Text: in.Text})
	if status := strings.TrimSpace(in.Status); status != "" {
		t.Status, t.Modified, t.ModifiedBy = status, c.Now, author
	}
	it.Save()
	return topicRow(it), nil
}

func getTopicFile(c *action.Call, it *item.Item[models.Topic], in topicFileInput) (action.File, error) {
	hash := it.Body.Files[in.Key]
	if hash == "" {
		return action.File{}, refusal.New(refusal.NotFound, "%s has no file under that key.", it.ID)
	}
	file, err := c.File(hash)
	return action.File{
		Name: file.Name,
		Type: cmp.Or(bcf.ImageType(file.Data), "application/octet-stream"),
		Data: file.Data,
	}, err
}
